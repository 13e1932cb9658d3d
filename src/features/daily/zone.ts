// A flight west over the date line takes a date out of the player's calendar. No streak is broken by that date.
import { object } from 'valibot';
import { today } from '../../platform/calendar.ts';
import { itemNames } from '../../storage/items.ts';
import type { RecordType } from '../../storage/record-type.ts';
import { mergeRecord, readRecord } from '../../storage/records.ts';
import { whole } from '../../storage/schema.ts';

/** With the flight itself, a jump of the clock by this much leaves nothing of a date. */
const DATE_LINE_MINUTES = 12 * 60;

/** The time zone last seen, in minutes ahead of UTC. */
export const ZONE: RecordType<{ minutes: number }> = {
  names: /^zone$/,
  noun: 'time zone record',
  schema: object({ minutes: whole(-24 * 60, 24 * 60) }),
  merge: (_, offered) => offered,
};

export const SKIPPED: RecordType<object> = {
  names: /^skipped:\d{1,7}$/,
  noun: 'skipped date',
  schema: object({}),
  merge: (here) => here,
};

export const wasSkipped = (day: number): boolean => readRecord(SKIPPED, `skipped:${day}`) !== undefined;

/** Call it whenever the date is looked at. It stores nothing for a player with no streak to keep. */
export function noteZone(): void {
  const minutes = -new Date().getTimezoneOffset();
  const before = readRecord(ZONE, 'zone')?.minutes;
  if (before === undefined && itemNames('day:').length === 0) return;
  if (minutes - (before ?? minutes) >= DATE_LINE_MINUTES) mergeRecord(SKIPPED, `skipped:${today() - 1}`, {});
  mergeRecord(ZONE, 'zone', { minutes });
}
