import type { VNode } from 'preact';
import { Figure } from '../parts/figure.tsx';
import { Icon } from '../parts/icon.tsx';
import type { Run } from '../run.ts';

export function Result({ listing, game, controller, scoreToBeat }: Run): VNode {
  const { score, phase } = controller.state;
  const { heading, figures, text } = game.ending(controller);
  return (
    <div class={`card result ${phase}`}>
      {figures ? (
        <div class="figures">
          {figures.map((sprites, place) => (
            <Figure key={place} sheets={game.look.sheets} sprites={sprites} />
          ))}
        </div>
      ) : (
        <p class="logo">{listing.name}</p>
      )}
      <h1>{heading}</h1>
      {text && <p>{text}</p>}
      <p class="total">{score}</p>
      {score > scoreToBeat && (
        <p class="bright">
          <Icon name="trophy" />
          New best!
        </p>
      )}
    </div>
  );
}
