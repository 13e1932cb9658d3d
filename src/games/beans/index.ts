import { TICKS_PER_SECOND } from '../../engine/state.ts';
import type { Ending, Game } from '../game.ts';
import { beansLook } from './look.ts';
import { type BeansGame, beansRules, type BeansState, speedBonus } from './rules.ts';

function ending(game: BeansGame): Ending {
  const { phase, foodLeft, own } = game.state;
  if (phase !== 'won') {
    return {
      heading: 'Game over',
      pictures: [['pumpkin', 'pupils'], ['yummy'], ['turnip', 'pupils']],
      text: `The spooks keep ${foodLeft === 1 ? 'the last bean' : `${foodLeft} beans`}.`,
    };
  }
  return {
    heading: 'Full of beans!',
    pictures: [['yummy'], ['pacman.happy'], ['yummy']],
    text: `Picked in ${(own.playedTicks / TICKS_PER_SECOND).toFixed(1)} seconds. Speed bonus: ${speedBonus(game)}.`,
  };
}

export const game: Game<BeansState> = {
  rules: beansRules,
  look: beansLook,
  goal: 'Eat every bean in the garden, on one life. The sooner you finish, the bigger the bonus.',
  cast: [
    { sprites: ['moth', 'pupils'], name: 'Flit', description: 'A little faster than you' },
    { sprites: ['turnip', 'pupils'], name: 'Neep', description: 'Will not stay planted' },
    { sprites: ['toadstool', 'pupils'], name: 'Toady', description: 'Pops up anywhere' },
    { sprites: ['pumpkin', 'pupils'], name: 'Gourdon', description: 'Slow, and in the way' },
    { sprites: ['dot'], name: 'Bean', description: '10 points' },
    { sprites: ['yummy'], name: 'Big bean', description: '50 points. Wilts spooks' },
  ],
  tips: [
    { sprites: ['toadstool', 'pupils'], text: 'Spooks wander at random, but never turn back.' },
    { sprites: ['wilted'], text: 'Eat wilted spooks for 100, 200, 400 and 800.' },
    { sprites: ['egg'], text: 'An eaten spook drifts to the nest and hatches strong.' },
    { sprites: ['dot'], text: 'Leave no strays. Each second costs 20 of the bonus.' },
  ],
  statusBar: { counters: [{ label: 'Bonus', count: speedBonus }] },
  ending,
};
