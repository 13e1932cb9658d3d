import { describe, expect, test, vi } from 'vitest';
import sampleExport from '../../samples/version-1/export.json?raw';
import laterExport from '../../samples/version-1/export-0.2.json?raw';
import sampleStorage from '../../samples/version-1/storage.json';
import { findGame } from '../../../src/games/list.ts';
import { fakeStorage, openTab, type Tab } from '../support/fake-storage.ts';
import { fileOf, scoresIn } from '../support/records.ts';

// Each tab loads the modules afresh.
vi.setConfig({ testTimeout: 30_000 });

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
      expect(tab.openSave(id, game, tab.listSaves(id)[0]!)?.state, id).toMatchObject({ score, level, lives });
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
      'Imported settings, 3 scores, 1 maze, 5 saved games, and player details.',
    );
    const once = { ...disk.items };
    expect((await tab.importBackup(fileOf(text))).message).toBe('That backup holds nothing new.');
    expect({ ...disk.items }).toEqual(once);
    await expectSample(await openTab());
  });
});

test('the records that came with release 0.2 import, and open in another tab', async () => {
  fakeStorage();
  await (await openTab()).importBackup(fileOf(laterExport));
  const tab = await openTab();
  const [save] = tab.listSaves('craft');
  expect(save).toMatchObject({ seed: 9, target: 3000, owner: 'YOU' });
  expect(tab.openSave('craft', (await findGame('craft')!.load()).game, save!)?.state.score).toBe(2800);
  expect([tab.streakOn('daily', 20_822), tab.listUnreadable('maze:').length]).toEqual([2, 1]);
});
