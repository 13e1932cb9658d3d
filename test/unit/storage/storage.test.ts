import { describe, expect, onTestFinished, test, vi } from 'vitest';
import sampleStorage from '../../samples/version-1/storage.json';
import { fakeStorage, openTab } from '../support/fake-storage.ts';
import { result, SAVE, saveOf, scoresIn } from '../support/records.ts';

// Each tab loads the modules afresh.
vi.setConfig({ testTimeout: 30_000 });

describe('what cannot be read', () => {
  test.each([
    '',
    '{',
    'null',
    '[]',
    '7',
    '{"version":1}',
    '{"version":0,"data":{}}',
    '{"version":1,"data":{"score":1e99}}',
  ])('the junk %j costs one record, and is set aside with a word', async (junk) => {
    const disk = fakeStorage({ ...sampleStorage, 'pocket-pac:score:pocket:x': junk });
    const tab = await openTab();
    expect(scoresIn(tab)).toEqual([1480, 312]);
    expect(tab.notice.get()).toContain('A score was damaged');
    expect(disk.items).toEqual({ ...sampleStorage, 'pocket-pac:junk:score:pocket:x': junk });
  });

  test('a damaged maze is kept whole and listed, beside an earlier one of its name', async () => {
    const text = `{"version":1,"data":{"name":"Vast","text":"${'#'.repeat(70_000)}`;
    fakeStorage({ 'pocket-pac:maze:a': text, 'pocket-pac:junk:maze:a': 'older' });
    const tab = await openTab();
    expect(tab.listKept()).toEqual([]);
    expect(tab.listUnreadable('maze:')).toMatchObject([
      { text: 'older' },
      { text, noun: 'maze', isFromLaterVersion: false },
    ]);
  });

  test('junk that cannot be moved is not overwritten until it can', async () => {
    const disk = fakeStorage({ 'pocket-pac:settings': 'junk' });
    disk.fill();
    const tab = await openTab();
    tab.changeSettings({ muted: true });
    expect(disk.items).toEqual({ 'pocket-pac:settings': 'junk' });
    disk.fill(1000);
    tab.hear();
    expect(disk.items['pocket-pac:junk:settings']).toBe('junk');
    expect((await openTab()).settings.get().muted).toBe(true);
  });

  test("a later version's records and other apps' keys are left untouched, and the visit goes on", async () => {
    const newer = '{"version":2,"data":"anything"}';
    const items = { 'pocket-pac:settings': newer, 'pocket-pac:maze:a': newer, settings: '{' };
    const disk = fakeStorage(items);
    const tab = await openTab();
    tab.changeSettings({ muted: true });
    expect([tab.settings.get().muted, tab.listKept(), tab.hasUnsaved.get()]).toEqual([true, [], true]);
    expect(tab.notice.get()).toContain('A maze is from a later version');
    expect(disk.items).toEqual(items);

    const [maze, settings] = tab.listUnreadable('');
    expect(maze).toMatchObject({ text: newer, isFromLaterVersion: true });
    tab.deleteUnreadable(settings!);
    expect([tab.hasUnsaved.get(), (await openTab()).settings.get().muted]).toEqual([false, true]);
  });
});

describe('full storage', () => {
  async function openWithTenScores() {
    const disk = fakeStorage();
    const tab = await openTab();
    for (let score = 1; score <= 10; score++) tab.recordScore('pocket', `run${score}`, result(score));
    return { disk, tab };
  }

  test('keeps the tenth score until a new best is stored, which is as soon as a maze makes room', async () => {
    const { disk, tab } = await openWithTenScores();
    const maze = tab.keepMaze({ name: 'Large', text: '.'.repeat(500) });
    const before = { ...disk.items };
    disk.fill();
    tab.recordScore('pocket', 'best', result(99));
    expect([disk.items, scoresIn(tab)[0], tab.hasUnsaved.get()]).toEqual([before, 99, true]);
    expect(await tab.exportBackup(new Date()).text()).toContain('score:pocket:best');

    tab.deleteKept(maze);
    expect(tab.hasUnsaved.get()).toBe(false);
    expect(scoresIn(await openTab())).toEqual([99, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
    expect(Object.keys(disk.items)).toHaveLength(10);
  });

  test('does not wait for room for a score that has no place', async () => {
    const { disk, tab } = await openWithTenScores();
    disk.fill();
    tab.recordScore('pocket', 'late', result(1, 2000));
    expect(tab.hasUnsaved.get()).toBe(false);
  });

  test('keeps the save of a run that has ended until its score is stored', async () => {
    const disk = fakeStorage();
    const tab = await openTab();
    tab.writeSave('pocket', saveOf('a', 10));
    disk.fill();
    tab.endRun('pocket', 'a', 20, result(20));
    expect([tab.listSaves('pocket'), scoresIn(tab)]).toEqual([[], [20]]);
    expect((await openTab()).listSaves('pocket')).toHaveLength(1);
    disk.fill(150);
    tab.hear();
    const next = await openTab();
    expect([next.listSaves('pocket'), scoresIn(next), tab.hasUnsaved.get()]).toEqual([[], [20], false]);
  });

  test('is tried again with no event at all', async () => {
    const disk = fakeStorage();
    const tab = await openTab();
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    disk.fill();
    tab.recordScore('pocket', 'a', result(5));
    vi.advanceTimersByTime(60_000);
    disk.fill(1000);
    vi.advanceTimersByTime(5000);
    expect([Object.keys(disk.items), vi.getTimerCount()]).toEqual([['pocket-pac:score:pocket:a'], 0]);
  });

  test('a late write keeps what another tab has written meanwhile', async () => {
    const disk = fakeStorage();
    const [one, other] = [await openTab(), await openTab()];
    one.changeSettings({ volume: 30 });
    disk.fill();
    one.changeSettings({ volume: 100 });
    disk.fill(1000);
    other.changeSettings({ muted: true });
    one.hear();
    expect((await openTab()).settings.get()).toMatchObject({ volume: 100, muted: true });
  });
});

test('nothing is written after a crash', async () => {
  const disk = fakeStorage(sampleStorage);
  const tab = await openTab();
  tab.crash();
  tab.writeSave('pocket', saveOf('other', 1));
  tab.endRun('pocket', SAVE.runId, 99_999, result(1));
  expect(disk.items).toEqual(sampleStorage);
});

test("two tabs keep each other's settings and scores, and only the best ten", async () => {
  const disk = fakeStorage();
  const [one, other] = [await openTab(), await openTab()];
  one.changeSettings({ volume: 30 });
  other.changeSettings({ muted: true });
  for (let score = 1; score <= 14; score++)
    (score % 2 ? one : other).recordScore('pocket', `run${score}`, result(score));
  const third = await openTab();
  expect(third.settings.get()).toMatchObject({ volume: 30, muted: true });
  expect(scoresIn(third)).toEqual([14, 13, 12, 11, 10, 9, 8, 7, 6, 5]);
  expect(Object.keys(disk.items)).toHaveLength(11);
});

test('a run has one place, with its best score', async () => {
  fakeStorage();
  const tab = await openTab();
  for (const score of [20, 50, 30]) tab.recordScore('pocket', 'a', result(score));
  expect(scoresIn(tab)).toEqual([50]);
});

test('initials are capitals and digits', async () => {
  const { toInitials } = await openTab();
  expect(['éa1z', '<b>', ' 😀'].map(toInitials)).toEqual(['EA1', 'B', '']);
});

describe('a maze that is open in two tabs', () => {
  const FIRST = { name: 'Mine', text: 'P..' };

  async function changeInBoth(there: object, here: object) {
    fakeStorage();
    const [one, other] = [await openTab(), await openTab()];
    const key = one.keepMaze(FIRST);
    other.changeKept(key, FIRST, there);
    one.changeKept(key, FIRST, here);
    return { maze: one.readKept(key), all: one.listKept().map(([, { text }]) => text) };
  }

  test('takes the name from one and the walls from the other', async () => {
    const { maze, all } = await changeInBoth({ name: 'Ours' }, { text: 'P#.' });
    expect([maze, all.length]).toEqual([{ name: 'Ours', text: 'P#.' }, 1]);
  });

  test('keeps both sets of walls', async () => {
    const { maze, all } = await changeInBoth({ text: 'P.#' }, { text: 'P#.' });
    expect([maze?.text, all.toSorted()]).toEqual(['P.#', ['P#.', 'P.#']]);
  });
});
