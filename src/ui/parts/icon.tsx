import type { VNode } from 'preact';
import { type IconName, ICONS } from '../icons.ts';

export function Icon({ name }: { name: IconName }): VNode {
  return <i class="icon" aria-hidden="true" data-glyph={ICONS[name]} />;
}
