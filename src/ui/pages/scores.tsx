import type { VNode } from 'preact';
import { dayOf } from '../../platform/calendar.ts';
import { PLACES, type Ranked, type Score, scoresRevision, topTen } from '../../platform/storage/scores.ts';
import { asShortDate } from '../as-date.ts';
import type { Flow } from '../flow.ts';
import { addStyles } from '../parts/add-styles.ts';
import { Invitation } from '../parts/invitation.tsx';
import { levelNameOf } from '../run.ts';
import styles from '../styles/scores.css?inline';
import { useStore } from '../parts/use-store.ts';

addStyles(styles);

export function useTopTen(gameId: string): Ranked[] {
  useStore(scoresRevision);
  return topTen(gameId);
}

export const dateOf = ({ time }: Score): string => asShortDate(dayOf(new Date(time)));

export function SpeedMark({ speed }: Score): VNode | null {
  return speed === 100 ? null : (
    <small class="speed-mark">
      {speed}%<span class="unseen"> speed</span>
    </small>
  );
}

export function ScoresPage({ flow }: { flow: Flow }): VNode {
  const { listing, game } = useStore(flow.chosen);
  const latest = useStore(flow.run)?.id;
  const ranked = useTopTen(listing.id);
  const levelName = levelNameOf(game);
  return (
    <>
      <h2>{listing.name}</h2>
      {ranked.length === 0 && (
        <Invitation game={game} text="No scores yet. Finish a game to take first place." />
      )}
      <ol class="top-ten" hidden={ranked.length === 0}>
        {Array.from({ length: PLACES }, (_, place) => {
          const entry = ranked[place];
          return (
            <li key={place} aria-current={entry && entry.runId === latest} aria-hidden={!entry}>
              <small>{place + 1}</small>
              <span>{entry?.initials || '---'}</span>
              {entry && (
                <>
                  <small>
                    {dateOf(entry)}
                    {levelName && <span>{` ${levelName} ${entry.level}`}</span>}
                  </small>
                  <b>
                    {entry.score} <SpeedMark {...entry} />
                  </b>
                </>
              )}
            </li>
          );
        })}
      </ol>
      {ranked.some(({ speed }) => speed !== 100) && (
        <small>A percentage is the slowest game speed used in that run.</small>
      )}
    </>
  );
}
