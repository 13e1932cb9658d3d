import type { VNode } from 'preact';
import type { AttractPage } from '../attract.ts';
import { Cast } from '../parts/cast.tsx';
import type { LoadedGame } from '../run.ts';
import { dateOf, SpeedMark, useTopTen } from './scores.tsx';

const SCORES_SHOWN = 5;

function RollCall({ game }: LoadedGame): VNode {
  return <Cast game={game} class="sheet" />;
}

function BestScores({ listing }: LoadedGame): VNode {
  const ranked = useTopTen(listing.id);
  return (
    <div class="sheet">
      <h1>Best scores</h1>
      <ol class="ranks">
        {Array.from({ length: SCORES_SHOWN }, (_, place) => (
          <li key={place} style={{ '--place': place }}>
            <small>{place + 1}</small>
            <span>{ranked[place] ? ranked[place].initials || dateOf(ranked[place]) : '···'}</span>
            {ranked[place] && <SpeedMark {...ranked[place]} />}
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
