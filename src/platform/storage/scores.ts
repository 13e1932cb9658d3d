// The little that the first page needs of the scores. The rest is in top-ten.ts.
import { atom } from 'nanostores';
import { withDefaults } from './schema.ts';
import { readRecord, recordNames, watchRecords } from './records.ts';

/** Changes whenever any game's scores do. */
export const scoresRevision = atom(0);
watchRecords('score:', () => scoresRevision.set(scoresRevision.get() + 1));

const Glance = withDefaults({ score: 0 });

export const bestScore = (gameId: string): number =>
  Math.max(0, ...recordNames(`score:${gameId}:`).map((name) => readRecord(name, Glance)?.score ?? 0));
