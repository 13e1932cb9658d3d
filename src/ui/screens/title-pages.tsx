import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { hasTouchScreen } from '../../platform/page.ts';
import { bestScore, scores } from '../../platform/scores.ts';
import type { AttractPage } from '../attract.ts';
import { Figure } from '../parts/figure.tsx';
import { Icon } from '../parts/icon.tsx';
import type { LoadedGame } from '../run.ts';

const SCORES_SHOWN = 5;

export function Logo({ name }: { name: string }): VNode {
  return <h1 class="logo">{name}</h1>;
}

function Title({ listing }: LoadedGame): VNode {
  const best = bestScore(listing.id);
  return (
    <div class="card">
      <Logo name={listing.name} />
      <p>{listing.tagline}</p>
      {best > 0 && (
        <p class="bright">
          <Icon name="trophy" /> {best}
        </p>
      )}
      <small>{useStore(hasTouchScreen) ? 'Tap to play' : 'Press Enter to play'}</small>
    </div>
  );
}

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

export const TITLE_PAGES: Readonly<Record<AttractPage, (shown: LoadedGame) => VNode>> = {
  title: Title,
  cast: RollCall,
  scores: BestScores,
  demo: DemoTag,
};
