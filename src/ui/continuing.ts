// Which save Continue takes, and how it is played on.
import { today } from '../platform/calendar.ts';
import { listSaves, type Save } from '../platform/storage/saves.ts';
import { linkedTarget } from './challenge-link.ts';
import type { Setup } from './run.ts';

/** The one played last, or the last go at the link's challenge. Another day's daily game is only listed. */
export function saveToContinue(gameId: string): Save | undefined {
  const current = listSaves(gameId).filter(({ state: { day = today() } }) => day === today());
  return current.find(({ seed }) => linkedTarget(seed) !== undefined) ?? current[0];
}

export const setupOf = ({ seed, target }: Save): Setup => ({ seed, target: linkedTarget(seed) ?? target });
