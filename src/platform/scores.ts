import { array, type InferOutput, number, object, record, string } from 'valibot';
import { storedAtom } from './storage.ts';

const KEPT = 10;

const Score = object({ score: number(), level: number(), time: number() });
export type Score = InferOutput<typeof Score>;

/** Each game's best results, best first. */
export const scores = storedAtom('scores', record(string(), array(Score)), {});

export const bestScore = (gameId: string): number => scores.get()[gameId]?.[0]?.score ?? 0;

export function recordScore(gameId: string, result: Score): void {
  if (result.score === 0) return;
  const ranked = [...(scores.get()[gameId] ?? []), result].toSorted((a, b) => b.score - a.score);
  scores.set({ ...scores.get(), [gameId]: ranked.slice(0, KEPT) });
}
