import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import type { Flow } from '../flow.ts';
import { Figure } from '../parts/figure.tsx';
import { Icon } from '../parts/icon.tsx';

const KEYS = [
  ['Arrows, WASD', 'Steer'],
  ['Enter', 'Start'],
  ['Space', 'Action'],
  ['P', 'Pause, resume'],
  ['M', 'Mute'],
  ['Q', 'Quit to the menu'],
  ['L', 'Low quality'],
];

export function Controls({ flow }: { flow: Flow }): VNode {
  const { listing, game } = useStore(flow.chosen);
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
      <dl class="key-list">
        {KEYS.map(([key, does]) => (
          <div key={key}>
            <dt>{does}</dt>
            <dd>
              <kbd>{key}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
