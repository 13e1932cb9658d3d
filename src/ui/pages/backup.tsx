import type { VNode } from 'preact';

export function Backup(): VNode {
  return <p />;
}
