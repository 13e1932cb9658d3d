import type { VNode } from 'preact';
import { settings } from '../../storage/settings.ts';
import { KeyList } from '../../ui/key-list.tsx';
import { useStore } from '../../ui/use-store.ts';
import { AIDS, keyOfAid } from './aids.ts';

/** For the Controls page. */
export default function KeyGuide(): VNode {
  const { keys } = useStore(settings);
  return (
    <>
      <h2>Practice</h2>
      <KeyList
        bindings={AIDS.map((aid) => [aid.label, `${keyOfAid(aid, keys)}, gamepad ${aid.button[0]}`])}
      />
    </>
  );
}
