import { lazyPanel } from '../../app/lazy-panel.ts';
import type { PanelRoute } from '../../app/state.ts';

const MAZE = lazyPanel('maze', 'Maze', () => import('./maze-page.tsx'));

const TITLES: Readonly<Record<string, string>> = { new: 'New maze', import: 'Import' };

/** The panel of one maze. Its id is `new`, `import`, a record's name, a starter's id or a link's fragment. */
export const mazeRoute = (id: string): PanelRoute => ({ ...MAZE, id, title: TITLES[id] ?? MAZE.title });
