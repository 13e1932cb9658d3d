// Records as atoms, which follow what is stored in this tab or any other.
import { atom, type ReadableAtom, type WritableAtom } from 'nanostores';
import { readRecord, watchRecords, writeRecord } from './records.ts';
import { check, type Schema } from './schema.ts';

/** Changes whenever a record does whose name starts with `prefix`. */
export function revisionOf(prefix: string): ReadableAtom<number> {
  const revision = atom(0);
  watchRecords(prefix, () => revision.set(revision.get() + 1));
  return revision;
}

/** An object with defaults that is kept between visits. Setting it writes only the fields that changed over what is stored. */
export function storedAtom<Value extends object>(name: string, schema: Schema<Value>): WritableAtom<Value> {
  const defaults = check(schema, {})!;
  const read = (): Value => readRecord(name, schema) ?? defaults;
  const stored = atom(read());
  const show = stored.set.bind(stored);
  watchRecords(name, () => show(read()));
  stored.set = (next): void => {
    const changes = Object.entries(next).filter(
      ([field, value]) => value !== stored.get()[field as keyof Value],
    );
    if (changes.length > 0) writeRecord(name, schema, { ...read(), ...Object.fromEntries(changes) });
  };
  return stored;
}
