import { atom } from 'nanostores';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { notLoaded } from '../platform/notices.ts';
import { useStore } from './use-store.ts';

export type Lazy<Props> = ((props: Props) => VNode | null) & { readonly preload: () => Promise<void> };

export const NotLoaded = ({ name }: { name: string }): VNode => (
  <p class="not-loaded" role="alert">
    {notLoaded(name)}
  </p>
);

/**
 * A component whose code is fetched when it is first shown. If that fails, it says that `missing` could not be
 * loaded, or shows `missing` if that is a component, until a later try succeeds.
 */
export function lazy<Props extends object>(
  missing: string | ComponentType<Props>,
  load: () => Promise<{ default: ComponentType<Props> }>,
): Lazy<Props> {
  const loaded = atom<{ default: ComponentType<Props> } | undefined>();
  const preload = async (): Promise<void> => loaded.set(await load());
  function Waiting(props: Props): VNode {
    const [hasFailed, setFailed] = useState(false);
    const Shown = useStore(loaded)?.default ?? (hasFailed && missing);
    useLayoutEffect(() => {
      if (!Shown) preload().catch(() => setFailed(true));
    }, []);
    if (!Shown) return <span aria-busy="true" hidden />;
    return typeof Shown === 'string' ? <NotLoaded name={Shown} /> : <Shown {...props} />;
  }
  return Object.assign(Waiting, { preload });
}
