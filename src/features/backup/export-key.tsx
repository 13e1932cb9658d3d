import type { VNode } from 'preact';
import { exportBackup } from '../../storage/backup/export.ts';
import { Button } from '../../ui/button.tsx';
import { offerFile } from '../../ui/offer-file.ts';
import { RULES } from './rules.ts';

export const offerBackup = (): void => void offerFile(exportBackup(RULES, new Date()));

export default function ExportKey(): VNode {
  return <Button label="Export" icon="share" onPress={offerBackup} />;
}
