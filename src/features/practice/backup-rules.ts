import type { BackupRule } from '../../storage/backup/rules.ts';
import { REACHED } from './reached.ts';

export default [{ type: REACHED }] satisfies BackupRule[];
