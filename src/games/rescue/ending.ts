import type { Ending } from '../game.ts';
import type { RescueGame } from './own-state.ts';
import { MIDDLE_FLOOR } from './table.ts';

const ADVICE = [
  'A good start! Save each sweet until the ghosts are close.',
  'Halfway up! Catch a star, and slip through a wall when you are cornered.',
  'So close! Keep your wall passes for the top floor and its key.',
];

export function endingOf({ state: { phase, level } }: RescueGame): Ending {
  if (phase === 'won') {
    const pictures = [['pacman.happy'], ['heart'], ['captive.happy']];
    return { heading: 'Congratulations!', pictures, text: 'Ms. Pacman is free, thanks to you.' };
  }
  return {
    heading: 'Game over',
    pictures: [['captive'], ['help']],
    text: ADVICE[Math.sign(level - MIDDLE_FLOOR) + 1]!,
  };
}
