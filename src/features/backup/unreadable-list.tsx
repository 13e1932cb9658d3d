import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { SlotProps } from '../../app/feature.ts';
import { revisionOf } from '../../storage/atoms.ts';
import { keepText } from '../../storage/backup/keep-text.ts';
import { deleteUnreadable, listUnreadable, type Unreadable } from '../../storage/backup/unreadable.ts';
import { Button } from '../../ui/button.tsx';
import { offerFile } from '../../ui/offer-file.ts';
import { useStore } from '../../ui/use-store.ts';
import { RULES } from './rules.ts';

const revision = revisionOf('');

/** What is stored but cannot be read. A deleted one keeps its row, with Undo, until the panel closes. */
export default function UnreadableList({ prefix, onOpen }: SlotProps['unreadable']): VNode | null {
  const kept = useMemo(() => listUnreadable(RULES, prefix), [useStore(revision)]);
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
