import type { Plugin } from 'vite';
import { findProblems } from '../maze/check-maze.ts';
import { readSketch } from '../maze/read-maze.ts';
import { buildMaze } from '../maze/sketch.ts';
import { readSprites } from './read-sprites.ts';

function compileMaze(text: string): string {
  const { maze, notes } = buildMaze(readSketch(text).sketch);
  if (notes[0]) throw new Error(`A built-in maze must be drawn in full. ${notes[0]}`);
  const [problem] = findProblems(maze);
  if (problem) throw new Error(problem.message);
  const { cells, terrain, ...rest } = maze;
  return `{ ...${JSON.stringify(rest)}, cells: Uint8Array.of(${cells.join()}), terrain: Uint8Array.of(${terrain.join()}) }`;
}

/** Compiles `.maze` and `.sprites` files, so that a mistake in one fails the build and the app needs no parser. */
export function gameAssets(): Plugin {
  return {
    name: 'game-assets',
    transform: {
      filter: { id: /\.(maze|sprites)$/ },
      handler: (text: string, id: string) => ({
        code: `export default ${id.endsWith('.maze') ? compileMaze(text) : JSON.stringify(readSprites(text))};`,
        map: null,
        moduleType: 'js',
      }),
    },
  };
}
