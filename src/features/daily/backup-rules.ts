import type { BackupRule } from '../../storage/backup/rules.ts';
import { DAYS } from './days.ts';
import { SKIPPED, ZONE } from './zone.ts';

export default [{ type: DAYS }, { type: SKIPPED }, { type: ZONE, isLocal: true }] satisfies BackupRule[];
