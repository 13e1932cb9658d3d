import { notify } from '../platform/notices.ts';
import { saveFile } from '../platform/save-file.ts';
import { exportBackup } from '../platform/storage/backup/export.ts';

/** Hands a file to the player, and says where it went. */
export async function offerFile(file: File): Promise<void> {
  const outcome = await saveFile(file);
  if (outcome === 'downloaded') notify(`Look for ${file.name} in your downloads.`);
  else if (outcome === 'failed') notify('The share sheet would not take the file. Try again.');
}

export const offerBackup = (): void => void offerFile(exportBackup(new Date()));
