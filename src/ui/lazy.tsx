import { atom, type ReadableAtom } from 'nanostores';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { notLoaded } from '../platform/notices.ts';
import { useStore } from './use-store.ts';

type Loaded<Props> = { default: ComponentType<Props> } | undefined;

export type Lazy<Props> = ((props: Props) => VNode | null) & {
  readonly preload: () => Promise<void>;
  readonly loaded: ReadableAtom<Loaded<Props>>;
};

export const NotLoaded = ({ name }: { name: string }): VNode => (
  <p class="not-loaded" role="alert">
    {notLoaded(name)}
  </p>
);

/** A component whose code is fetched when it is first shown. If that fails, `Failed` shows until a later try succeeds. */
export function lazy<Props extends object>(
  name: string,
  load: () => Promise<{ default: ComponentType<Props> }>,
  Failed: ComponentType<NoInfer<Props> & { name: string }> = NotLoaded,
): Lazy<Props> {
  const loaded = atom<Loaded<Props>>();
  const preload = async (): Promise<void> => loaded.set(await load());
  function Waiting(props: Props): VNode {
    const [hasFailed, setFailed] = useState(false);
    const Shown = useStore(loaded)?.default;
    useLayoutEffect(() => {
      if (!Shown) preload().catch(() => setFailed(true));
    }, []);
    if (Shown) return <Shown {...props} />;
    return hasFailed ? <Failed {...props} name={name} /> : <span aria-busy="true" hidden />;
  }
  return Object.assign(Waiting, { preload, loaded });
}
