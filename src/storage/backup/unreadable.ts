// What is in storage but cannot be used by this version. It is the player's all the same.
import { isNewer, parseEnvelope, unwrap } from '../envelope.ts';
import {
  announce,
  changeItem,
  isUnsaved,
  itemNames,
  readText,
  retry,
  storedText,
  storeText,
} from '../items.ts';
import { ASIDE, formerName } from '../set-aside.ts';
import { type BackupRules, ruleFor } from './rules.ts';

export interface Unreadable {
  readonly name: string;
  readonly text: string;
  /** Such as "saved game". */
  readonly noun: string;
  /** Otherwise it is damaged. */
  readonly isFromLaterVersion: boolean;
}

/** A later version may also have types of record and games that this one lacks. */
export function isFromLaterVersion(rules: BackupRules, name: string, text: string): boolean {
  const envelope = parseEnvelope(text);
  return isNewer(envelope) || (typeof envelope?.version === 'number' && !ruleFor(rules, formerName(name)));
}

/** Also an item that has no room to be set aside, even while a change to it is waiting. */
function unreadableAt(rules: BackupRules, name: string): Unreadable | undefined {
  const text = storedText(name) ?? readText(name);
  const type = ruleFor(rules, formerName(name))?.type;
  if (text === undefined) return undefined;
  if (type && !name.startsWith(ASIDE) && unwrap(parseEnvelope(text), type.schema) !== undefined)
    return undefined;
  return {
    name,
    text,
    noun: type?.noun ?? 'record',
    isFromLaterVersion: isFromLaterVersion(rules, name, text),
  };
}

/** Those whose names began with `prefix` when they were written. */
export const listUnreadable = (rules: BackupRules, prefix: string): Unreadable[] =>
  [...new Set([...itemNames(prefix), ...itemNames(ASIDE + prefix)])]
    .sort()
    .flatMap((name) => unreadableAt(rules, name) ?? []);

/** A change that was waiting for its place is kept, and can now be stored. */
export function deleteUnreadable({ name, text }: Unreadable): void {
  if (isUnsaved(name) && readText(name) === text) changeItem(name, { text: undefined });
  else if (storedText(name) === text) storeText(name, undefined);
  retry();
  announce(name);
}
