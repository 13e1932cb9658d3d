import { describe, expect, test, vi } from 'vitest';
import sampleExport from '../../samples/version-1/export.json?raw';
import sampleStorage from '../../samples/version-1/storage.json';
import { findGame } from '../../../src/games/list.ts';
import type { Save } from '../../../src/platform/storage/saves.ts';
import { fakeStorage, openTab } from '../support/fake-storage.ts';

// Each tab loads the modules afresh.
vi.setConfig({ testTimeout: 30_000 });

type Tab = Awaited<ReturnType<typeof openTab>>;

const result = (score: number, time = 1000) => ({ score, level: 1, time, speed: 100 });
const scoresIn = (tab: Tab, gameId = 'pocket') => tab.topTen(gameId).map(({ score }) => score);
const fileOf = (content: unknown) =>
  new Blob([typeof content === 'string' ? content : JSON.stringify(content)]);
const backupOf = (records: object) => fileOf({ app: 'pocket-pac', version: 1, records });

const SAVE: Save = JSON.parse(sampleStorage['pocket-pac:save:pocket']).data;
const saveOf = (runId: string, score: number, time = 1000) => ({
  ...SAVE,
  runId,
  time,
  state: { ...SAVE.state, score, tick: score },
});

describe('the samples of version 1', () => {
  async function expectSample(tab: Tab) {
    expect(tab.settings.get()).toMatchObject({ padPlace: 'left', volume: 60, keys: { left: { name: 'J' } } });
    expect(tab.player.get()).toEqual({ initials: 'PAC', game: 'rescue' });
    expect(tab.topTen('pocket')).toMatchObject([
      { score: 1480, level: 6, initials: 'PAC', speed: 100, time: Date.UTC(2026, 11, 29, 12) },
      { score: 312, speed: 70 },
    ]);
    expect(scoresIn(tab, 'rescue')).toEqual([9120]);
    expect(tab.listKept()).toMatchObject([[expect.any(String), { name: 'Ring' }]]);
    for (const [id, score, level, lives] of [
      ['pocket', 317, 2, 3],
      ['beans', 530, 1, 1],
      ['craft', 2800, 1, 4],
      ['rescue', 18_100, 5, 3],
      ['closeup', 700, 1, 3],
    ] as const) {
      const { game } = await findGame(id)!.load();
      expect(tab.openSave(id, game)?.controller.state, id).toMatchObject({ score, level, lives });
    }
  }

  test('storage opens, and reading changes none of it', async () => {
    const disk = fakeStorage(sampleStorage);
    await expectSample(await openTab());
    expect({ ...disk.items }).toEqual(sampleStorage);
  });

  test.each([
    ['as it was written', sampleExport],
    ['with a BOM and CRLF', `\uFEFF${sampleExport.replaceAll('\n', '\r\n')}`],
  ])('the export imports %s, and a second time adds nothing', async (_, text) => {
    const disk = fakeStorage();
    const tab = await openTab();
    expect((await tab.importBackup(fileOf(text))).message).toBe(
      'Imported settings, player details, 3 scores, 5 saved games, and 1 maze.',
    );
    const once = { ...disk.items };
    expect((await tab.importBackup(fileOf(text))).message).toBe('That backup holds nothing new.');
    expect({ ...disk.items }).toEqual(once);
    await expectSample(await openTab());
  });
});

describe('records', () => {
  test.each([
    '',
    '{',
    'null',
    '[]',
    '7',
    '{"version":1}',
    '{"version":0,"data":{}}',
    '{"version":1,"data":{"score":1e99}}',
  ])('the junk %j costs one record, and is set aside', async (junk) => {
    const disk = fakeStorage({
      ...sampleStorage,
      'pocket-pac:score:pocket:x': junk,
      'pocket-pac:save:pocket': junk,
    });
    const tab = await openTab();
    tab.writeSave('pocket', SAVE);
    expect(scoresIn(tab)).toEqual([1480, 312]);
    expect(disk.items['pocket-pac:junk:score:pocket:x']).toBe(junk);
    expect(disk.items['pocket-pac:junk:save:pocket']).toBe(junk);
    expect((await openTab()).readSave('pocket')).toEqual(SAVE);
  });

  test('junk that cannot be moved is not overwritten, and junk that can is bounded', async () => {
    const disk = fakeStorage({ 'pocket-pac:settings': 'x'.repeat(60_000) });
    disk.isFull = true;
    (await openTab()).changeSettings({ muted: true });
    expect(disk.items['pocket-pac:settings']).toHaveLength(60_000);
    disk.isFull = false;
    await openTab();
    expect({ ...disk.items }).toEqual({ 'pocket-pac:junk:settings': 'x'.repeat(50_000) });
  });

  test("a newer version's records and other apps' keys are left untouched, and the visit goes on", async () => {
    const newer = '{"version":2,"data":"anything"}';
    const items = {
      'pocket-pac:settings': newer,
      'pocket-pac:save:pocket': newer,
      'pocket-pac:score:pocket:x': newer,
      settings: '{',
    };
    const disk = fakeStorage(items);
    const tab = await openTab();
    tab.changeSettings({ muted: true });
    tab.writeSave('pocket', SAVE);
    expect([tab.settings.get().muted, tab.readSave('pocket'), scoresIn(tab)]).toEqual([true, SAVE, []]);
    tab.endSave('pocket', SAVE.runId, 9999);
    expect({ ...disk.items }).toEqual(items);
    expect(tab.notice.get()).toContain('newer version');
  });

  test('full storage says so once, keeps what it had, and the visit can still be exported', async () => {
    const disk = fakeStorage(sampleStorage);
    disk.isFull = true;
    const tab = await openTab();
    tab.recordScore('pocket', 'a', result(5));
    expect(tab.notice.get()).toContain('Cannot save');
    tab.notice.set('');
    tab.recordScore('pocket', 'b', result(6));
    expect([tab.notice.get(), scoresIn(tab)]).toEqual(['', [1480, 312, 6, 5]]);
    expect({ ...disk.items }).toEqual(sampleStorage);
    expect(await tab.exportBackup(new Date()).text()).toContain('score:pocket:b');
  });

  test('nothing is written after a crash', async () => {
    const disk = fakeStorage(sampleStorage);
    const tab = await openTab();
    tab.crash();
    tab.writeSave('pocket', saveOf('other', 1));
    tab.endSave('pocket', SAVE.runId, 0);
    expect({ ...disk.items }).toEqual(sampleStorage);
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

  test('a save that is replaced, by another run or by a tab that is behind, leaves its score', async () => {
    fakeStorage();
    const tab = await openTab();
    for (const save of [saveOf('a', 10), saveOf('a', 20), saveOf('b', 40)]) tab.writeSave('pocket', save);
    expect(scoresIn(tab)).toEqual([20]);
    tab.writeSave('pocket', saveOf('b', 30));
    expect(scoresIn(tab)).toEqual([40, 20]);
  });

  test('initials are capitals and digits', async () => {
    const { toInitials } = await openTab();
    expect(['éa1z', '<b>', ' 😀'].map(toInitials)).toEqual(['EA1', 'B', '']);
  });
});

describe('an import', () => {
  const wrapped = (data: unknown) => ({ version: 1, data });

  test.each([
    ['an empty file', fileOf(''), 'not a Pocket Pac backup'],
    ['half a backup', fileOf(sampleExport.slice(0, 5000)), 'damaged'],
    ['other JSON', fileOf({ version: 9, records: {} }), 'not a Pocket Pac backup'],
    ['a newer backup', fileOf({ app: 'pocket-pac', version: 2 }), 'newer version'],
    ['an oversized file', fileOf(sampleExport + ' '.repeat(10 * 2 ** 20)), 'too large'],
    [
      'only junk',
      backupOf({ 'score:pocket:a': null, 'junk:settings': wrapped({}) }),
      'nothing that this version',
    ],
  ])('of %s says why, and changes nothing', async (_, file, cause) => {
    const disk = fakeStorage(sampleStorage);
    const { message, isComplete } = await (await openTab()).importBackup(file);
    expect([message, isComplete]).toEqual([expect.stringContaining(cause), false]);
    expect({ ...disk.items }).toEqual(sampleStorage);
  });

  test('skips what it cannot read, and an impossible save does not replace a good one', async () => {
    fakeStorage(sampleStorage);
    const tab = await openTab();
    const lost = {
      ...SAVE,
      runId: 'lost',
      time: SAVE.time + 1,
      state: { ...SAVE.state, pacman: { ...SAVE.state.pacman, x: 9999 } },
    };
    const score = { ...result(500), initials: 'NEW' };
    const { message } = await tab.importBackup(
      backupOf({
        'save:pocket': wrapped(lost),
        'score:pocket:a': wrapped(score),
        'score:pocket:b': wrapped({ ...score, initials: '<b>' }),
        'score:pocket:c': { version: 2, data: score },
        'score:chess:d': wrapped(score),
      }),
    );
    expect(message).toBe('Imported 1 score. Skipped 4 records that this version cannot read.');
    expect([scoresIn(tab), tab.readSave('pocket')]).toEqual([[1480, 500, 312], SAVE]);
  });

  test('keeps the settings changed here, and takes the others', async () => {
    fakeStorage();
    const tab = await openTab();
    tab.changeSettings({ volume: 10 });
    await tab.importBackup(fileOf(sampleExport));
    expect(tab.settings.get()).toMatchObject({ volume: 10, padPlace: 'left' });
  });

  test.each([
    [500, 'here', [20]],
    [2000, 'there', [10]],
  ])('keeps the later of two runs, and the score of the other', async (time, kept, scores) => {
    fakeStorage();
    const tab = await openTab();
    tab.writeSave('pocket', saveOf('here', 10));
    await tab.importBackup(backupOf({ 'save:pocket': wrapped(saveOf('there', 20, time)) }));
    expect([tab.readSave('pocket')!.runId, scoresIn(tab)]).toEqual([kept, scores]);
  });

  test('keeps the higher level reached in each game', async () => {
    const reached = (level: number) => ({ version: 1, data: { level } });
    const disk = fakeStorage({
      'pocket-pac:reached:pocket': JSON.stringify(reached(4)),
      'pocket-pac:reached:rescue': JSON.stringify(reached(2)),
    });
    const tab = await openTab();
    const records = { 'reached:pocket': reached(3), 'reached:rescue': reached(5) };
    const report = await tab.importBackup(fileOf(JSON.stringify({ app: 'pocket-pac', version: 1, records })));
    expect(report.message).toContain('1 level record');
    expect({ ...disk.items }).toEqual({
      'pocket-pac:reached:pocket': JSON.stringify(reached(4)),
      'pocket-pac:reached:rescue': JSON.stringify(reached(5)),
    });
  });

  test('does not bring back a run that has ended since', async () => {
    fakeStorage();
    const tab = await openTab();
    tab.recordScore('pocket', 'a', result(90, 2000));
    await tab.importBackup(backupOf({ 'save:pocket': wrapped(saveOf('a', 20)) }));
    expect([tab.readSave('pocket'), scoresIn(tab)]).toEqual([undefined, [90]]);
  });

  test('into full storage says to keep the file', async () => {
    fakeStorage().isFull = true;
    const { message } = await (await openTab()).importBackup(fileOf(sampleExport));
    expect(message).toContain('keep the file');
  });
});

describe('mazes', () => {
  const mazeRecord = (name: string, text: string) => ({ version: 1, data: { name, text } });

  test('an import keeps another version beside the one that is here, once', async () => {
    fakeStorage();
    const tab = await openTab();
    const key = tab.keepMaze({ name: 'Mine', text: 'P..' });
    const backup = backupOf({ [key]: mazeRecord('Mine', 'P.o') });
    expect((await tab.importBackup(backup)).message).toBe('Imported 1 maze.');
    expect((await tab.importBackup(backup)).message).toBe('That backup holds nothing new.');
    expect(tab.readKept(key)?.text).toBe('P..');
    expect(
      tab
        .listKept()
        .map(([, { text }]) => text)
        .sort(),
    ).toEqual(['P..', 'P.o']);
  });

  test('an export of 60 of the largest can be imported', async () => {
    fakeStorage();
    const tab = await openTab();
    for (let copy = 0; copy < 60; copy++)
      tab.writeKept(`maze:${copy}`, { name: 'Vast', text: `${'.'.repeat(257)}\n`.repeat(257) });
    const file = tab.exportBackup(new Date());
    fakeStorage();
    expect((await (await openTab()).importBackup(file)).message).toBe('Imported 60 mazes.');
  });
});
