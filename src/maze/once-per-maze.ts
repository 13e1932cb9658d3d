import type { Maze } from './maze.ts';

/** Remembers what `derive` makes of each maze, for as long as that maze is in use. */
export function oncePerMaze<Fact>(derive: (maze: Maze) => Fact): (maze: Maze) => Fact {
  const known = new WeakMap<Maze, Fact>();
  return (maze) => {
    if (!known.has(maze)) known.set(maze, derive(maze));
    return known.get(maze)!;
  };
}
