import { lazyPanel } from '../../app/lazy-panel.ts';
import type { PanelRoute } from '../../app/state.ts';

/** How the fragment of a link with a maze in it begins. */
export const MAZE_LINK = '#maze=';

export const MAZE_LIST = lazyPanel('mazes', 'Mazes', () => import('./maze-list.tsx'));
const MAZE = lazyPanel('maze', 'Maze', () => import('./maze-page.tsx'));

const TITLES: Readonly<Record<string, string>> = { new: 'New maze', import: 'Import' };

/** The panel of one maze. Its id is `new`, `import`, a record's name or a link's fragment. */
export const mazeRoute = (id: string): PanelRoute => ({ ...MAZE, id, title: TITLES[id] ?? MAZE.title });

/** In sessionStorage, so that a reload comes back to the same maze. */
export const OPEN_MAZE = 'pocket-pac:maze';
