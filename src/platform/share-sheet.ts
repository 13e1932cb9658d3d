import { atom } from 'nanostores';

/** The sheet covers the page, yet some phones report neither a loss of focus nor of visibility. */
export const isSharing = atom(false);

export async function openShareSheet(data: ShareData): Promise<'shared' | 'cancelled' | 'failed'> {
  if (isSharing.get()) return 'cancelled';
  isSharing.set(true);
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    return /Abort|InvalidState/.test((error as Error).name) ? 'cancelled' : 'failed';
  } finally {
    isSharing.set(false);
  }
}
