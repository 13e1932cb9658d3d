import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { scores } from '../../platform/scores.ts';
import type { AttractPage } from '../attract.ts';
import { Figure } from '../parts/figure.tsx';
import type { LoadedGame } from '../run.ts';

const SCORES_SHOWN = 5;

function RollCall({ game }: LoadedGame): VNode {
  return (
    <ul class="sheet cast">
      {game.cast.map(({ sprites, name, note }, index) => (
        <li key={name} style={{ '--place': index }}>
          <Figure sheets={game.look.sheets} sprites={sprites} />
          <p>
            <b>{name}</b> <small>{note}</small>
          </p>
        </li>
      ))}
    </ul>
  );
}

function BestScores({ listing }: LoadedGame): VNode {
  const ranked = useStore(scores)[listing.id] ?? [];
  return (
    <div class="sheet">
      <h1>Best scores</h1>
      <ol class="ranks">
        {Array.from({ length: SCORES_SHOWN }, (_, place) => (
          <li key={place} style={{ '--place': place }}>
            <small>{place + 1}</small>
            <span>{ranked[place] ? `Level ${ranked[place].level}` : '···'}</span>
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
