// Text in localStorage. What storage will not take stays in memory, and is tried again until it does.
import { atom } from 'nanostores';
import { attempt } from '../platform/attempt.ts';
import { hasCrashed } from '../platform/crash.ts';

/** Every folder of an origin shares one storage. */
const PREFIX = 'pocket-pac:';
/** Room can also appear with no event, as when the phone's disk is cleared. */
const RETRY_MS = 5000;

export interface Change {
  /** Undefined removes the item. */
  readonly text: string | undefined;
  /** The name of an item that has to be stored first. */
  readonly after?: string | undefined;
  /** Asked before each try. */
  mayReplace?(): boolean;
  /** Called in place of the write if another tab has changed the item meanwhile, from the text `base`. */
  onConflict?(base: string | undefined): void;
  /** Called once the item is stored, if there was none before. */
  onAdded?(): void;
}

const unsaved = new Map<string, Change & { readonly base: string | undefined }>();
const watchers: [prefix: string, onChange: () => void][] = [];
let retryTimer: ReturnType<typeof setTimeout> | undefined;
let isRetrying = false;
/** The work that waits for the end of a batch. Undefined outside one. */
let afterBatch: Map<string, () => void> | undefined;

/** Whether closing the page now would lose something. */
export const hasUnsaved = atom(false);

export const isUnsaved = (name: string): boolean => unsaved.has(name);

export const storedText = (name: string): string | undefined =>
  attempt(() => localStorage.getItem(PREFIX + name)) ?? undefined;

export const readText = (name: string): string | undefined =>
  unsaved.has(name) ? unsaved.get(name)!.text : storedText(name);

/** Stored or unsaved. */
export function itemNames(prefix: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX + prefix)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((name) => name.startsWith(prefix));
}

/** One try, with no second. After an unexpected error nothing in memory can be trusted, so nothing is written. */
export function storeText(name: string, text: string | undefined): boolean {
  if (hasCrashed()) return false;
  attempt(() =>
    text === undefined ? localStorage.removeItem(PREFIX + name) : localStorage.setItem(PREFIX + name, text),
  );
  return storedText(name) === text;
}

export function changeItem(name: string, change: Change): void {
  if (hasCrashed()) return;
  const base = unsaved.has(name) ? unsaved.get(name)!.base : storedText(name);
  unsaved.set(name, { ...change, base });
  const hasMadeRoom = settle(name) && (change.text?.length ?? 0) < (base?.length ?? 0);
  if (hasMadeRoom) oncePerBatch('retry', retry);
  announce(name);
}

/** False if the change is still waiting as it was. */
function settle(name: string): boolean {
  const change = unsaved.get(name);
  if (!change || (change.after && isUnsaved(change.after)) || change.mayReplace?.() === false) return false;
  const isConflict = storedText(name) !== change.base;
  if (!isConflict && !storeText(name, change.text)) return false;
  unsaved.delete(name);
  if (isConflict) change.onConflict?.(change.base);
  else if (change.base === undefined) change.onAdded?.();
  return true;
}

export function retry(): void {
  if (isRetrying || hasCrashed()) return;
  isRetrying = true;
  // One change may make room for another, or be the one that another waits for.
  for (let settled = ['']; settled.length > 0;) {
    settled = [...unsaved.keys()].filter(settle);
    for (const name of settled) announce(name);
  }
  isRetrying = false;
  followUnsaved();
}

function followUnsaved(): void {
  hasUnsaved.set(unsaved.size > 0);
  if (unsaved.size === 0 || retryTimer !== undefined) return;
  retryTimer = setTimeout(() => {
    retryTimer = undefined;
    retry();
  }, RETRY_MS);
}

/** Makes many changes, and only then tidies and tells the watchers, so that the time is linear in their number. */
export function inBatch(change: () => void): void {
  const waiting = (afterBatch = new Map<string, () => void>());
  try {
    change();
    for (const [key, work] of waiting) {
      waiting.delete(key);
      work();
    }
  } finally {
    afterBatch = undefined;
  }
  announce();
}

/** At once, or at the end of the batch that is under way. */
export function oncePerBatch(key: string, work: () => void): void {
  if (afterBatch) afterBatch.set(key, work);
  else work();
}

/** Tells of changes, in this tab or another, to the items whose names start with `prefix`. */
export function watchItems(prefix: string, onChange: () => void): void {
  watchers.push([prefix, onChange]);
}

/** With no name, any item may have changed. */
export function announce(name?: string): void {
  if (afterBatch) return;
  followUnsaved();
  for (const [prefix, onChange] of watchers) if (name?.startsWith(prefix) ?? true) onChange();
}

addEventListener('storage', ({ key }) => {
  retry();
  if (key?.startsWith(PREFIX) ?? true) announce(key?.slice(PREFIX.length));
});
// A page that was frozen has heard no storage events. One that is being hidden may get no other chance to write.
for (const type of ['pageshow', 'pagehide', 'visibilitychange'])
  addEventListener(type, () => {
    retry();
    announce();
  });
