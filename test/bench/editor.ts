import { centreOf, Fingers } from '../browser/support/fingers.ts';
import { type Bench, repeat } from './figure.ts';
import { drawGrid, linkTo, SIDES } from './grids.ts';
import { PROMPT, timeButton, timeResponse } from './response.ts';

const STROKES = 4;
/** CSS pixels that a finger covers in one event, which is over a cell. */
const STRIDE = 30;

/** Opening the editor, and each step of a finger that draws: down, two moves and up. */
export async function editor({ phone, report }: Bench) {
  for (const side of SIDES) {
    const subject = `${side}x${side}`;
    await phone.withTab(async (tab) => {
      const { page } = tab;
      await page.goto(linkTo(drawGrid(side, 4)));
      report(subject, 'open', await timeButton(tab, 'Keep', '.maze-view canvas'), 'ms', PROMPT);
      const fingers = await Fingers.on(page);
      const middle = await centreOf(page.locator('.maze-view'));
      const time = (eventType: string, act: () => Promise<void>) =>
        timeResponse(tab, act, '.maze-view', eventType);
      const strokes = await repeat(STROKES, async (turn) => {
        const at = (step: number) => ({ x: middle.x + step * STRIDE, y: middle.y + (turn - 2) * STRIDE });
        return [
          await time('pointerdown', () => fingers.down(at(-1))),
          await time('pointermove', () => fingers.move(at(0))),
          await time('pointermove', () => fingers.move(at(1))),
          await time('pointerup', () => fingers.up()),
        ];
      });
      if (await page.getByRole('button', { name: 'Undo' }).isDisabled())
        throw new Error('Nothing was drawn.');
      report(subject, 'slowest step of a stroke', Math.max(...strokes.flat()), 'ms', PROMPT);
    });
  }
}
