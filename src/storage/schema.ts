// Checks that several types of record share.
import { check, type GenericSchema, number, optional, pipe, regex, safeParse, string } from 'valibot';
import { LARGEST_SEED } from '../maze/random.ts';

export type Schema<Value> = GenericSchema<unknown, Value>;

/** Undefined for data that the schema refuses. */
export function parse<Value>(schema: Schema<Value>, data: unknown): Value | undefined {
  const result = safeParse(schema, data);
  return result.success ? result.output : undefined;
}

export const whole = (least: number, most = 2 ** 31 - 1): Schema<number> =>
  pipe(
    number(),
    check((value) => Number.isInteger(value) && value >= least && value <= most),
  );

/** Milliseconds since 1970, as far as a Date goes. */
export const Time = whole(0, 8.64e15);
/** The slowest game speed used in a run, in percent. */
export const Speed = whole(1, 999);
export const Initials = pipe(string(), regex(/^[A-Z\d]{0,3}$/));
/** What a run began with, so that it can be shared. */
export const Seed = optional(whole(0, LARGEST_SEED));
