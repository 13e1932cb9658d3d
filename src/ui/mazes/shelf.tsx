import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  changeKept,
  deleteKept,
  type KeptMaze,
  listKept,
  mazesRevision,
  undeleteKept,
} from '../../platform/storage/mazes.ts';
import { MazePreview } from '../editor/maze-preview.tsx';
import type { Flow } from '../flow.ts';
import { openMaze } from '../listeners/maze-place.ts';
import { Button } from '../parts/button.tsx';
import { Invitation } from '../parts/invitation.tsx';
import { UnreadableList } from '../parts/unreadable-list.tsx';
import { InTurn } from './in-turn.tsx';
import { NameField } from './name-field.tsx';
import { sketchIn, tidyName } from './reading.ts';
import { useStore } from '../parts/use-store.ts';

function Cover({ text }: { text: string }): VNode {
  return useMemo(() => {
    const sketch = sketchIn(text);
    return sketch ? <MazePreview sketch={sketch} /> : <>?</>;
  }, [text]);
}

/** The player's mazes. A deleted one keeps its row, with Undo, until the panel closes. */
export function Shelf({ flow }: { flow: Flow }): VNode {
  useStore(mazesRevision);
  const [deleted, setDeleted] = useState<Record<string, KeptMaze>>({});
  const kept = Object.fromEntries(listKept());
  const rows = Object.entries({ ...deleted, ...kept }).sort(([one], [other]) => (one < other ? 1 : -1));
  return (
    <div class="mazes">
      <div class="choices">
        <Button label="New" icon="plus-box" onPress={() => openMaze(flow, 'new')} />
        <Button label="Import" icon="install" onPress={() => openMaze(flow, 'import')} />
      </div>
      <UnreadableList prefix="maze:" onOpen={(name) => openMaze(flow, name)} />
      {rows.length === 0 && (
        <Invitation
          game={flow.chosen.get().game}
          text="Draw a maze, or bring one in. Then play it, and send it to a friend."
        />
      )}
      <ul class="rows">
        {rows.map(([key, maze]) => (
          <li key={key}>
            {kept[key] ? (
              <>
                <button
                  class="cover"
                  aria-label={`Open ${tidyName(maze.name)}`}
                  onClick={() => openMaze(flow, key)}
                >
                  <InTurn>
                    <Cover text={maze.text} />
                  </InTurn>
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
