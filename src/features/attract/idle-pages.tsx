import type { VNode } from 'preact';
import type { SlotProps } from '../../app/feature.ts';
import { dayOf } from '../../platform/calendar.ts';
import { scoresRevision, topTen } from '../../storage/scores.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { asShortDate } from '../../ui/as-date.ts';
import { Cast } from '../../ui/cast.tsx';
import { SpeedMark } from '../../ui/speed-mark.tsx';
import { useStore } from '../../ui/use-store.ts';
import styles from './attract.css?inline';

addStyles(styles);

const SCORES_SHOWN = 5;

function BestScores({ gameId }: { gameId: string }): VNode {
  useStore(scoresRevision);
  const ranked = topTen(gameId);
  return (
    <div class="sheet">
      <h1>Best scores</h1>
      <ol class="ranks">
        {Array.from({ length: SCORES_SHOWN }, (_, place) => ranked[place]).map((entry, place) => (
          <li key={place} style={{ '--place': place }}>
            <small>{place + 1}</small>
            <span>{entry ? entry.initials || asShortDate(dayOf(new Date(entry.time))) : '···'}</span>
            {entry && <SpeedMark speed={entry.speed} />}
            <b>{entry?.score ?? '-'}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

export default function IdlePage({ page, listing, game }: SlotProps['idlePage']): VNode {
  if (page === 'cast') return <Cast game={game} class="sheet" />;
  return page === 'scores' ? <BestScores gameId={listing.id} /> : <h1 class="tag">{listing.name} demo</h1>;
}
