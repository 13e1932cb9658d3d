import { keyFor, type OwnKeys, type Remappable } from '../input/key-map.ts';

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
