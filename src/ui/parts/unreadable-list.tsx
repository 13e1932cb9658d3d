import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { revisionOf } from '../../platform/storage/atoms.ts';
import {
  deleteUnreadable,
  listUnreadable,
  type Unreadable,
} from '../../platform/storage/backup/unreadable.ts';
import { keepText } from '../../platform/storage/set-aside.ts';
import { offerFile } from '../offer-file.ts';
import { Button } from './button.tsx';
import { useStore } from './use-store.ts';

const revision = revisionOf('');

interface ListProps {
  /** How the names of the records to list begin. */
  prefix: string;
  onOpen?: (name: string) => void;
}

/** What is stored but cannot be read. A deleted one keeps its row, with Undo, until the panel closes. */
export function UnreadableList({ prefix, onOpen }: ListProps): VNode | null {
  const kept = useMemo(() => listUnreadable(prefix), [useStore(revision)]);
  const [deleted, setDeleted] = useState<Unreadable[]>([]);
  const gone = deleted.filter((item) => !kept.some(({ text }) => text === item.text));
  const row = (item: Unreadable): VNode => {
    const { name, text, noun } = item;
    const file = (): File => new File([text], `${name.replace(/\W+/g, '-')}.txt`, { type: 'text/plain' });
    const remove = (): void => {
      deleteUnreadable(item);
      setDeleted([...gone, item]);
    };
    if (gone.includes(item))
      return (
        <li key={`${name} deleted`}>
          <p>Deleted a {noun}</p>
          <Button label="Undo" icon="rewind" onPress={() => keepText(name, text)} />
        </li>
      );
    return (
      <li key={name}>
        <p>{item.isFromLaterVersion ? `A ${noun} from a later version` : `A damaged ${noun}`}</p>
        {onOpen && <Button label="Show its text" icon="pencil" look="round" onPress={() => onOpen(name)} />}
        <Button label="Save its text" icon="install" look="round" onPress={() => void offerFile(file())} />
        <Button label={`Delete the ${noun}`} icon="close" look="round" onPress={remove} />
      </li>
    );
  };
  const all = [...kept, ...gone].sort((one, other) => (one.name < other.name ? -1 : 1));
  return all.length > 0 ? <ul class="rows wide">{all.map(row)}</ul> : null;
}
