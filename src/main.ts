import './ui/error-screen.ts';
import { GAMES } from './games/list.ts';
import { listenForKeys } from './input/keyboard.ts';
import { setBusy } from './platform/busy.ts';
import { crash, onCrash } from './platform/crash.ts';
import { holdInstallPrompt } from './platform/install-prompt.ts';
import { Cabinet } from './ui/cabinet.ts';
import { find } from './ui/shell/dom.ts';
import { connectShell } from './ui/shell/shell.ts';
import { obey } from './ui/commands.ts';
import { Flow } from './ui/flow.ts';
import { readLink } from './ui/link.ts';
import { lastPlayedGame, loadGame } from './ui/run.ts';

/** Long enough for the title to be painted, and far shorter than any countdown. */
const SECOND_LOAD_DELAY_MS = 300;

async function start(): Promise<void> {
  const link = readLink(location.search);
  const listing = link.game ?? lastPlayedGame() ?? GAMES[0];
  const flow = new Flow(new Cabinet(find('canvas')), await loadGame(listing));
  onCrash(() => flow.cabinet.loop.stop());
  onCrash(() => flow.pause());
  listenForKeys((command) => obey(flow, command));
  connectShell(flow);
  flow.goHome();
  await new Promise((resolve) => setTimeout(resolve, SECOND_LOAD_DELAY_MS));
  // Named, because Vite wraps `(await import(...)).name` in code that costs first-load bytes.
  const secondLoad = await import('./second-load.ts');
  secondLoad.finishStarting(flow);
}

holdInstallPrompt();
// No update may take this version's chunks away while they are still to be fetched.
setBusy(true);
start().catch((error: unknown) => {
  crash();
  throw error;
});
