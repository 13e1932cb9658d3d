import { boolean, type InferOutput, object } from 'valibot';
import { storedAtom } from './storage.ts';

const Settings = object({ muted: boolean(), lowQuality: boolean(), demoStopped: boolean() });
export type Settings = InferOutput<typeof Settings>;

export const settings = storedAtom('settings', Settings, {
  muted: false,
  lowQuality: false,
  demoStopped: false,
});

export function toggleSetting(name: keyof Settings): void {
  settings.set({ ...settings.get(), [name]: !settings.get()[name] });
}
