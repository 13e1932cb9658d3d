import { type BackupRule, withCoreRules } from '../../storage/backup/rules.ts';

/** A feature that stores records describes them in its own `backup-rules.ts`. */
const FEATURE_RULES = import.meta.glob<BackupRule[]>('../*/backup-rules.ts', {
  eager: true,
  import: 'default',
});

export const RULES = withCoreRules(Object.values(FEATURE_RULES).flat());
