// Records as atoms, which follow what is stored in this tab or any other.
import { atom, type ReadableAtom, type WritableAtom } from 'nanostores';
import { watchItems } from './items.ts';
import { isSame, mergeFields, type RecordType } from './record-type.ts';
import { readRecord, writeRecord } from './records.ts';
import { parse, type Schema } from './schema.ts';

/** Changes whenever a record does whose name starts with `prefix`. */
export function revisionOf(prefix: string): ReadableAtom<number> {
  const revision = atom(0);
  watchItems(prefix, () => revision.set(revision.get() + 1));
  return revision;
}

/** One record whose fields all have defaults. */
export interface Preferences<Value> extends RecordType<Value> {
  readonly name: string;
  readonly defaults: Value;
}

export function preferences<Value extends object>(
  name: string,
  noun: string,
  schema: Schema<Value>,
): Preferences<Value> {
  const defaults = parse(schema, {})!;
  return {
    name,
    names: new RegExp(`^${name}$`),
    noun,
    schema,
    defaults,
    merge: (here, offered, _, base = defaults) => mergeFields(here, offered, base),
  };
}

/** Setting it writes only the fields that changed over what is stored. */
export function storedAtom<Value extends object>(type: Preferences<Value>): WritableAtom<Value> {
  const read = (): Value => readRecord(type, type.name) ?? type.defaults;
  const stored = atom(read());
  const show = stored.set.bind(stored);
  watchItems(type.name, () => show(read()));
  stored.set = (next): void => {
    const merged = mergeFields(next, read(), stored.get());
    if (!isSame(merged, read())) writeRecord(type, type.name, merged);
  };
  return stored;
}
