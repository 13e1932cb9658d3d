// A daily game's best score on each day played, from which its streak follows.
import { object } from 'valibot';
import type { RecordType } from '../../storage/record-type.ts';
import { mergeRecord } from '../../storage/records.ts';
import { whole } from '../../storage/schema.ts';

export const DAYS: RecordType<{ score: number }> = {
  names: /^day:(\w+):\d{1,7}$/,
  noun: 'daily score',
  schema: object({ score: whole(0) }),
  merge: (here, offered) => (offered.score > here.score ? offered : here),
};

export const dayName = (gameId: string, day: number): string => `day:${gameId}:${day}`;

export function recordDay(gameId: string, day: number, score: number): void {
  mergeRecord(DAYS, dayName(gameId, day), { score });
}
