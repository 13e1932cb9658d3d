// Plays a script of key presses in the page, each on its tick, so that every run measures the same game.
import { readHud } from '../browser/support/page.ts';
import type { Script } from '../browser/support/scripts.ts';
import { addressOf, type Tab, waitUntilInstalled } from './phone.ts';

interface Performer {
  tick: number;
  begin(presses: Script['presses']): void;
  hurryTo(tick: number): void;
}

declare const performer: Performer;

/** Opens the title of the script's game. */
export async function openForScript(tab: Tab, game: string, { seed }: Script) {
  await tab.page.addInitScript(installPerformer);
  await tab.page.goto(addressOf(game, seed));
  await waitUntilInstalled(tab);
}

/** Presses Play. The game goes on in real time, and with no steering once the script has run out. */
export const beginScript = ({ page }: Tab, { presses }: Script) =>
  page.evaluate((given) => performer.begin(given), presses);

/** Gets there as fast as the CPU allows. */
export const hurryTo = ({ page }: Tab, tick: number) =>
  page.evaluate((goal) => performer.hurryTo(goal), tick);

/** Call when the script has run out. */
export async function checkScript({ page }: Tab, { score }: Script) {
  if ((await readHud(page, 'score')) < score) throw new Error('The game has strayed from its script.');
}

/** Frames come when the browser sends them, but are told a time that is a whole number of ticks. */
function installPerformer() {
  const TICK_MS = 1000 / 60;
  const MOST_TICKS_A_FRAME = 6;
  const requestRealFrame = requestAnimationFrame.bind(window);
  const callbacks: (FrameRequestCallback | undefined)[] = [];
  let firstId = 1;
  let isRequested = false;
  let realTime = 0;
  let ticksEver = 0;
  let presses: Script['presses'] = [];

  function press(key: string) {
    const init = { key: key === 'Space' ? ' ' : key, code: key, bubbles: true, cancelable: true };
    for (const type of ['keydown', 'keyup']) document.body.dispatchEvent(new KeyboardEvent(type, init));
  }

  function runFrame(wantedTicks: number) {
    while (presses[0]?.tick === stage.tick) press(presses.shift()!.key);
    const untilPress = presses[0] ? presses[0].tick - stage.tick : MOST_TICKS_A_FRAME;
    const ticks = Math.max(1, Math.min(wantedTicks, untilPress, MOST_TICKS_A_FRAME));
    stage.tick += ticks;
    ticksEver += ticks;
    for (let left = callbacks.length; left > 0; left--) {
      firstId++;
      callbacks.shift()?.(ticksEver * TICK_MS);
    }
  }

  function onRealFrame(time: number) {
    isRequested = false;
    runFrame(Math.round((time - realTime) / TICK_MS));
    realTime = time;
  }

  const stage: Performer = {
    tick: 0,
    begin(script) {
      press('Enter');
      presses = script;
      stage.tick = 0;
      runFrame(1);
    },
    hurryTo(tick) {
      while (stage.tick < tick) runFrame(tick - stage.tick);
    },
  };

  Object.assign(window, {
    performer: stage,
    requestRealFrame,
    requestAnimationFrame(callback: FrameRequestCallback) {
      if (!isRequested) requestRealFrame(onRealFrame);
      isRequested = true;
      return firstId + callbacks.push(callback) - 1;
    },
    cancelAnimationFrame(id: number) {
      if (callbacks[id - firstId]) callbacks[id - firstId] = undefined;
    },
  });
}
