// The runs that have lately ended, so that a tab or a backup that is behind does not bring one back.
import { object } from 'valibot';
import type { RecordType } from '../../storage/record-type.ts';
import { listRecords, readRecord, removeRecord } from '../../storage/records.ts';
import { Time, whole } from '../../storage/schema.ts';

const MOST_ENDINGS = 10;

export const ENDINGS: RecordType<{ tick: number; time: number }> = {
  names: /^ended:(\w+):[\w-]{1,40}$/,
  noun: 'note of a finished game',
  schema: object({ tick: whole(0), time: Time }),
  merge: (here, offered) => (offered.tick > here.tick ? offered : here),
  tidy(gameId) {
    const latestFirst = listRecords(ENDINGS, endingName(gameId, '')).sort(
      ([, one], [, other]) => other.time - one.time,
    );
    for (const [name] of latestFirst.slice(MOST_ENDINGS)) removeRecord(ENDINGS, name);
  },
};

export const endingName = (gameId: string, runId: string): string => `ended:${gameId}:${runId}`;

/** Whether the run was played to an end that lies beyond this tick. */
export const endsAfter = (gameId: string, runId: string, tick: number): boolean =>
  (readRecord(ENDINGS, endingName(gameId, runId))?.tick ?? 0) > tick;
