import type { Sketch } from '../../../maze/sketch.ts';
import { isSameSketch } from './edits.ts';

/** The sketch after each stroke, and which of them is shown. */
export interface History {
  readonly sketches: readonly Sketch[];
  readonly at: number;
}

const UNDO_STEPS = 100;

export const presentOf = ({ sketches, at }: History): Sketch => sketches[at]!;

/** A stroke that changed nothing is not a step. */
export function record(history: History, sketch: Sketch): History {
  if (isSameSketch(sketch, presentOf(history))) return history;
  const past = history.sketches.slice(0, history.at + 1).slice(-UNDO_STEPS);
  return { sketches: [...past, sketch], at: past.length };
}

/** One step back undoes, and one forward redoes. */
export const travel = (history: History, steps: number): History =>
  history.sketches[history.at + steps] ? { ...history, at: history.at + steps } : history;
