import { afterEach, expect, test, vi } from 'vitest';
import { DAY_MS } from '../../../src/platform/calendar.ts';
import { asDate, asShortDate } from '../../../src/ui/as-date.ts';

afterEach(() => void vi.useRealTimers());

test.each([
  ['2027-01-02', '2 Jan 2027', '2 Jan'],
  ['2027-09-30', '30 Sep 2027', '30 Sep'],
  ['2026-12-10', '10 Dec 2026', '10 Dec 2026'],
  ['1970-01-01', '1 Jan 1970', '1 Jan 1970'],
])('%s is written %s, or in 2027 %s', (date, long, short) => {
  vi.setSystemTime(new Date(2027, 5, 15));
  const day = Date.parse(date) / DAY_MS;
  expect([asDate(day), asShortDate(day)]).toEqual([long, short]);
});
