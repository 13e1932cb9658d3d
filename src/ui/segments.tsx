import type { VNode } from 'preact';
import { addStyles } from './add-styles.ts';
import styles from './form-controls.css?inline';

addStyles(styles);

interface SegmentsProps<Choice> {
  name: string;
  choices: readonly Choice[];
  chosen: Choice;
  label: (choice: Choice) => string | number;
  onChoose: (choice: Choice) => void;
  /** Leaves being the radio group to the element around it. */
  isInGroup?: boolean;
}

/** Keys in a slot, one of them lit. */
export function Segments<Choice>({
  name,
  choices,
  chosen,
  label,
  onChoose,
  isInGroup,
}: SegmentsProps<Choice>): VNode {
  return (
    <div class="segments" {...(!isInGroup && { role: 'radiogroup', 'aria-label': name })}>
      {choices.map((choice) => (
        <label key={label(choice)}>
          <input type="radio" name={name} checked={choice === chosen} onChange={() => onChoose(choice)} />
          <span>{label(choice)}</span>
        </label>
      ))}
    </div>
  );
}
