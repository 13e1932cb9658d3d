import type { Save } from '../../../src/features/saves/saves.ts';
import sampleStorage from '../../samples/version-1/storage.json';
import type { Tab } from './fake-storage.ts';

export const result = (score: number, time = 1000) => ({ score, level: 1, time, speed: 100 });
export const wrapped = (data: unknown) => ({ version: 1, data });

export const fileOf = (content: unknown) =>
  new Blob([typeof content === 'string' ? content : JSON.stringify(content)]);
export const backupOf = (records: object) => fileOf({ app: 'pocket-pac', version: 1, records });

export const SAVE: Save = JSON.parse(sampleStorage['pocket-pac:save:pocket']).data;

/** A save of Pocket that has scored a point a tick. */
export const saveOf = (runId: string, score: number, time = 1000): Save => ({
  ...SAVE,
  runId,
  time,
  state: { ...SAVE.state, score, tick: score },
});

export const scoresIn = (tab: Tab, gameId = 'pocket') => tab.topTen(gameId).map(({ score }) => score);
export const runsIn = (tab: Tab) => tab.listSaves('pocket').map(({ runId }) => runId);
