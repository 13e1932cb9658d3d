import type { Maze } from './maze.ts';

/** Caches `derive` for each maze, for as long as that maze is in use. */
export function oncePerMaze<Value>(derive: (maze: Maze) => Value): (maze: Maze) => Value {
  const known = new WeakMap<Maze, Value>();
  return (maze) => {
    if (!known.has(maze)) known.set(maze, derive(maze));
    return known.get(maze)!;
  };
}
