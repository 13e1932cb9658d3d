import { lazyPanel } from '../../app/lazy-panel.ts';

/** How the fragment of a link with a maze in it begins. */
export const MAZE_LINK = '#maze=';

export const MAZE_LIST = lazyPanel('mazes', 'Mazes', () => import('./maze-list.tsx'));
/** In sessionStorage, so that a reload comes back to the same maze. */
export const OPEN_MAZE = 'pocket-pac:maze';
