import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { signScore } from '../../platform/storage/scores.ts';
import { verdictOn } from '../listeners/challenge.ts';
import { describeDay } from '../listeners/daily.ts';
import { Figure } from '../parts/figure.tsx';
import { Icon } from '../parts/icon.tsx';
import type { Run } from '../run.ts';
import { InitialsField } from './initials-field.tsx';
import { SpeedMark, useTopTen } from './scores.tsx';

/** Handlers that take a tap on the card, unless it is meant for the initials or for putting their keyboard away. */
function useTap(onTap: () => void): { onPointerDown(): void; onClick(event: Event): void } {
  const isTap = useRef(false);
  return {
    onPointerDown: () => (isTap.current = !document.activeElement?.matches('input')),
    onClick: ({ target }) => isTap.current && !(target as Element).closest('.signing, button') && onTap(),
  };
}

export function Result({ run, onPlayAgain }: { run: Run; onPlayAgain: () => void }): VNode {
  const { id, listing, game, controller, scoreToBeat } = run;
  const verdict = verdictOn(run);
  const tap = useTap(onPlayAgain);
  const { score, phase, day } = controller.state;
  const { heading, figures, text } = game.ending(controller);
  const ranked = useTopTen(listing.id);
  const place = ranked.findIndex(({ runId }) => runId === id);
  const entry = ranked[place];
  return (
    <div class={`card result ${phase}`} {...tap}>
      {figures ? (
        <div class="figures">
          {figures.map((sprites, index) => (
            <Figure key={index} sheets={game.look.sheets} sprites={sprites} />
          ))}
        </div>
      ) : (
        <p class="logo">{listing.name}</p>
      )}
      <h1>{heading}</h1>
      {text && <p>{text}</p>}
      <p class="total">{score}</p>
      {day !== undefined && !run.setup.purpose && <small>{describeDay(listing.id, day)}</small>}
      {verdict && <p class={score > (run.setup.target ?? Infinity) ? 'bright' : undefined}>{verdict}</p>}
      {entry && (
        <div class="signing">
          <p class="bright">
            <Icon name="trophy" />
            {score > scoreToBeat && place === 0 ? 'New best!' : `No. ${place + 1}`} <SpeedMark {...entry} />
          </p>
          <InitialsField
            key={id}
            initials={entry.initials}
            onChange={(initials) => signScore(listing.id, id, initials)}
          />
        </div>
      )}
    </div>
  );
}
