import type { Phone } from './phone.ts';

export type Target = { atMost: number } | { atLeast: number };

export interface Figure {
  /** A game, a maze or a screen. */
  subject: string;
  measure: string;
  value: number;
  unit: string;
  target?: Target;
}

export interface Bench {
  phone: Phone;
  /** The ids of the games to measure. */
  games: string[];
  report: (subject: string, measure: string, value: number, unit: string, target?: Target) => void;
}

export function isMet({ value, target }: Figure) {
  return target && ('atMost' in target ? value <= target.atMost : value >= target.atLeast);
}

const NUMBER = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

export function describe(figure: Figure) {
  const { subject, measure, value, unit, target } = figure;
  const line = `  ${subject.padEnd(24)}${measure.padEnd(34)}${NUMBER.format(value).padStart(11)} ${unit}`;
  if (!target) return line;
  const wanted =
    'atMost' in target ? `<= ${NUMBER.format(target.atMost)}` : `>= ${NUMBER.format(target.atLeast)}`;
  return `${line.padEnd(82)}${wanted.padEnd(14)}${isMet(figure) ? 'met' : 'MISSED'}`;
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1]!;

export const median = (values: number[]) => percentile(values, 0.5);

/** The results of `count` tries, one after another. */
export async function repeat<Result>(count: number, attempt: (turn: number) => Promise<Result> | Result) {
  const results: Result[] = [];
  for (let turn = 0; turn < count; turn++) results.push(await attempt(turn));
  return results;
}
