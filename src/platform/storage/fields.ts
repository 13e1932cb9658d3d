// Schemas that several kinds of record share.
import { type GenericSchema, check, number, pipe, regex, string } from 'valibot';

export const whole = (least: number, most = 2 ** 31 - 1): GenericSchema<unknown, number> =>
  pipe(
    number(),
    check((value) => Number.isInteger(value) && value >= least && value <= most),
  );

/** Milliseconds since 1970, as far as a Date goes. */
export const Time = whole(0, 8.64e15);
/** The slowest game speed used in a run, in percent. */
export const Speed = whole(1, 999);
export const Initials = pipe(string(), regex(/^[A-Z\d]{0,3}$/));
