// The games' own rules, run beside the browser to work out what a good player would press.
import type { Page } from '@playwright/test';
import { runnerImport } from 'vite';
import { gameAssets } from '../../../src/build/game-assets.ts';
import type { Clock } from './clock.ts';
import type * as Scripts from './scripts.ts';

// Through Vite, as the games import mazes and sprites.
const { module } = await runnerImport<typeof Scripts>(new URL('scripts.ts', import.meta.url).pathname, {
  plugins: [gameAssets()],
});

export const { GAMES, scriptFor } = module;

/** Presses each key on its tick. Call it straight after starting the game. */
export async function performScript(page: Page, clock: Clock, { presses, ticks }: Scripts.Script) {
  let played = 1;
  await clock.runTicks(1);
  for (const { tick, key } of presses) {
    await clock.runTicks(tick - played);
    played = tick;
    await page.keyboard.press(key);
  }
  await clock.runTicks(ticks - played);
}
