import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { Slot } from '../../app/slot.tsx';
import { shownGame } from '../../app/state.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { Button } from '../../ui/button.tsx';
import { Invitation } from '../../ui/invitation.tsx';
import { useStore } from '../../ui/use-store.ts';
import { Deferred } from './deferred.tsx';
import { MazePreview } from './editor/maze-preview.tsx';
import { mazeRoute } from './maze-route.ts';
import { NameField } from './name-field.tsx';
import { sketchIn, tidyName } from './reading.ts';
import { changeKept, deleteKept, type KeptMaze, listKept, mazesRevision, undeleteKept } from './records.ts';
import styles from './mazes.css?inline';

addStyles(styles);

function Thumbnail({ text }: { text: string }): VNode {
  return useMemo(() => {
    const sketch = sketchIn(text);
    return sketch ? <MazePreview sketch={sketch} /> : <>?</>;
  }, [text]);
}

/** The player's mazes. A deleted one keeps its row, with Undo, until the panel closes. */
export default function MazeList({ app }: { app: App }): VNode {
  useStore(mazesRevision);
  const [deleted, setDeleted] = useState<Record<string, KeptMaze>>({});
  const kept = Object.fromEntries(listKept());
  const rows = Object.entries({ ...deleted, ...kept }).sort(([one], [other]) => (one < other ? 1 : -1));
  return (
    <div class="mazes">
      <div class="choices">
        <Button label="New" icon="plus-box" onPress={() => app.open(mazeRoute('new'))} />
        <Button label="Import" icon="install" onPress={() => app.open(mazeRoute('import'))} />
      </div>
      <Slot name="unreadable" app={app} prefix="maze:" onOpen={(name) => app.open(mazeRoute(name))} />
      {rows.length === 0 && (
        <Invitation
          game={shownGame(app.state).game}
          text="Draw a maze, or bring one in. Then play it, and send it to a friend."
        />
      )}
      <ul class="rows">
        {rows.map(([key, maze]) => (
          <li key={key}>
            {kept[key] ? (
              <>
                <button
                  class="thumbnail"
                  aria-label={`Open ${tidyName(maze.name)}`}
                  onClick={() => app.open(mazeRoute(key))}
                >
                  <Deferred>
                    <Thumbnail text={maze.text} />
                  </Deferred>
                </button>
                <NameField name={maze.name} onName={(name) => changeKept(key, maze, { name })} />
              </>
            ) : (
              <p>Deleted {tidyName(maze.name)}</p>
            )}
            <Button
              key="delete"
              label={kept[key] ? `Delete ${tidyName(maze.name)}` : 'Undo'}
              icon={kept[key] ? 'close' : 'rewind'}
              look={kept[key] ? 'round' : 'plain'}
              onPress={() => {
                if (kept[key]) setDeleted({ ...deleted, [key]: deleteKept(key) ?? maze });
                else undeleteKept(key, maze);
              }}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
