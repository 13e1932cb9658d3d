import { isInstalledOnIos } from '../platform/ios.ts';
import { notify } from '../platform/notices.ts';
import { openShareSheet } from '../platform/share-sheet.ts';

/** Safari asks before it downloads, and reads the file only after the answer. */
const DOWNLOAD_MS = 60_000;

/** Hands a file to the player. Call it straight from a tap, as the share sheet opens only then. */
export async function offerFile(file: File): Promise<void> {
  // There a download does nothing, or opens a preview with no way back.
  if (isInstalledOnIos()) {
    if ((await openShareSheet({ files: [file] })) === 'failed')
      notify('The share sheet would not take the file. Try again.');
    return;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  notify(`Look for ${file.name} in your downloads.`);
}
