import { preferences, storedAtom } from './storage/atoms.ts';
import { isObject, withDefaults } from './storage/schema.ts';

/** The values that each setting can take, apart from the switches. */
export const CHOICES = {
  /** `auto` is the centre on a touch screen, and hidden elsewhere. */
  padPlace: ['auto', 'left', 'centre', 'right', 'hidden'],
  padSize: ['small', 'medium', 'large'],
  swipeSensitivity: ['low', 'medium', 'high'],
  volume: [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100],
  /** In percent. */
  speed: [50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150],
  motion: ['system', 'reduced', 'full'],
  flashing: ['system', 'reduced', 'full'],
  contrast: ['system', 'normal', 'high'],
} as const;

type Choices = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export interface Settings extends Choices {
  muted: boolean;
  haptics: boolean;
  ghostShapes: boolean;
  lowQuality: boolean;
  demoStopped: boolean;
  /** The key that a player has given to each command in place of its default. */
  keys: Record<string, { name: string; place?: string | undefined }>;
}

const isKey = (key: unknown): boolean =>
  isObject(key) && typeof key.name === 'string' && typeof (key.place ?? '') === 'string';

const Settings = withDefaults<Settings>(
  {
    padPlace: 'auto',
    padSize: 'large',
    swipeSensitivity: 'medium',
    volume: 100,
    speed: 100,
    motion: 'system',
    flashing: 'system',
    contrast: 'system',
    muted: false,
    haptics: true,
    ghostShapes: false,
    lowQuality: false,
    demoStopped: false,
    keys: {},
  },
  {
    ...Object.fromEntries(
      Object.entries<readonly unknown[]>(CHOICES).map(([name, values]) => [
        name,
        (value: unknown) => values.includes(value),
      ]),
    ),
    keys: (keys) => isObject(keys) && Object.values(keys).every(isKey),
  },
);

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
