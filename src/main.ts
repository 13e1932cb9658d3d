import { listenForKeys } from './input/keyboard.ts';
import { watchInstallOffers } from './platform/install.ts';
import { showApp } from './ui/app.tsx';
import { Attract } from './ui/attract.ts';
import { obey } from './ui/commands.ts';
import { Flow } from './ui/flow.ts';
import { readLink } from './ui/link.ts';
import { loadGame } from './ui/run.ts';

/** Long enough for the title to be painted, and far shorter than any countdown. */
const SECOND_LOAD_DELAY_MS = 300;

async function start(): Promise<void> {
  const root = document.getElementById('app')!;
  const link = readLink(location.search);
  const flow = new Flow(await loadGame(link.listing), link.seed);
  listenForKeys((command) => obey(flow, command));
  showApp(root, flow, new Attract(flow));
  await new Promise((resolve) => setTimeout(resolve, SECOND_LOAD_DELAY_MS));
  (await import('./second-load.ts')).finishStarting(root, flow);
}

watchInstallOffers();
void start();
