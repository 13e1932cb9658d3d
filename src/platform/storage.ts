import { atom, type WritableAtom } from 'nanostores';
import { type GenericSchema, literal, object, parse } from 'valibot';

/** Every folder of an origin shares one storage. */
const PREFIX = 'pocket-pac:';
const VERSION = 1;

/** A value that is kept between visits. The game plays on without it where storage is blocked or spoilt. */
export function storedAtom<Value>(
  name: string,
  schema: GenericSchema<Value>,
  initial: Value,
): WritableAtom<Value> {
  const stored = atom(initial);
  try {
    const record = object({ version: literal(VERSION), data: schema });
    stored.set(parse(record, JSON.parse(localStorage.getItem(PREFIX + name) ?? '')).data);
  } catch {
    // Nothing usable is stored, so the initial value stands.
  }
  stored.listen((data) => {
    try {
      localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, data }));
    } catch {
      // The value lasts until the page is closed.
    }
  });
  return stored;
}
