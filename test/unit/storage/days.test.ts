import { afterEach, expect, test, vi } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import { game as daily } from '../../../src/games/daily/index.ts';
import { DAY_MS, today } from '../../../src/platform/calendar.ts';
import { fakeStorage, openTab } from '../support/fake-storage.ts';

vi.setConfig({ testTimeout: 30_000 });

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each([
  ['Pacific/Kiritimati', '2027-01-02T10:00Z', '2027-01-03'],
  ['Pacific/Pago_Pago', '2027-01-02T10:59Z', '2027-01-01'],
  ['Asia/Kathmandu', '2027-01-02T18:14:59.999Z', '2027-01-02'],
  ['Asia/Kathmandu', '2027-01-02T18:15Z', '2027-01-03'],
  // A day of 23 hours, and one of 25.
  ['America/New_York', '2027-03-14T05:00Z', '2027-03-14'],
  ['America/New_York', '2027-03-15T03:59Z', '2027-03-14'],
  ['America/New_York', '2027-03-15T04:00Z', '2027-03-15'],
  ['America/New_York', '2027-11-08T04:59Z', '2027-11-07'],
  ['America/New_York', '2027-11-08T05:00Z', '2027-11-08'],
  // A day with no midnight.
  ['America/Sao_Paulo', '2018-11-04T02:59Z', '2018-11-03'],
  ['America/Sao_Paulo', '2018-11-04T03:00Z', '2018-11-04'],
])('in %s at %s it is %s', (zone, moment, date) => {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(moment);
  expect(today()).toBe(Date.parse(date) / DAY_MS);
});

async function openDays() {
  fakeStorage();
  return openTab();
}

test('a streak counts days in a row, and lasts until a whole day is missed', async () => {
  const { recordDay, streakOn } = await openDays();
  for (const day of [7, 9, 10, 11]) recordDay('daily', day, 0);
  expect([6, 7, 8, 9, 11, 12, 13].map((day) => streakOn('daily', day))).toEqual([0, 1, 1, 1, 3, 3, 0]);
});

test.each([
  ['over the date line', 'Pacific/Auckland', '2027-01-03T19:00Z', 2],
  ['over the date line and a day more', 'Pacific/Auckland', '2027-01-04T19:00Z', 0],
  ['to New York, with a whole day there', 'America/New_York', '2027-01-04T06:00Z', 0],
  ['to London overnight', 'Europe/London', '2027-01-03T19:00Z', 2],
])(
  'after two evenings in Los Angeles and a flight %s, the streak is right',
  async (_, zone, landing, streak) => {
    const { noteZone, recordDay, streakOn } = await openDays();
    vi.stubEnv('TZ', 'America/Los_Angeles');
    for (const evening of ['2027-01-02T04:00Z', '2027-01-03T04:00Z']) {
      vi.setSystemTime(evening);
      recordDay('daily', today(), 1);
      noteZone();
    }
    vi.stubEnv('TZ', zone);
    vi.setSystemTime(landing);
    noteZone();
    expect(streakOn('daily', today())).toBe(streak);
    recordDay('daily', today(), 1);
    expect(streakOn('daily', today() + 1)).toBe(streak + 1);
  },
);

test('an import keeps each day’s higher score, and joins two streaks', async () => {
  const there = await openDays();
  for (const [day, score] of [
    [2, 50],
    [3, 10],
    [4, 90],
  ] as const)
    there.recordDay('daily', day, score);
  const file = there.exportBackup(new Date());
  const here = await openDays();
  for (const [day, score] of [
    [1, 5],
    [3, 70],
    [3, 60],
    [4, 20],
  ] as const)
    here.recordDay('daily', day, score);
  expect((await here.importBackup(file)).message).toBe('Imported 2 daily scores.');
  expect([1, 2, 3, 4].map((day) => here.bestOfDay('daily', day))).toEqual([5, 50, 70, 90]);
  expect(here.streakOn('daily', 4)).toBe(4);
});

test('a save keeps its day, whole or when its maze has changed', async () => {
  const { restore, takeSnapshot } = await openDays();
  const game = GameController.start(daily.rules, 1, 2, 20_000);
  const saved = takeSnapshot(game);
  expect(restore(daily, saved)!.state).toEqual(game.state);
  const restarted = restore(daily, { ...saved, maze: 0 })!;
  expect([restarted.state.day, restarted.maze]).toEqual([20_000, game.maze]);
});
