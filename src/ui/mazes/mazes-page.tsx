import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import type { Sketch } from '../../maze/sketch.ts';
import { writeSketch } from '../../maze/write-maze.ts';
import { keepMaze, readKept } from '../../platform/storage/mazes.ts';
import { MAZE_LINK } from '../listeners/address.ts';
import type { Flow } from '../flow.ts';
import { mazePlace } from '../listeners/maze-place.ts';
import { addStyles } from '../parts/add-styles.ts';
import { ImportMaze } from './import-maze.tsx';
import styles from './mazes.css?inline';
import { NewMaze } from './new-maze.tsx';
import { LinkedMaze } from './preview.tsx';
import { readOrExplain, tidyName } from './reading.ts';
import { Workbench } from './workbench.tsx';

export { Shelf } from './shelf.tsx';

addStyles(styles);

const keep = (sketch: Sketch, name: string): void =>
  mazePlace.set(keepMaze({ name, text: writeSketch(sketch) }));

/** One maze: being chosen, brought in or drawn. */
export function MazePage({ flow }: { flow: Flow }): VNode {
  const place = useStore(mazePlace);
  if (place === 'new') return <NewMaze onKeep={keep} />;
  if (place === 'import') return <ImportMaze flow={flow} onKeep={keep} />;
  if (place.startsWith(MAZE_LINK))
    return <LinkedMaze key={place} flow={flow} onKeep={keep} fragment={place} />;
  const kept = readKept(place);
  if (!kept) return <p>That maze is no longer here.</p>;
  const name = tidyName(kept.name);
  const reading = readOrExplain(kept.text);
  // Its text can still be mended, or copied out.
  if (typeof reading === 'string') return <ImportMaze flow={flow} onKeep={keep} first={{ ...kept, name }} />;
  return <Workbench key={place} flow={flow} record={place} first={{ name, sketch: reading.sketch }} />;
}
