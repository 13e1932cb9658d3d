import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { gameAssets } from '../../src/build/game-assets.ts';
import { drawGrid } from '../bench/grids.ts';
import { PLAYERS_MAZES } from '../unit/support/players-mazes.ts';
import type * as ViewAlone from './support/view-alone.ts';
import { GAMES } from './support/games.ts';

declare const viewAlone: typeof ViewAlone;

const LINES = `
+-+-+-+-+-+-+-+
|o . . G . . o|
+ +-+ +-+ +-+ +
|.|. . .|. .|.|
+ + +-+ + + + +
 . . .|#|.|. . 
+ +-+ +-+ +-+ +
|o . . P . . o|
+-+-+-+-+-+-+-+`;

const BLOCKS = PLAYERS_MAZES['a door at the side'];
/** It takes more than one canvas each way. */
const LARGE = drawGrid(37, 1);

test('every game shows thin walls and doors, and an eaten dot takes nothing with it', async ({ page }) => {
  const entry = fileURLToPath(new URL('support/view-alone.ts', import.meta.url));
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [gameAssets()],
    build: { write: false, lib: { entry, name: 'viewAlone', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  await page.addScriptTag({ content: bundle!.output[0].code });

  for (const { id } of GAMES) {
    for (const isAssisted of [false, true]) {
      const found = await page.evaluate(
        async (given) => {
          const lines = await viewAlone.stage(given.id, given.LINES, given.isAssisted);
          const blocks = await viewAlone.stage(given.id, given.BLOCKS, given.isAssisted);
          const own = await viewAlone.stage(given.id, undefined, given.isAssisted);
          const large = await viewAlone.stage(given.id, given.LARGE, given.isAssisted);
          return {
            misdrawn: lines.misdrawnLines(),
            doorsShow: blocks.doorsShow(),
            isIntact: [lines, blocks, own, large].map(
              (staged) => staged.dotsShow() && staged.eatingLeavesTheRest(),
            ),
          };
        },
        { id, isAssisted, LINES, BLOCKS, LARGE },
      );
      expect(found, `${id}, assisted: ${isAssisted}`).toEqual({
        misdrawn: [],
        doorsShow: true,
        isIntact: [true, true, true, true],
      });
    }
  }
});
