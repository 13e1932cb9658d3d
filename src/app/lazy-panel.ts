import { lazy } from '../ui/lazy.tsx';
import type { PanelRoute } from './state.ts';

/** A panel whose code is fetched when it is first opened. */
export const lazyPanel = (
  name: string,
  title: string,
  load: () => Promise<{ default: PanelRoute['Body'] }>,
): PanelRoute => ({
  kind: 'panel',
  name,
  title,
  Body: lazy(title, async () => (await Promise.all([load(), import('../ui/page-styles.ts')]))[0]),
});
