// What the readers of all forms share.
import { LIMITS, type Sketch } from '../sketch.ts';

/** A stretch of the text, and the number of the line that it is on. */
export interface Line {
  readonly text: string;
  readonly number: number;
}

export type Form = 'line drawing' | 'block drawing' | 'letter grid' | 'Berkeley layout' | 'byte array';

export interface ParsedSketch {
  readonly sketch: Sketch;
  readonly form: Form;
}

/** What a reader assumed or skipped, to show the user. */
export interface ReadLog {
  readonly notes: string[];
  /** Text around the maze. */
  readonly ignored: Line[];
}

export function refuse({ number }: Line, why: string): never {
  throw new Error(`Line ${number}: ${why}.`);
}

export function checkSize(width: number, height: number): void {
  if (width > LIMITS.side || height > LIMITS.side)
    throw new Error(`The maze is ${width}x${height} cells. The most is ${LIMITS.side}x${LIMITS.side}.`);
}

/** The commonest of some lengths, or the greatest of those that tie. */
export function commonestOf(lengths: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const length of lengths) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1] || other[0] - one[0])[0]![0];
}

export const countMatches = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
