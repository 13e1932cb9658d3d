import type { VNode } from 'preact';

/** The icons are drawn and named in assets/font/icons.txt. */
export function Icon({ name }: { name: string }): VNode {
  return <i data-icon={name} aria-hidden="true" />;
}
