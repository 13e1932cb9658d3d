import { expect, test, vi } from 'vitest';
import sampleExport from '../../samples/version-1/export.json?raw';
import sampleStorage from '../../samples/version-1/storage.json';
import { fakeStorage, openTab } from '../support/fake-storage.ts';
import { backupOf, fileOf, result, runsIn, SAVE, saveOf, scoresIn, wrapped } from '../support/records.ts';

// Each tab loads the modules afresh.
vi.setConfig({ testTimeout: 30_000 });

test.each([
  ['an empty file', fileOf(''), 'not a Pocket Pac backup'],
  ['half a backup', fileOf(sampleExport.slice(0, 5000)), 'damaged'],
  ['other JSON', fileOf({ version: 9, records: {} }), 'not a Pocket Pac backup'],
  ['a newer backup', fileOf({ app: 'pocket-pac', version: 2 }), 'newer version'],
  ['an oversized file', new Blob([sampleExport, new Uint8Array(50 * 2 ** 20)]), 'too large'],
])('an import of %s says why, and changes nothing', async (_, file, cause) => {
  const disk = fakeStorage(sampleStorage);
  const { message, isComplete } = await (await openTab()).importBackup(file);
  expect([message, isComplete]).toEqual([expect.stringContaining(cause), false]);
  expect(disk.items).toEqual(sampleStorage);
});

test('what cannot be read is kept apart, and an impossible save does not replace a good one', async () => {
  fakeStorage(sampleStorage);
  const tab = await openTab();
  const lost = { ...SAVE, state: { ...SAVE.state, tick: 99_999, pacman: { ...SAVE.state.pacman, x: 9999 } } };
  const score = { ...result(500), initials: 'NEW' };
  const backup = backupOf({
    'save:pocket': wrapped(lost),
    'score:pocket:a': wrapped(score),
    'score:pocket:b': wrapped({ ...score, initials: '<b>' }),
    'score:pocket:c': { version: 2, data: score },
    'score:chess:d': wrapped(score),
    settings: { version: 2 },
  });
  expect((await tab.importBackup(backup)).message).toBe(
    'Imported 1 score. Set aside 2 damaged records. Kept 3 records that only a later version can read.',
  );
  expect([scoresIn(tab), tab.listSaves('pocket'), tab.settings.get().volume]).toEqual([
    [1480, 500, 312],
    [SAVE],
    60,
  ]);
  expect((await tab.importBackup(backup)).message).toBe('That backup holds nothing new.');
});

test('all that is exported is imported: unsaved, damaged and later records, at three times the quota', async () => {
  const disk = fakeStorage({
    ...sampleStorage,
    'pocket-pac:maze:cut': '{"version":1,"data":{"na',
    'pocket-pac:maze:later': '{"version":2,"data":7}',
    'pocket-pac:stars:1': '{"version":1,"data":3}',
  });
  const tab = await openTab();
  disk.fill();
  for (let copy = 0; copy < 15; copy++) tab.keepMaze({ name: `${copy}`, text: '.'.repeat(2 ** 20) });
  const contents = (of: typeof tab) => [
    of.listKept(),
    of
      .listUnreadable('')
      .map(({ text }) => text)
      .sort(),
  ];
  const [file, before] = [tab.exportBackup(new Date()), contents(tab)];
  fakeStorage();
  const other = await openTab();
  expect((await other.importBackup(file)).message).toContain('16 mazes');
  expect(contents(other)).toEqual(before);
});

test('keeps the settings changed here, and takes the others', async () => {
  fakeStorage();
  const tab = await openTab();
  tab.changeSettings({ volume: 10 });
  await tab.importBackup(fileOf(sampleExport));
  expect(tab.settings.get()).toMatchObject({ volume: 10, padPlace: 'left' });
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
  expect([runsIn(tab), scoresIn(tab)]).toEqual([[], [90]]);
});

test('a later, shorter run is kept beside a long one', async () => {
  fakeStorage();
  const tab = await openTab();
  tab.writeSave('pocket', saveOf('long', 9000));
  await tab.importBackup(backupOf({ 'save:pocket': wrapped(saveOf('short', 180, 2000)) }));
  expect([runsIn(tab), scoresIn(tab)]).toEqual([['short', 'long'], []]);
});

test('a save that has no room among five leaves its score under its owner’s initials', async () => {
  fakeStorage();
  const tab = await openTab();
  tab.player.set({ initials: 'ME', game: '' });
  for (let run = 1; run <= 5; run++) tab.writeSave('pocket', saveOf(`run${run}`, run * 100, run));
  const { message } = await tab.importBackup(
    backupOf({
      player: wrapped({ initials: 'YOU' }),
      'save:pocket:short': wrapped(saveOf('short', 50)),
      'save:pocket:long': wrapped(saveOf('long', 900)),
    }),
  );
  expect(message).toBe(
    'Imported 1 saved game. A game keeps 5 saves, so 2 with the least play ended, each with its score entered.',
  );
  expect(tab.topTen('pocket')).toMatchObject([
    { score: 100, initials: 'ME' },
    { score: 50, initials: 'YOU' },
  ]);
});

test('the message names the scores that left the top ten, and counts those that never entered', async () => {
  fakeStorage();
  const tab = await openTab();
  for (let place = 1; place <= 10; place++)
    tab.recordScore('pocket', `run${place}`, result(place * 10), 'ME');
  const score = (points: number) => wrapped({ ...result(points), initials: '' });
  const records = {
    'score:pocket:a': score(500),
    'score:pocket:b': score(5),
    'score:pocket:run10': score(101),
  };
  expect((await tab.importBackup(backupOf(records))).message).toBe(
    'Imported 2 scores. Left out 1 score below the top ten. Left the top ten: 10 in Pocket (ME).',
  );
  expect(tab.topTen('pocket').slice(0, 2)).toMatchObject([{ initials: '' }, { score: 101, initials: 'ME' }]);
});

test('the message says what storage would not take, for as long as that is so', async () => {
  const disk = fakeStorage();
  const tab = await openTab();
  const maze = (length: number) => wrapped({ name: 'Maze', text: '.'.repeat(length) });
  const backup = backupOf({ 'maze:a': maze(10), 'maze:b': maze(900), 'maze:c': maze(901) });
  const unstored = 'Could not store 2 mazes on this device, so keep the file.';
  disk.fill(500);
  expect(await tab.importBackup(backup)).toEqual({
    isComplete: false,
    message: `Imported 1 maze. ${unstored}`,
  });
  expect((await tab.importBackup(backup)).message).toBe(unstored);
});

test('an import keeps another version beside the one that is here, once', async () => {
  fakeStorage();
  const tab = await openTab();
  const key = tab.keepMaze({ name: 'Mine', text: 'P..' });
  const backup = backupOf({ [key]: wrapped({ name: 'Mine', text: 'P.o' }) });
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

test.each(['the same', 'changed'])(
  'importing %s mazes again takes reads in proportion to their number',
  async (kind) => {
    const readsFor = async (count: number) => {
      const disk = fakeStorage();
      const tab = await openTab();
      const backup = (text: string) =>
        backupOf(
          Object.fromEntries(
            Array.from({ length: count }, (_, at) => [`maze:${at}`, wrapped({ name: `${at}`, text })]),
          ),
        );
      await tab.importBackup(backup('the same'));
      disk.reads = 0;
      await tab.importBackup(backup(kind));
      return disk.reads;
    };
    expect(await readsFor(540)).toBeLessThan(11 * (await readsFor(54)));
  },
);
