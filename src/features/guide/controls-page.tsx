import type { VNode } from 'preact';
import type { AppProps } from '../../app/feature.ts';
import { Slot } from '../../app/slot.tsx';
import { shownGame } from '../../app/state.ts';
import { keyFor, type OwnKeys } from '../../input/key-map.ts';
import { settings } from '../../storage/settings.ts';
import { Figure } from '../../ui/figure.tsx';
import { Icon } from '../../ui/icon.tsx';
import { type Binding, KeyList } from '../../ui/key-list.tsx';
import { COMMAND_NAMES, steeringKeys } from '../../ui/key-names.ts';
import { useStore } from '../../ui/use-store.ts';

const GAMEPAD: readonly Binding[] = [
  ['Steer, choose', 'D-pad, stick'],
  ['Action, press', 'A'],
  ['Back', 'B'],
  ['Pause, resume', 'Start'],
];

function keysInForce(own: OwnKeys): Binding[] {
  const commands = ['action', 'pause', 'mute', 'quit', 'quality'] as const;
  return [
    ['Steer', steeringKeys(own)],
    ['Start', 'Enter'],
    ...commands.map((command): Binding => [COMMAND_NAMES[command], keyFor(command, own).name]),
    ['Back', 'Esc'],
  ];
}

export default function ControlsPage({ app }: AppProps): VNode {
  const { listing, game } = shownGame(app.state);
  const { keys } = useStore(settings);
  return (
    <>
      <p>
        <b class="bright">{listing.name}:</b> {game.goal}
      </p>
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
      <KeyList bindings={keysInForce(keys)} />
      <small>Change them in Settings.</small>
      <h2>Gamepad</h2>
      <KeyList bindings={GAMEPAD} />
      <Slot name="controls" app={app} />
    </>
  );
}
