import type { VNode } from 'preact';
import type { Game } from '../games/game.ts';
import { Figure } from './figure.tsx';

/** Stands in for an empty list: the game's cast, cheering the player on. */
export function Invitation({ game, text }: { game: Game; text: string }): VNode {
  return (
    <div class="invitation won">
      <div class="figures">
        {game.cast.slice(0, 5).map(({ name, sprites }) => (
          <Figure key={name} sheets={game.look.sheets} sprites={sprites} />
        ))}
      </div>
      <p>{text}</p>
    </div>
  );
}
