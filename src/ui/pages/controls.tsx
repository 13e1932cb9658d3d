import type { VNode } from 'preact';
import { keyFor, type OwnKeys } from '../../input/key-map.ts';
import { settings } from '../../platform/settings.ts';
import type { Flow } from '../flow.ts';
import { Figure } from '../parts/figure.tsx';
import { Icon } from '../parts/icon.tsx';
import { AIDS } from '../practice/aids.ts';
import { COMMAND_NAMES, steeringKeys } from './key-names.tsx';
import { useStore } from '../parts/use-store.ts';

/** What a control does, and its name. */
type Binding = readonly [does: string, name: string];

const GAMEPAD: readonly Binding[] = [
  ['Steer, choose', 'D-pad, stick'],
  ['Action, press', 'A'],
  ['Back', 'B'],
  ['Pause, resume', 'Start'],
];

const PRACTICE = AIDS.map(({ label, key, button }): Binding => [label, `${key}, gamepad ${button[0]}`]);

function keysInForce(own: OwnKeys): Binding[] {
  const commands = ['action', 'pause', 'mute', 'quit', 'quality'] as const;
  return [
    ['Steer', steeringKeys(own)],
    ['Start', 'Enter'],
    ...commands.map((command): Binding => [COMMAND_NAMES[command], keyFor(command, own).name]),
    ['Back', 'Esc'],
  ];
}

function Bindings({ list }: { list: readonly Binding[] }): VNode {
  return (
    <dl class="key-list">
      {list.map(([does, name]) => (
        <div key={does}>
          <dt>{does}</dt>
          <dd>
            <kbd>{name}</kbd>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Controls({ flow }: { flow: Flow }): VNode {
  const { listing, game } = useStore(flow.chosen);
  const { keys } = useStore(settings);
  return (
    <>
      <ul class="rows">
        <li>
          <Icon name="swipe" />
          Swipe anywhere to steer. No need to lift your finger between turns.
        </li>
        <li>
          <Icon name="gamepad" />
          Or press the pad, and slide from key to key.
        </li>
        <li>
          <Figure sheets={game.look.sheets} sprites={['turn.up']} />
          Turn early: the arrow waits for the next opening.
        </li>
        {game.action && (
          <li>
            <Icon name="action" />
            <p>
              {game.action} <small>Press Action, or tap the maze.</small>
            </p>
          </li>
        )}
      </ul>
      <h2>{listing.name} tips</h2>
      <ul class="rows">
        {game.tips.map(({ sprites, text }) => (
          <li key={text}>
            <Figure sheets={game.look.sheets} sprites={sprites} />
            {text}
          </li>
        ))}
      </ul>
      <h2>Keys</h2>
      <Bindings list={keysInForce(keys)} />
      <small>Change them in Settings.</small>
      <h2>Gamepad</h2>
      <Bindings list={GAMEPAD} />
      <h2>Practice</h2>
      <Bindings list={PRACTICE} />
    </>
  );
}
