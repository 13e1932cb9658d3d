import type { VNode } from 'preact';
import type { Flow } from '../flow.ts';

export function ReplayPage(_: { flow: Flow }): VNode {
  return <p />;
}
