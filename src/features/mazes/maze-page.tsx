import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { AppProps } from '../../app/feature.ts';
import type { PanelRoute } from '../../app/state.ts';
import type { Sketch } from '../../maze/sketch.ts';
import { writeSketch } from '../../maze/write-maze.ts';
import { readText } from '../../storage/items.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { useStore } from '../../ui/use-store.ts';
import { EditorPage } from './editor-page.tsx';
import { ImportMaze } from './import-maze.tsx';
import { mazeRoute } from './maze-route.ts';
import { NewMaze } from './new-maze.tsx';
import { LinkedMaze, Preview, type PreviewProps } from './preview.tsx';
import { salvage, sketchIn } from './reading.ts';
import { keepMaze, MAZES, mazesRevision, readKept } from './records.ts';
import { MAZE_LINK } from './routes.ts';
import { STARTERS } from './starters.ts';
import styles from './mazes.css?inline';

addStyles(styles);

/** One maze: being chosen, brought in or drawn. */
export default function MazePage({ app, route }: AppProps<{ route: PanelRoute }>): VNode {
  const id = route.id!;
  const onKeep = (sketch: Sketch, name: string, rules?: string): void =>
    app.dispatch({
      type: 'replacePanel',
      panel: route,
      by: mazeRoute(keepMaze({ name, text: writeSketch(sketch), rules })),
    });
  if (id === 'new') return <NewMaze onKeep={onKeep} />;
  if (id === 'import') return <ImportMaze app={app} onKeep={onKeep} />;
  const props = { app, onKeep, owner: route };
  if (id.startsWith(MAZE_LINK)) return <LinkedMaze {...props} fragment={id} />;
  const starter = STARTERS.find((each) => each.id === id);
  if (!starter) return <KeptPage {...props} record={id} />;
  return (
    <div class="mazes">
      <Preview {...props} text={starter.text} rules={starter.rules} isOurs />
    </div>
  );
}

/** Follows its record, whichever tab changes that. */
function KeptPage({ app, owner, onKeep, record }: PreviewProps & { record: string }): VNode {
  useStore(mazesRevision);
  const kept = MAZES.names.test(record) ? readKept(record) : undefined;
  const sketch = useMemo(() => kept && sketchIn(kept.text), [kept?.text]);
  if (kept && sketch)
    return <EditorPage app={app} owner={owner} record={record} kept={kept} sketch={sketch} />;
  const text = kept?.text ?? readText(record);
  if (text === undefined) return <p>That maze is no longer here.</p>;
  // Its text can still be mended, or copied out.
  return <ImportMaze app={app} onKeep={onKeep} first={kept ?? salvage(text)} />;
}
