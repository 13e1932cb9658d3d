import { readMaze } from '../../src/maze/read-maze.ts';
import { GAMES } from '../browser/support/scripts.ts';
import { sampleCpu } from './cpu.ts';
import { ticksPerSecond } from './engine.ts';
import type { Bench } from './figure.ts';
import { watchFrames } from './frames.ts';
import { drawGrid, linkTo } from './grids.ts';
import { waitForScreen } from './phone.ts';
import { PROMPT, timeButton } from './response.ts';

/** Close-up draws the most for each ghost, and yummies are the dearest food to draw. */
const CROWDS = [
  { side: 15, ghosts: 4 },
  { side: 40, ghosts: 50 },
  { side: 128, ghosts: 4 },
  { side: 128, ghosts: 50 },
  { side: 128, ghosts: 500 },
  { side: 128, ghosts: 500, id: 'closeup' },
  { side: 128, ghosts: 500, food: 'o' },
];
const SAMPLE_MS = 1500;
/** A person looks at the page first. A program would tap while the app is still starting. */
const LOOK_MS = 700;

/** A player's maze, opened from a link, as it and its crowd grow. */
export async function crowds({ phone, report }: Bench) {
  for (const { side, ghosts, id = 'beans', food } of CROWDS) {
    const { name, game } = GAMES.find((listing) => listing.id === id)!;
    const subject = `${side}x${side}, ${ghosts}, ${food ? 'yummies' : id}`;
    const text = drawGrid(side, ghosts, food);
    const maze = readMaze(text);
    report(subject, 'engine, a tick', 1e6 / ticksPerSecond({ ...game.rules, maze: () => maze }), 'µs');
    await phone.withTab(async (tab) => {
      const { page, session } = tab;
      await page.goto(linkTo(text));
      const chooser = page.getByRole('button', { name: 'Rules' });
      while (!(await chooser.textContent())!.includes(name)) await chooser.tap();
      await page.waitForTimeout(LOOK_MS);
      const panel = page.getByRole('dialog');
      report(subject, 'open', await timeButton(tab, 'Play', '[data-screen="ready"]', panel), 'ms', PROMPT);
      await waitForScreen(tab, 'playing');
      await page.keyboard.press('ArrowLeft');
      const [frames, { main }] = await Promise.all([
        watchFrames(tab, SAMPLE_MS),
        sampleCpu(phone, tab, SAMPLE_MS),
      ]);
      report(subject, 'frames', frames.perSecond, '/s', { atLeast: 58 });
      report(subject, 'main thread', main, 'ms/s');
      await session.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
      report(subject, 'script memory', (usedSize + backingStorageSize) / 1e6, 'MB');
    });
  }
}
