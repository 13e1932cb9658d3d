import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { notLoaded } from '../platform/notices.ts';

export type Lazy<Props> = ((props: Props) => VNode | null) & { readonly preload: () => Promise<void> };

/** A component whose code is fetched when it is first shown. `name` is what a message calls it if that fails. */
export function lazy<Props extends object>(
  name: string,
  load: () => Promise<{ default: ComponentType<Props> }>,
): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const preload = async (): Promise<void> => void (Loaded = (await load()).default);
  function Waiting(props: Props): VNode | null {
    const [outcome, setOutcome] = useState<'loaded' | 'failed'>();
    useLayoutEffect(() => {
      if (!Loaded)
        preload().then(
          () => setOutcome('loaded'),
          () => setOutcome('failed'),
        );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return outcome ? (
      <p class="not-loaded" role="alert">
        {notLoaded(name)}
      </p>
    ) : (
      <span aria-busy="true" hidden />
    );
  }
  return Object.assign(Waiting, { preload });
}
