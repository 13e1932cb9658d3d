import type { Game } from '../games/game.ts';
import { isVisible } from '../platform/page.ts';
import { settings } from '../storage/settings.ts';
import type { Run } from './run.ts';
import { type AppState, hasResult, panelOf, runOf, shownGame } from './state.ts';

export const liveRunOf = (state: AppState): Run | undefined => (hasResult(state) ? undefined : runOf(state));

/** Behind a result plays the game that it is the result of. */
export const gameOnCanvas = (state: AppState): Game => (runOf(state) ?? shownGame(state)).game;

/** Whether a demo is on the screen and moving. */
export const isDemoRunning = (state: AppState): boolean =>
  !liveRunOf(state) && !panelOf(state) && isVisible.get() && !settings.get().demoStopped;
