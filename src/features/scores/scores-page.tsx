import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AppProps } from '../../app/feature.ts';
import { levelNameOf } from '../../app/loaded-game.ts';
import { Slot } from '../../app/slot.tsx';
import { runOf, shownGame } from '../../app/state.ts';
import { dayOf } from '../../platform/calendar.ts';
import { type Ranked, scoresRevision, topTen } from '../../storage/scores.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { asShortDate } from '../../ui/as-date.ts';
import { Invitation } from '../../ui/invitation.tsx';
import { SpeedMark } from '../../ui/speed-mark.tsx';
import { useStore } from '../../ui/use-store.ts';
import { InitialsField } from './initials-field.tsx';
import { signScore } from './signing.ts';
import styles from './scores.css?inline';

addStyles(styles);

/** A tap on a score opens its row, to sign it or share it. */
export default function ScoresPage({ app }: AppProps): VNode {
  const { listing, game } = shownGame(app.state);
  useStore(scoresRevision);
  const ranked = topTen(listing.id);
  const [opened, setOpened] = useState(runOf(app.state)?.id);
  const levelName = levelNameOf(game);
  const row = (entry: Ranked, place: number): VNode => {
    const { runId, initials, level, score, speed, time } = entry;
    return (
      <li key={runId}>
        <button
          aria-expanded={runId === opened}
          onClick={() => setOpened(runId === opened ? undefined : runId)}
        >
          <small>{place + 1}</small>
          <span>{initials || '---'}</span>
          <small>
            {asShortDate(dayOf(new Date(time)))}
            {levelName && <span>{` ${levelName} ${level}`}</span>}
          </small>
          <b>
            {score} <SpeedMark speed={speed} />
          </b>
        </button>
        {runId === opened && (
          <div class="signing">
            <InitialsField initials={initials} onChange={(signed) => signScore(listing.id, runId, signed)} />
            <Slot name="scoreKeys" app={app} listing={listing} game={game} score={entry} />
          </div>
        )}
      </li>
    );
  };
  return (
    <>
      <h2>{listing.name}</h2>
      {ranked.length === 0 ? (
        <Invitation game={game} text="No scores yet. Finish a game to take first place." />
      ) : (
        <>
          <ol class="top-ten">{ranked.map(row)}</ol>
          <small>
            Tap a score to sign it or share it.
            {ranked.some(({ speed }) => speed !== 100) &&
              ' A percentage is the slowest game speed used in that run.'}
          </small>
        </>
      )}
    </>
  );
}
