import { preferences, storedAtom } from './atoms.ts';
import { boolean, fallback, type InferOutput, object, optional, picklist, record, string } from 'valibot';

const PERCENTS = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100] as const;

/** The values that each setting can take, apart from the switches. */
export const CHOICES = {
  /** `auto` is the centre on a touch screen, and hidden elsewhere. */
  padPlace: ['auto', 'left', 'centre', 'right', 'hidden'],
  padSize: ['small', 'medium', 'large'],
  swipeSensitivity: ['low', 'medium', 'high'],
  volume: PERCENTS,
  /** As a share of the volume. */
  music: PERCENTS,
  /** In percent. */
  speed: [50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150],
  motion: ['system', 'reduced', 'full'],
  flashing: ['system', 'reduced', 'full'],
  contrast: ['system', 'normal', 'high'],
} as const;

/** A setting that is missing or odd takes its default, and costs none of the others. */
const Settings = object({
  padPlace: fallback(picklist(CHOICES.padPlace), 'auto'),
  padSize: fallback(picklist(CHOICES.padSize), 'large'),
  swipeSensitivity: fallback(picklist(CHOICES.swipeSensitivity), 'medium'),
  volume: fallback(picklist(CHOICES.volume), 100),
  music: fallback(picklist(CHOICES.music), 100),
  speed: fallback(picklist(CHOICES.speed), 100),
  motion: fallback(picklist(CHOICES.motion), 'system'),
  flashing: fallback(picklist(CHOICES.flashing), 'system'),
  contrast: fallback(picklist(CHOICES.contrast), 'system'),
  muted: fallback(boolean(), false),
  haptics: fallback(boolean(), true),
  ghostShapes: fallback(boolean(), false),
  lowQuality: fallback(boolean(), false),
  demoStopped: fallback(boolean(), false),
  /** The key that a player has given to each command in place of its default. */
  keys: fallback(record(string(), object({ name: string(), place: optional(string()) })), {}),
});
export type Settings = InferOutput<typeof Settings>;

export type Switch = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

export const SETTINGS = preferences('settings', 'settings record', Settings);
export const settings = storedAtom(SETTINGS);

export function changeSettings(changes: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...changes });
}

export function toggleSetting(name: Switch): void {
  changeSettings({ [name]: !settings.get()[name] });
}
