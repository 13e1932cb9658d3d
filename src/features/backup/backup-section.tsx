import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { importBackup } from '../../storage/backup/import.ts';
import type { Report } from '../../storage/backup/report.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { FileButton } from '../../ui/file-button.tsx';
import { Icon } from '../../ui/icon.tsx';
import styles from './backup.css?inline';
import { RULES } from './rules.ts';
import UnreadableList from './unreadable-list.tsx';
import ExportKey from './export-key.tsx';

addStyles(styles);

export default function BackupSection(): VNode {
  const status = useRef<HTMLParagraphElement>(null);
  const [report, setReport] = useState<Report>();
  useLayoutEffect(() => {
    if (report) status.current!.scrollIntoView({ block: 'nearest' });
  }, [report]);

  return (
    <section class="backup">
      <h2>
        <Icon name="rewind" />
        Backup
      </h2>
      <small>
        Take your scores, saved games, mazes and settings to another phone, or to the installed app. Import
        adds to what is here.
      </small>
      <div class="choices">
        <ExportKey />
        <FileButton
          label="Import"
          accept=".json,application/json"
          onPick={(file) => void importBackup(RULES, file).then(setReport)}
        />
      </div>
      <p ref={status} role="status" class={report?.isComplete === false ? 'trouble' : undefined}>
        {report?.message}
      </p>
      <UnreadableList prefix="" />
    </section>
  );
}
