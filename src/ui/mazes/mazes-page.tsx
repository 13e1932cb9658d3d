import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Sketch } from '../../maze/sketch.ts';
import { writeSketch } from '../../maze/write-maze.ts';
import { unreadableAt } from '../../platform/storage/backup/unreadable.ts';
import { keepMaze, MAZES, mazesRevision, readKept } from '../../platform/storage/mazes.ts';
import { MAZE_LINK } from '../listeners/address.ts';
import type { Flow } from '../flow.ts';
import { mazePlace } from '../listeners/maze-place.ts';
import { addStyles } from '../parts/add-styles.ts';
import { ImportMaze } from './import-maze.tsx';
import styles from './mazes.css?inline';
import { NewMaze } from './new-maze.tsx';
import { LinkedMaze } from './preview.tsx';
import { salvage, sketchIn } from './reading.ts';
import { Workbench } from './workbench.tsx';

export { Shelf } from './shelf.tsx';
import { useStore } from '../parts/use-store.ts';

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
  return <KeptPage key={place} flow={flow} record={place} />;
}

/** Follows its record, whichever tab changes that. */
function KeptPage({ flow, record }: { flow: Flow; record: string }): VNode {
  useStore(mazesRevision);
  const kept = MAZES.names.test(record) ? readKept(record) : undefined;
  const sketch = useMemo(() => kept && sketchIn(kept.text), [kept?.text]);
  if (kept && sketch) return <Workbench flow={flow} record={record} kept={kept} sketch={sketch} />;
  const text = kept?.text ?? unreadableAt(record)?.text;
  if (text === undefined) return <p>That maze is no longer here.</p>;
  // Its text can still be mended, or copied out.
  return <ImportMaze flow={flow} onKeep={keep} first={kept ?? salvage(text)} />;
}
