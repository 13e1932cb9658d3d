// The little that the first page needs of the scores. The rest is in top-ten.ts.
import { revisionOf } from './atoms.ts';
import { withDefaults } from './schema.ts';
import { readRecord, recordNames } from './records.ts';

/** Changes whenever any game's scores do. */
export const scoresRevision = revisionOf('score:');

const Glance = withDefaults({ score: 0 });

export const bestScore = (gameId: string): number =>
  Math.max(0, ...recordNames(`score:${gameId}:`).map((name) => readRecord(name, Glance)?.score ?? 0));
