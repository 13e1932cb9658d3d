import { computed } from 'nanostores';
import type { LoadedGame } from '../../app/loaded-game.ts';
import { ordinaryPlan, type Run, type RunPlan } from '../../app/run.ts';
import { connectedGamepads } from '../../input/gamepad.ts';
import { AidKeys } from './aid-keys.tsx';
import { AIDS, GHOST_PATHS, SLOW_MOTION } from './aids.ts';
import { withOverlay } from './overlay.ts';
import { pressAid, releaseAid, rewinderOf } from './rewinder.ts';

const SLOW_PACE = 0.5;

const pace = computed(SLOW_MOTION.isOn, (isSlow) => (isSlow ? SLOW_PACE : 1));
let wasDown: boolean[] = [];

/** A gamepad sends no events for its buttons, so they are read in each tick. */
function readGamepads(run: Run): void {
  const gamepads = connectedGamepads();
  const isDown = AIDS.map(({ button }) => gamepads.some(({ buttons }) => buttons[button[1]]?.pressed));
  AIDS.forEach((aid, index) => {
    if (isDown[index] && !wasDown[index]) pressAid(aid, run);
    else if (!isDown[index] && wasDown[index]) releaseAid(aid);
  });
  wasDown = isDown;
}

export const practicePlan = (loaded: LoadedGame, level: number): RunPlan => ({
  ...ordinaryPlan(loaded),
  level,
  isRanked: false,
  words: {
    name: `${loaded.listing.name} practice`,
    again: 'Practise again',
    leave: 'Menu',
    note: 'Practice is not ranked.',
  },
  pace,
  addOverlay: (look) => withOverlay(look, GHOST_PATHS.isOn),
  Keys: AidKeys,
  holdsTick(app, run) {
    readGamepads(run);
    return rewinderOf(run).holdsTick(app);
  },
});
