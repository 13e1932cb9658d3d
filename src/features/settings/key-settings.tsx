import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { keyFor, REMAPPABLE, type Remappable } from '../../input/key-map.ts';
import { remap } from '../../input/remap.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Button } from '../../ui/button.tsx';
import { COMMAND_NAMES } from '../../ui/key-names.ts';
import { useStore } from '../../ui/use-store.ts';

/** What came of the last change. It is shown beside the commands that it touched. */
interface Outcome {
  readonly text: string;
  readonly changed?: readonly (Remappable | undefined)[];
}

const AT_REST: Outcome = { text: 'Choose a command, then press its new key.' };

function assign(command: Remappable, press: KeyboardEvent): Outcome {
  if (press.key === 'Escape') return AT_REST;
  const remapping = remap(settings.get().keys, command, press);
  if (!remapping) return { text: 'That key has a job of its own. Nothing changed.' };
  const { keys, swapped } = remapping;
  changeSettings({ keys });
  const describe = (changed: Remappable): string =>
    `${COMMAND_NAMES[changed]} is now ${keyFor(changed, keys).name}`;
  return {
    text: swapped ? `Swapped: ${describe(command)}, ${describe(swapped)}.` : `${describe(command)}.`,
    changed: [command, swapped],
  };
}

export function KeySettings(): VNode {
  const { keys } = useStore(settings);
  const [awaited, setAwaited] = useState<Remappable>();
  const [outcome, setOutcome] = useState(AT_REST);

  useLayoutEffect(() => {
    if (!awaited) return undefined;
    const listening = new AbortController();
    const finish = (result: Outcome): void => {
      listening.abort();
      setAwaited(undefined);
      setOutcome(result);
    };
    const takeKey = (event: KeyboardEvent): void => {
      // The key is only being named: it neither closes the panel nor does what it did before.
      event.preventDefault();
      if (!event.repeat) finish(assign(awaited, event));
    };
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', takeKey, options);
    addEventListener('pointerdown', () => finish(AT_REST), options);
    return () => listening.abort();
  }, [awaited]);

  const reset = (): void => {
    changeSettings({ keys: {} });
    setOutcome({ text: 'The keys are as they were at first.' });
  };

  return (
    <div class="setting">
      <small role="status">
        {awaited ? `Press a key for ${COMMAND_NAMES[awaited]}. Esc cancels.` : outcome.text}
      </small>
      <div class="key-grid">
        {REMAPPABLE.map((command) => (
          <button
            key={command}
            class={awaited === command ? 'awaited' : outcome.changed?.includes(command) ? 'changed' : ''}
            onClick={() => setAwaited(command)}
          >
            {COMMAND_NAMES[command]} <kbd>{awaited === command ? '?' : keyFor(command, keys).name}</kbd>
          </button>
        ))}
      </div>
      <small>Arrows, Enter, Esc and Tab are fixed.</small>
      <Button label="Reset keys" icon="rewind" onPress={reset} />
    </div>
  );
}
