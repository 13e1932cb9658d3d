import { isInstalledOnIos } from './install.ts';

/** Safari asks before it downloads, and reads the file only after the answer. */
const DOWNLOAD_MS = 60_000;

/** Whether sharing failed only because the player closed the sheet, or tapped again while it was opening. */
export const wasCancelled = (error: unknown): boolean => /Abort|InvalidState/.test((error as Error).name);

/** Hands a file to the player. Call it straight from a tap, as the share sheet opens only then. */
export async function saveFile(file: File): Promise<'downloaded' | 'shared' | 'cancelled' | 'failed'> {
  // There a download does nothing, or opens a preview with no way back.
  if (isInstalledOnIos()) {
    try {
      await navigator.share({ files: [file] });
      return 'shared';
    } catch (error) {
      return wasCancelled(error) ? 'cancelled' : 'failed';
    }
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return 'downloaded';
}
