import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { importBackup } from '../../platform/storage/backup/import.ts';
import type { Report } from '../../platform/storage/backup/report.ts';
import { offerBackup } from '../offer-file.ts';
import { addStyles } from '../parts/add-styles.ts';
import { Button } from '../parts/button.tsx';
import { FileButton } from '../parts/file-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { UnreadableList } from '../parts/unreadable-list.tsx';
import styles from '../styles/backup.css?inline';

addStyles(styles);

export function Backup(): VNode {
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
        <Button label="Export" icon="share" onPress={offerBackup} />
        <FileButton
          label="Import"
          accept=".json,application/json"
          onPick={(file) => void importBackup(file).then(setReport)}
        />
      </div>
      <p ref={status} role="status" class={report?.isComplete === false ? 'trouble' : undefined}>
        {report?.message}
      </p>
      <UnreadableList prefix="" />
    </section>
  );
}
