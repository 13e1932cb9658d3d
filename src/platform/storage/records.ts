// One record to a key, each `{version, data}` and checked when it is read. docs/storage.md has the format.
import { attempt } from '../attempt.ts';
import { hasCrashed } from '../crash.ts';
import { notify } from '../notices.ts';
import { check, type Schema } from './schema.ts';

export const VERSION = 1;
/** Every folder of an origin shares one storage. */
const PREFIX = 'pocket-pac:';
export const JUNK = 'junk:';
const LONGEST_JUNK = 50_000;

export interface Envelope {
  readonly version: number;
  readonly data?: unknown;
}

/** What storage would not take, by name. It stands in until the page closes; null is a removal. */
export const unsaved = new Map<string, string | null>();
/** What this page last stored under each name, which needs no checking before it is replaced. */
const written = new Map<string, string | null>();
const watchers: [prefix: string, onChange: () => void][] = [];
let hasWarned = false;

const storedText = (name: string): string | undefined =>
  attempt(() => localStorage.getItem(PREFIX + name)) ?? undefined;

export const readText = (name: string): string | undefined =>
  unsaved.has(name) ? (unsaved.get(name) ?? undefined) : storedText(name);

export const parseEnvelope = (text = ''): Envelope | undefined =>
  attempt(() => JSON.parse(text) as Envelope | null) ?? undefined;

export const isNewer = (envelope: Envelope | undefined): boolean =>
  typeof envelope?.version === 'number' && envelope.version > VERSION;

/** The data in an envelope, if it is of this version and sound. A later version upgrades older data here. */
export function unwrap<Value>(envelope: Envelope | undefined, schema: Schema<Value>): Value | undefined {
  return envelope?.version === VERSION ? check(schema, envelope.data) : undefined;
}

export function recordNames(prefix: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((name) => name.startsWith(prefix));
}

/** Moves a record out of the way, where a person can still find it. Each name keeps its latest junk. */
export function setAside(name: string): void {
  const text = storedText(name);
  if (text === undefined || hasCrashed()) return;
  const isMoved = attempt(() => {
    localStorage.setItem(PREFIX + JUNK + name, text.slice(0, LONGEST_JUNK));
    localStorage.removeItem(PREFIX + name);
    return true;
  });
  if (isMoved) announce(name);
}

/** Undefined if the record is missing, from a newer version, or junk, which it sets aside. */
export function readRecord<Value>(name: string, schema: Schema<Value>): Value | undefined {
  const envelope = parseEnvelope(readText(name));
  const value = unwrap(envelope, schema);
  if (value === undefined && !isNewer(envelope) && !unsaved.has(name)) setAside(name);
  return value;
}

/** Writes at once; `undefined` removes. It never replaces what this version cannot read. */
export function writeRecord<Value>(name: string, schema: Schema<Value>, data: Value | undefined): void {
  // After an unexpected error nothing in memory can be trusted.
  if (hasCrashed()) return;
  const text = data === undefined ? null : JSON.stringify({ version: VERSION, data });
  unsaved.delete(name);
  const isFree =
    storedText(name) === written.get(name) ||
    readRecord(name, schema) !== undefined ||
    storedText(name) === undefined;
  const isStored =
    isFree &&
    attempt(() => {
      if (text) localStorage.setItem(PREFIX + name, text);
      else localStorage.removeItem(PREFIX + name);
      return true;
    });
  if (isStored) written.set(name, text);
  else {
    unsaved.set(name, text);
    const isNewerThere = isNewer(parseEnvelope(storedText(name)));
    if (!hasWarned)
      notify(
        `Cannot save: ${isNewerThere ? 'a newer version’s data is here' : 'storage is blocked or full'}.`,
      );
    hasWarned = true;
  }
  announce(name);
}

/** Tells of changes, in this tab or another, to the records whose names start with `prefix`. */
export function watchRecords(prefix: string, onChange: () => void): void {
  watchers.push([prefix, onChange]);
}

/** With no name, any record may have changed. */
function announce(name?: string): void {
  for (const [prefix, onChange] of watchers) if (name?.startsWith(prefix) ?? true) onChange();
}

addEventListener('storage', ({ key }) => {
  if (key?.startsWith(PREFIX) ?? true) announce(key?.slice(PREFIX.length));
});
// A page in the back-forward cache hears no storage events.
addEventListener('pageshow', ({ persisted }) => persisted && announce());
