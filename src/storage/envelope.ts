// A record's text is `{version, data}` as JSON.
import { attempt } from '../platform/attempt.ts';
import { parse, type Schema } from './schema.ts';

export const VERSION = 1;

export interface Envelope {
  readonly version: number;
  readonly data?: unknown;
}

export const wrap = (data: unknown): string => JSON.stringify({ version: VERSION, data });

export const parseEnvelope = (text = ''): Envelope | undefined =>
  attempt(() => JSON.parse(text) as Envelope | null) ?? undefined;

export const isNewer = (envelope: Envelope | undefined): boolean =>
  typeof envelope?.version === 'number' && envelope.version > VERSION;

/** The data in an envelope, if it is of this version and sound. A later version upgrades older data here. */
export function unwrap<Value>(envelope: Envelope | undefined, schema: Schema<Value>): Value | undefined {
  return envelope?.version === VERSION ? parse(schema, envelope.data) : undefined;
}
