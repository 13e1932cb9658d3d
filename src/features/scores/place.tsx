import type { VNode } from 'preact';
import type { Run } from '../../app/run.ts';
import { scoresRevision, topTen } from '../../storage/scores.ts';
import { Icon } from '../../ui/icon.tsx';
import { SpeedMark } from '../../ui/speed-mark.tsx';
import { useStore } from '../../ui/use-store.ts';
import { InitialsField } from './initials-field.tsx';
import { signScore } from './signing.ts';

/** A result's last line: the run's place, and the initials that go with it. */
export default function Place({ run: { id, listing, bestBefore } }: { run: Run }): VNode | null {
  useStore(scoresRevision);
  const ranked = topTen(listing.id);
  const place = ranked.findIndex(({ runId }) => runId === id);
  const entry = ranked[place];
  if (!entry) return null;
  return (
    <div class="signing">
      <p class="bright">
        <Icon name="trophy" />
        {entry.score > bestBefore && place === 0 ? 'New best!' : `No. ${place + 1}`}{' '}
        <SpeedMark speed={entry.speed} />
      </p>
      <InitialsField initials={entry.initials} onChange={(initials) => signScore(listing.id, id, initials)} />
    </div>
  );
}
