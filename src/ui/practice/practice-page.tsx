import type { VNode } from 'preact';
import type { Flow } from '../flow.ts';

export function PracticePage(_: { flow: Flow }): VNode {
  return <p />;
}
