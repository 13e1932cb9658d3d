import type { VNode } from 'preact';
import { LONGEST_NAME } from './records.ts';
import { tidyName } from './reading.ts';

/** Tells of every key, so that a reload loses none. */
export function NameField({ name, onName }: { name: string; onName: (name: string) => void }): VNode {
  return (
    <input
      class="field name-field"
      aria-label="Name"
      maxLength={LONGEST_NAME}
      // What is being typed is left alone, or tidying would take away each space.
      ref={(input) => {
        if (input && (input !== document.activeElement || tidyName(input.value) !== tidyName(name)))
          input.value = tidyName(name);
      }}
      onInput={({ currentTarget }) => onName(tidyName(currentTarget.value))}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  );
}
