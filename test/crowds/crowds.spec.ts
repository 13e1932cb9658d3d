// Prints what a frame costs as the maze and the crowd grow. It sets no limit on time.
import { deflateSync } from 'node:zlib';
import { expect, test } from '../browser/support/fixtures.ts';
import { expectScreen } from '../browser/support/page.ts';

test.use({ serviceWorkers: 'block' });

const MEASURED_MS = 3000;

/** A lattice. Barriers keep the ghosts off Pacman's row, so that he lives to be measured. */
function lattice(side: number, ghosts: number, food: string) {
  const middle = (side >> 1) | 1;
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (__, x): string => {
      if (x % (side - 1) === 0 || y % (side - 1) === 0 || (x % 2 === 0 && y % 2 === 0)) return '#';
      return y === middle ? '.' : Math.abs(y - middle) === 1 ? '=' : food;
    }),
  );
  for (let placed = 0, random = 7; placed < ghosts;) {
    random = (random * 48_271) % 2_147_483_647;
    const [x, y] = [random % side, (random >> 9) % side];
    if (y === middle || rows[y]![x] !== food) continue;
    rows[y]![x] = 'G';
    placed++;
  }
  rows[middle]![middle] = 'P';
  return rows.map((row) => row.join('')).join('\n');
}

for (const [side, ghosts, rules, food = '.', key = 'Play'] of [
  [15, 4, 'Beans'],
  [40, 50, 'Beans'],
  [128, 4, 'Beans'],
  [128, 50, 'Beans'],
  [128, 500, 'Beans'],
  [128, 500, 'Beans', 'o'],
  [128, 500, 'Craft'],
  [128, 500, 'Close-up'],
  [128, 500, 'Arcade'],
  [128, 500, 'Beans', '.', 'Watch'],
] as const) {
  test(`${key} ${side}x${side} of "${food}" with ${ghosts} ghosts in ${rules}`, async ({ context, page }) => {
    await page.goto(`./#maze=1.${deflateSync(lattice(side, ghosts, food)).toString('base64url')}`);
    const panel = page.getByRole('dialog');
    const chooser = panel.getByRole('button', { name: 'Rules' });
    while (!(await chooser.textContent())!.includes(rules)) await chooser.click();
    await panel.getByRole('button', { name: key }).click();
    await expectScreen(page, 'playing');
    await page.keyboard.press('ArrowLeft');

    const session = await context.newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const read = async (metric: string) =>
      (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === metric)!.value;
    const before = await read('TaskDuration');
    const frames = await page.evaluate(async (duration) => {
      let count = 0;
      for (const end = performance.now() + duration; (await new Promise(requestAnimationFrame)) < end;)
        count++;
      return count;
    }, MEASURED_MS);
    const busyMs = 1000 * ((await read('TaskDuration')) - before);
    await session.send('HeapProfiler.collectGarbage');
    const heap = (await read('JSHeapUsedSize')) / 1e6;
    console.log(
      `${Math.round((1000 * frames) / MEASURED_MS)} frames/s, ${(busyMs / frames).toFixed(1)} ms a frame, ${heap.toFixed(1)} MB of heap`,
    );
    await expect(page.locator('[data-hud=score]')).not.toHaveText('0');
  });
}
