// How far each game has been played, which is where practice may start.
import { object } from 'valibot';
import type { RecordType } from '../../storage/record-type.ts';
import { mergeRecord, readRecord } from '../../storage/records.ts';
import { whole } from '../../storage/schema.ts';

export const REACHED: RecordType<{ level: number }> = {
  names: /^reached:(\w+)$/,
  noun: 'level record',
  schema: object({ level: whole(1) }),
  merge: (here, offered) => (offered.level > here.level ? offered : here),
};

export const levelReached = (gameId: string): number => readRecord(REACHED, `reached:${gameId}`)?.level ?? 1;

export function reachLevel(gameId: string, level: number): void {
  if (level > 1) mergeRecord(REACHED, `reached:${gameId}`, { level });
}
