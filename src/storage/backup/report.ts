// What an import did, told from what is in storage before and after it.
import { parseEnvelope, unwrap } from '../envelope.ts';
import { isUnsaved, readText } from '../items.ts';
import type { Entry } from '../record-type.ts';
import { type BackupRule, type BackupRules, ruleFor } from './rules.ts';
import { isFromLaterVersion } from './unreadable.ts';
import { counted, listed } from './words.ts';

export interface Report {
  /** Whether all of the file could be read and stored. */
  readonly isComplete: boolean;
  readonly message: string;
}

type Texts = ReadonlyMap<string, string | undefined>;

const isGone = (name: string): boolean => readText(name) === undefined;

/** `keptUnread` names the texts in the file that this version cannot read. */
export function reportImport(
  before: Texts,
  offers: ReadonlyMap<BackupRule, Entry<unknown>[]>,
  keptUnread: readonly string[],
): Report {
  const rules = [...offers.keys()];
  const isNew = (name: string): boolean => readText(name) !== before.get(name) && !isUnsaved(name);
  const describe = (test: (name: string) => boolean): string[] =>
    [...offers].flatMap(([{ title, type }, entries]) => {
      const count = new Set(entries.map(([name]) => name).filter((name) => !isGone(name) && test(name))).size;
      return count > 0 ? (title ?? counted(count, type.noun)) : [];
    });
  const stored = describe(isNew);
  const unstored = describe(isUnsaved);
  const unstoredUnread = keptUnread.filter(isUnsaved).length;
  if (unstoredUnread > 0) unstored.push(counted(unstoredUnread, 'unreadable record'));
  const newUnread = keptUnread.filter(isNew);
  const later = newUnread.filter((name) => isFromLaterVersion(rules, name, readText(name)!)).length;
  const damaged = newUnread.length - later;

  const news = [
    stored.length > 0 && `Imported ${listed(stored)}.`,
    unstored.length > 0 && `Could not store ${listed(unstored)} on this device, so keep the file.`,
    damaged > 0 && `Set aside ${counted(damaged, 'damaged record')}.`,
    later > 0 && `Kept ${counted(later, 'record')} that only a later version can read.`,
  ].filter(Boolean);
  const explanations = [...offers].flatMap(
    ([rule, entries]) =>
      rule.explain?.(
        entries.filter(([name]) => isGone(name) && !before.get(name)),
        findDisplaced(rules, rule, before),
      ) ?? [],
  );
  return {
    isComplete: unstored.length === 0 && newUnread.length === 0,
    message: [news.join(' ') || 'That backup holds nothing new.', ...explanations.filter(Boolean)].join(' '),
  };
}

function findDisplaced(rules: BackupRules, rule: BackupRule, before: Texts): Entry<unknown>[] {
  return [...before].flatMap(([name, text]) => {
    const value =
      isGone(name) && ruleFor(rules, name) === rule
        ? unwrap(parseEnvelope(text), rule.type.schema)
        : undefined;
    return value === undefined ? [] : [[name, value] as const];
  });
}
