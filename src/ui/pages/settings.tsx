import type { VNode } from 'preact';
import type { Flow } from '../flow.ts';

export function SettingsPage(_: { flow: Flow }): VNode {
  return <p />;
}
