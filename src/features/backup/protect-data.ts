import type { App } from '../../app/app.ts';
import { offerBeforeRestart } from '../../app/error-screen.ts';
import { isInPlay } from '../../app/state.ts';
import { hasUnsaved, watchItems } from '../../storage/items.ts';
import { askToPersist } from '../../storage/persist.ts';
import { offerBackup } from './export-key.tsx';

export default function protectData(app: App): void {
  const persistUnlessInPlay = (): void => {
    if (!isInPlay(app.state)) askToPersist();
  };
  app.watch(isInPlay, persistUnlessInPlay);
  watchItems('', persistUnlessInPlay);
  hasUnsaved.subscribe((isSo) => offerBeforeRestart(isSo ? offerBackup : undefined));
}
