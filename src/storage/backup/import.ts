// A backup file merged into what is here.
import { array, is, literal, number, object, optional, record, string, unknown } from 'valibot';
import { notLoaded } from '../../platform/notices.ts';
import { type Envelope, isNewer, parseEnvelope, unwrap, VERSION } from '../envelope.ts';
import { inBatch, itemNames, readText } from '../items.ts';
import { PLAYER } from '../player.ts';
import type { Entry } from '../record-type.ts';
import { mergeRecord } from '../records.ts';
import { toInitials } from '../scores.ts';
import { ASIDE, formerName } from '../set-aside.ts';
import { APP } from './export.ts';
import { keepText } from './keep-text.ts';
import { type Report, reportImport } from './report.ts';
import { type BackupRule, type BackupRules, ruleFor } from './rules.ts';
import { isFromLaterVersion } from './unreadable.ts';

/** Ten times what a browser stores, as an export also holds what storage had no room for. */
const MOST_MEGABYTES = 50;

const Header = object({ app: literal(APP), version: number() });
const Backup = object({
  version: literal(VERSION),
  records: record(string(), unknown()),
  unreadable: optional(array(object({ name: string(), text: string() }))),
});

interface Contents {
  readonly offers: Map<BackupRule, Entry<unknown>[]>;
  /** Texts, under the names that they are to have. */
  readonly unreadable: Entry<string>[];
}

const refuse = (cause: string): Report => ({ isComplete: false, message: `${cause} Nothing was changed.` });

/** Checks the whole file before it changes anything. */
export async function importBackup(rules: BackupRules, file: Blob): Promise<Report> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    return refuse(`That file is too large: a backup is at most ${MOST_MEGABYTES} MB.`);
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return refuse('That file could not be read.');
  const backup = parseEnvelope(text);
  if (is(Header, backup) && isNewer(backup))
    return refuse('That backup is from a newer version. Update Pocket Pac, then try again.');
  if (!is(Header, backup) || !is(Backup, backup))
    return refuse('That file is not a Pocket Pac backup, or it is damaged. Choose a file made by Export.');

  const contents = await sortRecords(rules, backup.records).catch(() => undefined);
  if (!contents) return refuse(notLoaded('A game in that backup'));
  for (const item of backup.unreadable ?? [])
    contents.unreadable.push([ASIDE + formerName(item.name), item.text]);
  const owner = unwrap(backup.records[PLAYER.name] as Envelope, PLAYER.schema);
  return merge(contents, toInitials(owner?.initials ?? ''));
}

async function sortRecords(rules: BackupRules, records: Record<string, unknown>): Promise<Contents> {
  const contents: Contents = { offers: new Map(rules.map((rule) => [rule, []])), unreadable: [] };
  for (const [name, envelope] of Object.entries(records)) {
    const rule = ruleFor(rules, name);
    if (rule?.isLocal) continue;
    const value = rule && unwrap(envelope as Envelope, rule.type.schema);
    if (rule && value !== undefined && (await rule.isSound?.([name, value])) !== false)
      contents.offers.get(rule)!.push([name, value]);
    else {
      const text = JSON.stringify(envelope);
      contents.unreadable.push([
        isFromLaterVersion(rules, name, text) ? name : ASIDE + formerName(name),
        text,
      ]);
    }
  }
  return contents;
}

function merge({ offers, unreadable }: Contents, initials: string): Report {
  const before = new Map(itemNames('').map((name) => [name, readText(name)]));
  const adapted = new Map([...offers].map(([rule, all]) => [rule, rule.adapt?.(all, initials) ?? all]));
  let keptUnread: string[] = [];
  inBatch(() => {
    for (const [rule, all] of adapted)
      for (const offer of all) if (!rule.isStale?.(offer)) mergeRecord(rule.type, ...offer);
    keptUnread = unreadable.map(([name, text]) => keepText(name, text));
  });
  return reportImport(before, adapted, keptUnread);
}
