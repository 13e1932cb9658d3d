// Every record in one file, and that file merged into what is here.
import { is, literal, number, object, record, string, unknown } from 'valibot';
import { findGame } from '../../games/list.ts';
import { notLoaded } from '../notices.ts';
import { DAYS } from './days.ts';
import { counted, type Kind, mergeRecord } from './kind.ts';
import { MAZES } from './mazes.ts';
import { Player } from './player.ts';
import { REACHED } from './reached.ts';
import { SAVES } from './saves.ts';
import { check, type Schema } from './schema.ts';
import { Settings } from '../settings.ts';
import {
  type Envelope,
  isNewer,
  JUNK,
  parseEnvelope,
  readText,
  recordNames,
  unsaved,
  unwrap,
  VERSION,
} from './records.ts';
import { SCORES } from './top-ten.ts';

const APP = 'pocket-pac';
/** Twice what a browser stores, so that no export full of mazes is refused. */
const MOST_MEGABYTES = 10;

/** An object whose fields all have defaults. Those that have been changed here stay; the rest are taken. */
function preferences<Value extends object>(name: string, noun: string, schema: Schema<Value>): Kind<Value> {
  const defaults = check(schema, {})!;
  const isChanged = ([field, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(defaults[field as keyof Value]);
  return {
    names: new RegExp(`^${name}$`),
    describe: () => noun,
    schema,
    merge: (here, offered) => ({
      ...offered,
      ...Object.fromEntries(Object.entries(here ?? {}).filter(isChanged)),
    }),
  };
}

/** Every kind of record, in the order that they are imported. A new kind is one entry here. */
const KINDS: readonly Kind[] = [
  preferences('settings', 'settings', Settings),
  preferences('player', 'player details', Player),
  SCORES,
  SAVES,
  REACHED,
  DAYS,
  MAZES,
];

const Wrapped = object({ version: number(), data: unknown() });
const Header = object({ app: literal(APP), version: number() });
const Backup = object({ version: literal(VERSION), records: record(string(), unknown()) });

/** Records of a newer version or an unknown kind go too, as they are. */
export function exportBackup(now: Date): File {
  const records = recordNames('')
    .filter((name) => !name.startsWith(JUNK))
    .sort()
    .map((name) => [name, parseEnvelope(readText(name))] as const)
    .filter(([, envelope]) => is(Wrapped, envelope));
  const exported = now.toISOString();
  const text = JSON.stringify(
    { app: APP, version: VERSION, exported, records: Object.fromEntries(records) },
    null,
    1,
  );
  return new File([text], `${APP}-${exported.slice(0, 10)}.json`, { type: 'application/json' });
}

export interface Report {
  readonly isComplete: boolean;
  readonly message: string;
}

interface Offer {
  readonly kind: Kind;
  readonly name: string;
  readonly value: unknown;
}

const refuse = (cause: string): Report => ({ isComplete: false, message: `${cause} Nothing was changed.` });

/** Checks the whole file before it changes anything. A record that cannot be read costs that record only. */
export async function importBackup(file: Blob): Promise<Report> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    return refuse(`That file is too large: a backup is at most ${MOST_MEGABYTES} MB.`);
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return refuse('That file could not be read.');
  const backup = parseEnvelope(text);
  if (is(Header, backup) && isNewer(backup))
    return refuse('That backup is from a newer version. Update Pocket Pac, then try again.');
  if (!is(Header, backup) || !is(Backup, backup))
    return refuse('That file is not a Pocket Pac backup, or it is damaged. Choose a file made by Export.');

  const entries = Object.entries(backup.records);
  const checked = await Promise.all(entries.map(checkRecord)).catch(() => undefined);
  if (!checked) return refuse(notLoaded('A game in that backup'));
  const offers = checked.filter((offer) => offer !== undefined);
  const skipped = entries.length - offers.length;
  if (offers.length === 0 && skipped > 0)
    return refuse('That backup holds nothing that this version can read.');

  const unsavedBefore = unsaved.size;
  const taken = mergeOffers(offers);
  // A maze may have been given a record of another name.
  const isStored = unsaved.size <= unsavedBefore && !offers.some(({ name }) => unsaved.get(name));
  const sentences = [
    taken.length > 0
      ? `Imported ${new Intl.ListFormat('en').format(taken)}.`
      : 'That backup holds nothing new.',
    skipped > 0 && `Skipped ${counted(skipped, 'record')} that this version cannot read.`,
    !isStored && 'Not all of it could be saved on this device, so keep the file.',
  ];
  return { isComplete: isStored && skipped === 0, message: sentences.filter(Boolean).join(' ') };
}

async function checkRecord([name, envelope]: [string, unknown]): Promise<Offer | undefined> {
  const kind = KINDS.find(({ names }) => names.test(name));
  const gameId = kind?.names.exec(name)![1];
  if (!kind || (gameId && !findGame(gameId))) return undefined;
  const value = unwrap(envelope as Envelope, kind.schema);
  return value !== undefined && (await kind.isSound?.(value, name)) !== false
    ? { kind, name, value }
    : undefined;
}

/** Says what is new or changed, a phrase for each kind. */
function mergeOffers(offers: readonly Offer[]): string[] {
  const before = new Map(recordNames('').map((name) => [name, readText(name)]));
  for (const kind of KINDS)
    for (const offer of offers) if (offer.kind === kind) mergeRecord(kind, offer.name, offer.value);
  const changed = recordNames('').filter((name) => readText(name) && readText(name) !== before.get(name));
  return KINDS.flatMap((kind) => {
    const count = changed.filter((name) => kind.names.test(name)).length;
    return count > 0 ? kind.describe(count) : [];
  });
}
