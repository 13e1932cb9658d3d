import { expect, test, vi } from 'vitest';
import sampleStorage from '../../samples/version-1/storage.json';
import { fakeStorage, openTab } from '../support/fake-storage.ts';
import { result, runsIn, SAVE, saveOf, scoresIn } from '../support/records.ts';

// Each tab loads the modules afresh.
vi.setConfig({ testTimeout: 30_000 });

test('past five, the run with the least play goes to the top ten, but never the one played last', async () => {
  fakeStorage();
  const tab = await openTab();
  for (const [time, ticks] of [50, 20, 60, 30, 40, 5].entries())
    tab.writeSave('pocket', saveOf(`run${ticks}`, ticks, time));
  expect([runsIn(tab), scoresIn(tab)]).toEqual([['run5', 'run40', 'run30', 'run60', 'run50'], [20]]);
  tab.writeSave('pocket', saveOf('next', 1, 9));
  expect(scoresIn(tab)).toEqual([20, 5]);
});

test('a sixth save that cannot be stored pushes none out', async () => {
  const disk = fakeStorage();
  const tab = await openTab();
  for (let run = 1; run <= 5; run++) tab.writeSave('pocket', saveOf(`run${run}`, run, run));
  const before = { ...disk.items };
  disk.fill(200);
  tab.writeSave('pocket', saveOf('sixth', 9, 9));
  expect([disk.items, runsIn(tab)[0]]).toEqual([before, 'sixth']);
});

test('of two states of a run the further stays, and the higher score is not lost', async () => {
  fakeStorage();
  const [one, other] = [await openTab(), await openTab()];
  const behind = saveOf('a', 10);
  other.writeSave('pocket', saveOf('a', 50));
  one.writeSave('pocket', behind);
  expect([one.readSave('pocket', 'a')!.state.tick, scoresIn(one)]).toEqual([50, []]);
  one.writeSave('pocket', { ...behind, state: { ...behind.state, score: 70 } });
  expect([one.readSave('pocket', 'a')!.state.tick, scoresIn(one)]).toEqual([50, [70]]);
});

test('a tab that is behind neither brings back a run that has ended, nor ends one that is further', async () => {
  fakeStorage();
  const [one, other] = [await openTab(), await openTab()];
  for (const run of ['ended', 'further']) other.writeSave('pocket', saveOf(run, 50));
  other.endRun('pocket', 'ended', 60, result(60));
  one.writeSave('pocket', saveOf('ended', 55));
  one.endRun('pocket', 'further', 40, result(40));
  expect([runsIn(one), scoresIn(one)]).toEqual([['further'], [60, 40]]);
});

test('a save from the first release is played on in place, even in full storage, beside newer ones', async () => {
  const disk = fakeStorage(sampleStorage);
  const tab = await openTab();
  tab.writeSave('pocket', saveOf('new', 5));
  disk.fill();
  tab.writeSave('pocket', { ...SAVE, state: { ...SAVE.state, tick: SAVE.state.tick + 1 } });
  expect([runsIn(tab), tab.hasUnsaved.get()]).toEqual([[SAVE.runId, 'new'], false]);
  tab.deleteSave('pocket', SAVE.runId);
  expect(runsIn(await openTab())).toEqual(['new']);
});
