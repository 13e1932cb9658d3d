import { itemNames } from './items.ts';

let hasAsked = false;

/** Asks the browser not to erase storage when it wants room. Firefox asks the player, so never call it in play. */
export function askToPersist(): void {
  if (hasAsked || !itemNames('').some((name) => /^(save|score|maze|day):/.test(name))) return;
  hasAsked = true;
  // It is missing without HTTPS, and a refusal leaves things as they were.
  navigator.storage?.persist?.().catch(() => {});
}
