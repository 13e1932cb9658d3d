// Typed records, one to an item, each checked when it is read. docs/storage.md has the format.
import { notify } from '../platform/notices.ts';
import { isNewer, parseEnvelope, unwrap, wrap } from './envelope.ts';
import { type Change, changeItem, itemNames, oncePerBatch, readText, storedText } from './items.ts';
import { type Entry, gameIdIn, isSame, type RecordType } from './record-type.ts';
import { setAside } from './set-aside.ts';

/** The text last seen under each name and its value, so that a record is checked once and keeps its identity. */
const known = new Map<string, { readonly text: string; readonly value: unknown }>();

function valueOf<Value>(type: RecordType<Value>, name: string, text: string | undefined): Value | undefined {
  if (text === undefined) return void known.delete(name);
  if (known.get(name)?.text === text) return known.get(name)!.value as Value | undefined;
  const envelope = parseEnvelope(text);
  const value = unwrap(envelope, type.schema);
  known.set(name, { text, value });
  if (isNewer(envelope)) notify(`A ${type.noun} is from a later version. Update Pocket Pac to use it.`);
  else if (value === undefined) reportDamage(type, name);
  return value;
}

export function reportDamage({ noun }: RecordType, name: string): void {
  notify(`A ${noun} was damaged. Its text is kept under Backup, in Settings.`);
  setAside(name);
}

/** Undefined if the record is missing, from a later version, or damaged. The player is told of the last two. */
export const readRecord = <Value>(type: RecordType<Value>, name: string): Value | undefined =>
  valueOf(type, name, readText(name));

/** In the order of their names. */
export const listRecords = <Value>(type: RecordType<Value>, prefix: string): Entry<Value>[] =>
  itemNames(prefix)
    .filter((name) => type.names.test(name))
    .sort()
    .flatMap((name) => {
      const value = readRecord(type, name);
      return value === undefined ? [] : [[name, value] as const];
    });

/** What this version cannot read is never written over. If it is damaged, it is moved out of the way. */
function mayReplace(type: RecordType, name: string, checked = known.get(name)): boolean {
  const text = storedText(name);
  if (text === undefined || (checked?.text === text && checked.value !== undefined)) return true;
  const envelope = parseEnvelope(text);
  return unwrap(envelope, type.schema) !== undefined || (!isNewer(envelope) && setAside(name));
}

/**
 * For a value that was made from the record as it is now. The value is kept, so it must not change afterwards.
 * It waits for the record `after` to be stored.
 */
export function writeRecord<Value>(
  type: RecordType<Value>,
  name: string,
  value: Value,
  after?: string,
): void {
  const text = wrap(value);
  const replaced = known.get(name);
  known.set(name, { text, value });
  changeItem(name, {
    text,
    after,
    mayReplace: () => mayReplace(type, name, replaced),
    onConflict: (base) => mergeRecord(type, name, value, unwrap(parseEnvelope(base), type.schema)),
    onAdded: () => type.tidy && oncePerBatch(name.split(':', 2).join(), () => type.tidy!(gameIdIn(name))),
  });
}

/** For a value that another tab or phone may have got ahead of. `base` is the value that it was made from. */
export function mergeRecord<Value>(
  type: RecordType<Value>,
  name: string,
  offered: Value,
  base?: Value,
): void {
  const here = readRecord(type, name);
  const merged = here === undefined ? offered : type.merge(here, offered, name, base);
  if (merged !== here && !isSame(merged, here)) writeRecord(type, name, merged);
}

/** The record is gone from view at once. If it has to wait and another tab changes it meanwhile, it stays. */
export function removeRecord(
  type: RecordType,
  name: string,
  wait?: Pick<Change, 'after' | 'onConflict'>,
): void {
  changeItem(name, { ...wait, text: undefined, mayReplace: () => mayReplace(type, name) });
}
