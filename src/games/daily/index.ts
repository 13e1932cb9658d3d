import type { GameState } from '../../engine/state.ts';
import type { Game } from '../game.ts';
import { baseGame } from '../pocket/base-game.ts';
import { MAZES_A_DAY } from './mazes.ts';
import { bonusOf, dailyRules, type DailyState } from './rules.ts';

/** Outline, bevel and fill of the three mazes: dawn, noon and dusk. */
const WALL_SHADES = [
  ['#ffd9a0', '#c9743a', '#6e3a26'],
  ['#b8fbff', '#2a9db5', '#14566e'],
  ['#c9d2ff', '#5f63b8', '#33326e'],
];

const progressOf = ({ phase, level }: GameState): string =>
  `${phase === 'won' ? level : level - 1} of ${MAZES_A_DAY} mazes`;

export const game: Game<DailyState> = {
  ...baseGame,
  rules: dailyRules,
  look: {
    ...baseGame.look,
    palette: { ...baseGame.look.palette, floor: '#07161c', wall: '#ffd9a0', accent: '#ffab4a' },
    walls: (level) => ({ ...baseGame.look.walls(level), shades: WALL_SHADES[(level - 1) % MAZES_A_DAY]! }),
  },
  goal: 'Clear today’s three mazes, the same for everyone. Each second left on a maze’s bonus is a point.',
  tips: [
    { sprites: ['dot'], text: 'Each maze’s bonus runs down as you play. Leave no stray dots.' },
    { sprites: ['pacman.right'], text: 'Play again as often as you like. The mazes change at midnight.' },
    { sprites: ['pacman.happy'], text: 'Finish a game each day to keep your streak.' },
  ],
  statusBar: { levelName: 'Maze', counters: [{ label: 'Bonus', count: ({ state }) => bonusOf(state.own) }] },
  ending: ({ state }) => ({
    heading: state.phase === 'won' ? 'Day won!' : 'Game over',
    text: progressOf(state),
  }),
  shareText: ({ state }) => `Pocket Pac Daily: ${state.score} points, ${progressOf(state)}.`,
};
