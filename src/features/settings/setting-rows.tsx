// One row of the Settings panel for each kind of setting. They are native inputs underneath.
import type { VNode } from 'preact';
import { CHOICES, changeSettings, settings, type Switch, toggleSetting } from '../../storage/settings.ts';
import { Segments } from '../../ui/segments.tsx';
import { useStore } from '../../ui/use-store.ts';

type Percentage = 'volume' | 'music' | 'speed';

interface RowProps<Name> {
  name: Name;
  label: string;
  note?: string;
  onChanged?: () => void;
}

function Caption({ name, label, note }: RowProps<string>): VNode {
  return (
    <span class="caption">
      <span id={`${name}-label`}>{label}</span>
      <small id={`${name}-note`}>{note}</small>
    </span>
  );
}

const captionedBy = (name: string): Record<string, string> => ({
  'aria-labelledby': `${name}-label`,
  'aria-describedby': `${name}-note`,
});

export function ChoiceRow(props: RowProps<Exclude<keyof typeof CHOICES, Percentage>>): VNode {
  const { name } = props;
  const chosen = useStore(settings)[name];
  return (
    <div class="setting" role="radiogroup" {...captionedBy(name)}>
      <Caption {...props} />
      <Segments<string>
        isInGroup
        name={name}
        choices={CHOICES[name]}
        chosen={chosen}
        label={(choice) => choice[0]!.toUpperCase() + choice.slice(1)}
        onChoose={(choice) => changeSettings({ [name]: choice })}
      />
    </div>
  );
}

export function RangeRow(props: RowProps<Percentage>): VNode {
  const { name, onChanged } = props;
  const value = useStore(settings)[name];
  const steps: readonly number[] = CHOICES[name];
  return (
    <label class="setting">
      <Caption {...props} />
      <b aria-hidden="true">{value}%</b>
      <input
        type="range"
        min={steps[0]}
        max={steps.at(-1)}
        step={steps[1]! - steps[0]!}
        value={value}
        aria-valuetext={`${value}%`}
        style={{ '--share': steps.indexOf(value) / (steps.length - 1) }}
        onInput={({ currentTarget }) => {
          changeSettings({ [name]: currentTarget.valueAsNumber });
          onChanged?.();
        }}
        {...captionedBy(name)}
      />
    </label>
  );
}

export function SwitchRow(props: RowProps<Switch>): VNode {
  const { name, onChanged } = props;
  return (
    <label class="setting">
      <Caption {...props} />
      <input
        type="checkbox"
        role="switch"
        checked={useStore(settings)[name]}
        onChange={() => {
          toggleSetting(name);
          onChanged?.();
        }}
        {...captionedBy(name)}
      />
    </label>
  );
}
