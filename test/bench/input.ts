import { setTimeout as sleep } from 'node:timers/promises';
import { pointOf } from '../../src/engine/movement.ts';
import { pocketRules } from '../../src/games/pocket/rules.ts';
import { Fingers } from '../browser/support/fingers.ts';
import { type Bench, percentile, repeat } from './figure.ts';
import { addressOf, FRAME_MS, type Tab, waitForScreen, waitUntilInstalled } from './phone.ts';

/** Each game is left before a ghost can arrive. */
const GAMES_PLAYED = 2;
const REVERSALS_A_GAME = 20;
/** A row of Pacman's head, his colour and that of the shine on the back of it, as little-endian pixels. */
const CROWN = { row: 4, skin: 0xff3fd2ff, shine: 0xffb0f3ff };

declare const reversalShown: Promise<{ sinceStamped: number; sinceHeard: number }>;

/** Reads Pacman's head on the canvas, and times the first frame in which he faces the way asked for. */
function awaitReversal({ y, skin, shine, step, eventType }) {
  const canvas = document.querySelector<HTMLCanvasElement>('#maze')!;
  const readFacing = () => {
    const row = new Uint32Array(canvas.getContext('2d')!.getImageData(0, y, canvas.width, 1).data.buffer);
    const middleOf = (colour: number) => row.indexOf(colour) + row.lastIndexOf(colour);
    return Math.sign(middleOf(skin) - middleOf(shine));
  };
  const reversalShown = new Promise((resolve, reject) => {
    let asked: { stamped: number; heard: number } | undefined;
    if (readFacing() !== -step) reject(new Error('Pacman is not facing the other way.'));
    addEventListener(
      eventType,
      ({ timeStamp }) => (asked = { stamped: timeStamp, heard: performance.now() }),
      { capture: true, once: true },
    );
    setTimeout(() => reject(new Error('Pacman did not turn back.')), 2000);
    // The game has asked for its next frame already, so this runs after it has drawn.
    requestAnimationFrame(function look() {
      if (asked && readFacing() === step) {
        const now = performance.now();
        return resolve({ sinceStamped: now - asked.stamped, sinceHeard: now - asked.heard });
      }
      requestAnimationFrame(look);
    });
  });
  Object.assign(window, { reversalShown });
}

/** Each way to steer: the event that carries it, and how to ask for left (-1) or right (1). */
async function controlsOf({ page }: Tab) {
  const fingers = await Fingers.on(page);
  const nameOf = (step: number) => (step < 0 ? 'Left' : 'Right');
  return {
    key: { eventType: 'keydown', steer: (step: number) => page.keyboard.press(`Arrow${nameOf(step)}`) },
    pad: {
      eventType: 'pointerdown',
      steer: (step: number) => fingers.tap(page.getByRole('button', { name: nameOf(step) })),
    },
    swipe: {
      eventType: 'pointermove',
      steer: async (step: number) => {
        await fingers.down({ x: 200, y: 200 });
        await fingers.move({ x: 200 + 30 * step, y: 200 });
        await fingers.up();
      },
    },
  };
}

/** From the browser's stamp on an event to the end of drawing the frame that shows Pacman turned back. */
export async function input({ phone, report }: Bench) {
  const maze = pocketRules.maze(1);
  const crown = { ...CROWN, y: pointOf(maze, maze.pacmanStart).y + CROWN.row };
  await phone.withTab(async (tab) => {
    const { page } = tab;
    await page.goto(addressOf('pocket'));
    await waitUntilInstalled(tab);
    for (const [name, { eventType, steer }] of Object.entries(await controlsOf(tab))) {
      const games = await repeat(GAMES_PLAYED, async () => {
        await page.getByRole('button', { name: 'Play', exact: true }).tap();
        await waitForScreen(tab, 'playing');
        const delays = await repeat(REVERSALS_A_GAME, async (turn) => {
          const step = turn % 2 ? -1 : 1;
          await page.evaluate(awaitReversal, { ...crown, step, eventType });
          // Spreads the events over the frame.
          await sleep(30 + (turn / REVERSALS_A_GAME) * FRAME_MS);
          await steer(step);
          return page.evaluate(() => reversalShown);
        });
        await page.keyboard.press('p');
        await page.getByRole('button', { name: 'Quit' }).tap();
        return delays;
      });
      const slowest = (from: 'sinceStamped' | 'sinceHeard') =>
        percentile(
          games.flat().map((delay) => delay[from]),
          0.95,
        );
      report(name, 'from when the page hears it', slowest('sinceHeard'), 'ms');
      report(name, 'to a reversal, 95th percentile', slowest('sinceStamped'), 'ms', {
        atMost: 2 * FRAME_MS,
      });
    }
  });
}
