import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { Slot } from '../../app/slot.tsx';
import { shownGame } from '../../app/state.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { Button } from '../../ui/button.tsx';
import { Invitation } from '../../ui/invitation.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { useStore } from '../../ui/use-store.ts';
import { mazeRoute } from './maze-route.ts';
import { NameField } from './name-field.tsx';
import { tidyName } from './reading.ts';
import {
  changeKept,
  deleteKept,
  type KeptMaze,
  listKeys,
  mazesRevision,
  readKept,
  undeleteKept,
} from './records.ts';
import { STARTERS } from './starters.ts';
import { MazeChoice, Thumbnail } from './thumbnail.tsx';
import styles from './mazes.css?inline';

addStyles(styles);

const ROW_HEIGHT = 96;

/** The player's mazes, newest first, and some of ours. A deleted one keeps its row, with Undo, until the panel closes. */
export default function MazeList({ app }: { app: App }): VNode {
  useStore(mazesRevision);
  const [deleted, setDeleted] = useState<Record<string, KeptMaze>>({});
  // A record is read only when its row comes into view, so that is when one from a later version gives up its row.
  const [unreadable, setUnreadable] = useState<string[]>([]);
  const keys = [...new Set([...listKeys(), ...Object.keys(deleted)])]
    .filter((key) => !unreadable.includes(key))
    .sort()
    .reverse();
  const open = (id: string): void => app.open(mazeRoute(id));
  const row = (key: string): VNode | undefined => {
    const kept = readKept(key);
    const maze = kept ?? deleted[key];
    if (!maze) {
      setUnreadable((others) => [...others, key]);
      return undefined;
    }
    const name = tidyName(maze.name);
    return (
      <li key={key}>
        {kept ? (
          <>
            <button class="thumbnail" aria-label={`Open ${name}`} onClick={() => open(key)}>
              <Thumbnail maze={maze.text} />
            </button>
            <NameField name={maze.name} onName={(next) => changeKept(key, maze, { name: next })} />
          </>
        ) : (
          <p>Deleted {name}</p>
        )}
        <Button
          key="delete"
          label={kept ? `Delete ${name}` : 'Undo'}
          icon={kept ? 'close' : 'rewind'}
          look={kept ? 'round' : 'plain'}
          onPress={() => {
            if (kept) setDeleted({ ...deleted, [key]: deleteKept(key) ?? maze });
            else undeleteKept(key, maze);
          }}
        />
      </li>
    );
  };
  return (
    <div class="mazes">
      <div class="choices">
        <Button label="New" icon="plus-box" onPress={() => open('new')} />
        <Button label="Import" icon="install" onPress={() => open('import')} />
      </div>
      <Slot name="unreadable" app={app} prefix="maze:" onOpen={open} />
      {keys.length === 0 ? (
        <Invitation
          game={shownGame(app.state).game}
          text="Draw a maze, or bring one in. Then play it, and send it to a friend."
        />
      ) : (
        <LongList items={keys} rowHeight={ROW_HEIGHT} row={row} />
      )}
      <h2>Ours, to play or copy</h2>
      <div class="thumbnails">
        {STARTERS.map(({ id, name, text }) => (
          <MazeChoice key={id} maze={text} name={name} onPress={() => open(id)} />
        ))}
      </div>
    </div>
  );
}
