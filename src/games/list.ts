import { houseOf } from '../maze/house.ts';
import type { Maze } from '../maze/maze.ts';
import type { Game } from './game.ts';

/** What is known of a game before its code is loaded. */
export interface Listing {
  readonly id: string;
  readonly name: string;
  readonly tagline: string;
  /** The game whose sounds it borrows, if it has none of its own. */
  readonly soundsOf?: string;
  /** Whether a player's own maze can be tried under its rules. Without this, any can. */
  readonly suitsMaze?: (maze: Maze) => boolean;
  load(): Promise<{ game: Game }>;
}

/** In the menu's order. The first is the one that a new player gets. */
export const GAMES: readonly [Listing, ...Listing[]] = [
  {
    id: 'pocket',
    name: 'Pocket',
    tagline: 'Six mazes, ever sharper ghosts',
    // It brings its own few ghosts, and would leave a crowd's starts empty.
    suitsMaze: ({ ghostStarts }) => ghostStarts.length <= 4,
    load: () => import('./pocket/index.ts'),
  },
  { id: 'beans', name: 'Beans', tagline: 'One life, one board', load: () => import('./beans/index.ts') },
  {
    id: 'craft',
    name: 'Craft',
    tagline: 'Blocks, mobs and five hearts',
    load: () => import('./craft/index.ts'),
  },
  {
    id: 'rescue',
    name: 'Rescue',
    tagline: 'Five floors to save a friend',
    // The captive is held in the ghosts' house.
    suitsMaze: (maze) => Boolean(houseOf(maze)),
    load: () => import('./rescue/index.ts'),
  },
  {
    id: 'closeup',
    name: 'Close-up',
    tagline: 'You can’t see them coming',
    load: () => import('./closeup/index.ts'),
  },
  { id: 'arcade', name: 'Arcade', tagline: 'The rules of 1980', load: () => import('./arcade/index.ts') },
  {
    id: 'daily',
    name: 'Daily',
    tagline: 'Three new mazes a day',
    soundsOf: 'pocket',
    // On any other maze it would be Pocket.
    suitsMaze: () => false,
    load: () => import('./daily/index.ts'),
  },
];

export const findGame = (id: string | null): Listing | undefined =>
  GAMES.find((listing) => listing.id === id);
