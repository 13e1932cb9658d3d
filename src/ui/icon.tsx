import type { VNode } from 'preact';

/** The icons are drawn and named in assets/font/icons.txt. */
export function Icon({ name, isDim }: { name: string; isDim?: boolean }): VNode {
  return <i data-icon={name} class={isDim ? 'lost' : undefined} aria-hidden="true" />;
}
