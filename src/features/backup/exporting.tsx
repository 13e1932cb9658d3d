import type { VNode } from 'preact';
import type { App } from '../../app/app.ts';
import { offerBeforeRestart } from '../../app/error-screen.ts';
import { isInPlay } from '../../app/state.ts';
import { exportBackup } from '../../storage/backup/export.ts';
import { hasUnsaved, watchItems } from '../../storage/items.ts';
import { askToPersist } from '../../storage/persist.ts';
import { Button } from '../../ui/button.tsx';
import { offerFile } from '../../ui/offer-file.ts';
import { RULES } from './rules.ts';

const offerBackup = (): void => void offerFile(exportBackup(RULES, new Date()));

export function ExportKey(): VNode {
  return <Button label="Export" icon="share" onPress={offerBackup} />;
}

export function protectData(app: App): void {
  const persistUnlessInPlay = (): void => void (isInPlay(app.state) || askToPersist());
  app.watch(isInPlay, persistUnlessInPlay);
  watchItems('', persistUnlessInPlay);
  hasUnsaved.subscribe((isSo) => offerBeforeRestart(isSo ? offerBackup : undefined));
}
