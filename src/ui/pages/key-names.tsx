import { render, type VNode } from 'preact';
import { keyFor, type OwnKeys, type Remappable } from '../../input/key-map.ts';
import { settings } from '../../platform/settings.ts';
import { find } from '../shell/dom.ts';
import { useStore } from '../parts/use-store.ts';

export const COMMAND_NAMES: Readonly<Record<Remappable, string>> = {
  up: 'Up',
  left: 'Left',
  down: 'Down',
  right: 'Right',
  action: 'Action',
  pause: 'Pause',
  mute: 'Mute',
  quit: 'Quit',
  quality: 'Low quality',
};

/** Such as "Arrows, WASD". */
export function steeringKeys(own: OwnKeys): string {
  const names = (['up', 'left', 'down', 'right'] as const).map((command) => keyFor(command, own).name);
  return `Arrows, ${names.join(names.every((name) => name.length === 1) ? '' : ', ')}`;
}

function Legend(): VNode {
  const { keys } = useStore(settings);
  return (
    <>
      <b>{steeringKeys(keys)}</b>Steer
      {(['action', 'pause', 'mute', 'quit'] as const).map((command) => (
        <span key={command} class={command === 'action' ? 'with-action' : undefined}>
          <b>{keyFor(command, keys).name}</b>
          {COMMAND_NAMES[command]}
        </span>
      ))}
    </>
  );
}

/** The keys in force, shown in the pad's place where there is no touch screen. */
export function showLegend(): void {
  render(<Legend />, find('#legend'));
}
