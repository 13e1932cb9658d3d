import { parseEnvelope, VERSION } from '../envelope.ts';
import { itemNames, readText } from '../items.ts';
import { readRecord } from '../records.ts';
import { ASIDE } from '../set-aside.ts';
import { type BackupRules, ruleFor } from './rules.ts';
import { listUnreadable } from './unreadable.ts';

export const APP = 'pocket-pac';

/** Everything that is here, saved or not. What this version cannot read goes too, as it is. */
export function exportBackup(rules: BackupRules, now: Date): File {
  const records = new Map<string, unknown>();
  for (const name of itemNames('').sort()) {
    const rule = ruleFor(rules, name);
    if (rule && !rule.isLocal && readRecord(rule.type, name) !== undefined)
      records.set(name, parseEnvelope(readText(name)));
  }
  const unreadable: { name: string; text: string }[] = [];
  for (const { name, text, isFromLaterVersion } of listUnreadable(rules, '')) {
    // Among the records, a later version finds its own.
    if (isFromLaterVersion && !name.startsWith(ASIDE) && !records.has(name))
      records.set(name, parseEnvelope(text));
    else unreadable.push({ name, text });
  }
  const exported = now.toISOString();
  const backup = { app: APP, version: VERSION, exported, records: Object.fromEntries(records), unreadable };
  return new File([JSON.stringify(backup, null, 1)], `${APP}-${exported.slice(0, 10)}.json`, {
    type: 'application/json',
  });
}
