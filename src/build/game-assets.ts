import type { Plugin } from 'vite';
import { findProblems } from '../maze/check-maze.ts';
import { readSketch } from '../maze/read-maze.ts';
import { buildMaze } from '../maze/build-maze.ts';
import { readSprites } from './read-sprites.ts';

/** Bytes as one character each, which is shorter than a list of numbers, even compressed. */
const compileBytes = (bytes: Uint8Array): string =>
  `Uint8Array.from(${JSON.stringify(String.fromCharCode(...bytes.map((byte) => byte + 48)))}, (mark) => mark.charCodeAt(0) - 48)`;

function compileMaze(text: string): string {
  const { maze, notes } = buildMaze(readSketch(text).sketch);
  if (notes[0]) throw new Error(`A built-in maze must be drawn in full. ${notes[0]}`);
  const [problem] = findProblems(maze);
  if (problem) throw new Error(problem.message);
  const { cells, terrain, ...rest } = maze;
  return `{ ...${JSON.stringify(rest)}, cells: ${compileBytes(cells)}, terrain: ${compileBytes(terrain)} }`;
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
