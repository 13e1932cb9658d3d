import { player } from '../../storage/player.ts';
import { writeRecord } from '../../storage/records.ts';
import { scoreName, scoreOf, SCORES } from '../../storage/scores.ts';

export function signScore(gameId: string, runId: string, initials: string): void {
  const score = scoreOf(gameId, runId);
  if (score) writeRecord(SCORES, scoreName(gameId, runId), { ...score, initials });
  player.set({ ...player.get(), initials });
}
