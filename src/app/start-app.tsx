import { render } from 'preact';
import { findGame, GAMES } from '../games/list.ts';
import { listenForKeys } from '../input/keyboard.ts';
import { player } from '../storage/player.ts';
import { App } from './app.ts';
import { runCommand } from './commands.ts';
import type { Feature } from './feature.ts';
import { pauseWhenInterrupted } from './interruptions.ts';
import { readLink } from './link.ts';
import { loadFeatures } from './load-features.ts';
import { loadGame } from './loaded-game.ts';
import { Root } from './root.tsx';
import { driveCanvas } from './drive-canvas.ts';
import { firstState, runOf } from './state.ts';
import { guardTaps } from './tap-shield.tsx';

/** Shows the first title, once its game has arrived. */
export async function startApp(features: readonly Feature[], root: HTMLElement): Promise<void> {
  const link = readLink(location.search);
  const game = await loadGame(link.game ?? findGame(player.get().game) ?? GAMES[0]);
  const app = new App(features, firstState(game, link));
  for (const feature of features) feature.start?.(app);
  root.replaceChildren();
  driveCanvas(app);
  render(<Root app={app} />, root);

  guardTaps(app);
  pauseWhenInterrupted(app);
  listenForKeys((command) => runCommand(app, command));
  app.watch(runOf, (run) => run && player.set({ ...player.get(), game: app.state.chosen.listing.id }));
  loadFeatures(app);
}
