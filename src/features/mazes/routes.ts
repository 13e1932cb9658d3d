import { lazyPanel } from '../../app/lazy-panel.ts';
import type { PanelRoute } from '../../app/state.ts';

/** How the fragment of a link with a maze in it begins. */
export const MAZE_LINK = '#maze=';

export const MAZE_LIST = lazyPanel('mazes', 'Mazes', async () => (await import('./maze-page.tsx')).MazeList);
const MAZE = lazyPanel('maze', 'Maze', async () => (await import('./maze-page.tsx')).MazePage);

const TITLES: Readonly<Record<string, string>> = { new: 'New maze', import: 'Import' };

/** The panel of one maze. Its id is `new`, `import`, a record's name or a link's fragment. */
export const mazeRoute = (id: string): PanelRoute => ({ ...MAZE, id, title: TITLES[id] ?? MAZE.title });
