import type { App } from '../../app/app.ts';
import { isInPlay } from '../../app/state.ts';
import { onCrash } from '../../platform/crash.ts';
import { hasUnsaved, watchItems } from '../../storage/items.ts';
import { askToPersist } from '../../storage/persist.ts';
import { offerBackup } from './export-key.tsx';

/** Restart would lose what storage has had no room for. Like that screen, this does without Preact. */
function offerExportOnErrorScreen(): void {
  if (!hasUnsaved.get()) return;
  const dialog = document.querySelector('.crash')!;
  dialog.querySelector('small')!.textContent =
    'Some of your play is not saved. Export it before you restart.';
  dialog.append(
    Object.assign(document.createElement('button'), {
      className: 'button',
      textContent: 'Export',
      onclick: offerBackup,
    }),
  );
}

export default function protectData(app: App): void {
  const persistUnlessInPlay = (): void => {
    if (!isInPlay(app.state)) askToPersist();
  };
  app.watch(isInPlay, persistUnlessInPlay);
  watchItems('', persistUnlessInPlay);
  // Once the error screen is up.
  onCrash(() => queueMicrotask(offerExportOnErrorScreen));
}
