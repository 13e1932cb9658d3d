import { setTimeout as sleep } from 'node:timers/promises';
import { pointOf } from '../../src/engine/movement.ts';
import { pocketRules } from '../../src/games/pocket/rules.ts';
import { centreOf } from '../browser/support/fingers.ts';
import { type Bench, percentile, repeat } from './figure.ts';
import { addressOf, FRAME_MS, type Tab, waitForScreen, waitUntilInstalled } from './phone.ts';
import { timeToScreen } from './presentation.ts';

/** Each game is left before a ghost can arrive. */
const GAMES_PLAYED = 2;
const REVERSALS_A_GAME = 20;
/** A row of Pacman's head, his colour and that of the shine on the back of it, as little-endian pixels. */
const CROWN = { row: 4, skin: 0xff3fd2ff, shine: 0xffb0f3ff };

/** So fast that its first move is long enough to turn him. */
const SWIPE = { x: 200, y: 200, speed: 4000, preventFling: false };

declare const reversalShown: Promise<void>;

/** Reads Pacman's head on the canvas, and marks the first frame in which he faces the way asked for. */
function awaitReversal({ y, skin, shine, step, eventType }) {
  const canvas = document.querySelector<HTMLCanvasElement>('.stage canvas')!;
  const readFacing = () => {
    const row = new Uint32Array(canvas.getContext('2d')!.getImageData(0, y, canvas.width, 1).data.buffer);
    const middleOf = (colour: number) => row.indexOf(colour) + row.lastIndexOf(colour);
    return Math.sign(middleOf(skin) - middleOf(shine));
  };
  const reversalShown = new Promise((resolve, reject) => {
    let asked: PerformanceMark | undefined;
    if (readFacing() !== -step) reject(new Error('Pacman is not facing the other way.'));
    addEventListener(
      eventType,
      ({ timeStamp }) => (asked = performance.mark('asked', { startTime: timeStamp })),
      { capture: true, once: true },
    );
    setTimeout(() => reject(new Error('Pacman did not turn back.')), 2000);
    // The game has asked for its next frame already, so this runs after it has drawn.
    requestAnimationFrame(function look() {
      if (asked && readFacing() === step) resolve(void performance.mark('drawn'));
      else requestAnimationFrame(look);
    });
  });
  Object.assign(window, { reversalShown });
}

interface Control {
  /** The event that carries it. */
  eventType: string;
  /** Asks for left (-1) or right (1). */
  steer: (tab: Tab, step: number) => Promise<unknown>;
}

const nameOf = (step: number) => (step < 0 ? 'Left' : 'Right');

/** Not the tests' `Fingers`, whose touches DevTools stamps and then holds back until a frame has been sent. */
const CONTROLS: Record<string, Control> = {
  key: { eventType: 'keydown', steer: ({ page }, step) => page.keyboard.press(`Arrow${nameOf(step)}`) },
  pad: {
    eventType: 'pointerdown',
    async steer({ page, session }, step) {
      const centre = await centreOf(page.getByRole('button', { name: nameOf(step) }));
      await session.send('Input.synthesizeTapGesture', { ...centre, gestureSourceType: 'touch' });
    },
  },
  swipe: {
    eventType: 'pointermove',
    steer: ({ session }, step) =>
      session.send('Input.synthesizeScrollGesture', {
        ...SWIPE,
        xDistance: 30 * step,
        gestureSourceType: 'touch',
      }),
  },
};

/** Plays the first game of a visit, whose slow first frames are the likeliest to leave the browser behind. */
async function timeReversals(tab: Tab, { eventType, steer }: Control) {
  const { page } = tab;
  const maze = pocketRules.maze(1);
  const crown = { ...CROWN, y: pointOf(maze, maze.pacmanStart).y + CROWN.row };
  await page.goto(addressOf('pocket'));
  await waitUntilInstalled(tab);
  return timeToScreen(tab, async () => {
    await page.getByRole('button', { name: 'Play', exact: true }).tap();
    await waitForScreen(tab, 'playing');
    await repeat(REVERSALS_A_GAME, async (turn) => {
      const step = turn % 2 ? -1 : 1;
      await page.evaluate(awaitReversal, { ...crown, step, eventType });
      // Spreads the events over the frame.
      await sleep(30 + (turn / REVERSALS_A_GAME) * FRAME_MS);
      await steer(tab, step);
      await page.evaluate(() => reversalShown);
    });
  });
}

/** From the browser's stamp on an event until it presents the frame that shows Pacman turned back. */
export async function input({ phone, report }: Bench) {
  for (const [name, control] of Object.entries(CONTROLS)) {
    const games = await repeat(GAMES_PLAYED, () => phone.withTab((tab) => timeReversals(tab, control)));
    const slowest = (from: 'sinceAsked' | 'sinceDrawn') =>
      percentile(
        games.flat().map((delay) => delay[from]),
        0.95,
      );
    report(name, 'from drawing to the screen', slowest('sinceDrawn'), 'ms');
    report(name, 'to a reversal, 95th percentile', slowest('sinceAsked'), 'ms', { atMost: 2 * FRAME_MS });
  }
}
