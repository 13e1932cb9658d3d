import type { VNode } from 'preact';
import type { Game } from '../games/game.ts';
import { addStyles } from './add-styles.ts';
import styles from './cast.css?inline';
import { Figure } from './figure.tsx';

addStyles(styles);

export function Cast({ game, class: look }: { game: Game; class: string }): VNode {
  return (
    <ul class={`cast ${look}`}>
      {game.cast.map(({ sprites, name, description }, index) => (
        <li key={name} style={{ '--place': index }}>
          <Figure sheets={game.look.sheets} sprites={sprites} />
          <p>
            <b>{name}</b> <small>{description}</small>
          </p>
        </li>
      ))}
    </ul>
  );
}
