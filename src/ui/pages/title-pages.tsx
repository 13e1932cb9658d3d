import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import type { Game } from '../../games/game.ts';
import { type Score, scores } from '../../platform/scores.ts';
import type { AttractPage } from '../attract.ts';
import { Cast } from '../parts/cast.tsx';
import { levelNameOf, type LoadedGame } from '../run.ts';

const SCORES_SHOWN = 5;

function RollCall({ game }: LoadedGame): VNode {
  return <Cast game={game} class="sheet" />;
}

function describe({ level, time }: Score, game: Game): string {
  const name = levelNameOf(game);
  return name
    ? `${name} ${level}`
    : new Date(time).toLocaleDateString('en', { day: 'numeric', month: 'short' });
}

function BestScores({ listing, game }: LoadedGame): VNode {
  const ranked = useStore(scores)[listing.id] ?? [];
  return (
    <div class="sheet">
      <h1>Best scores</h1>
      <ol class="ranks">
        {Array.from({ length: SCORES_SHOWN }, (_, place) => (
          <li key={place} style={{ '--place': place }}>
            <small>{place + 1}</small>
            <span>{ranked[place] ? describe(ranked[place], game) : '···'}</span>
            <b>{ranked[place]?.score ?? '-'}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

function DemoTag({ listing }: LoadedGame): VNode {
  return <h1 class="tag">{listing.name} demo</h1>;
}

export const TITLE_PAGES: Readonly<Record<Exclude<AttractPage, 'title'>, (shown: LoadedGame) => VNode>> = {
  cast: RollCall,
  scores: BestScores,
  demo: DemoTag,
};
