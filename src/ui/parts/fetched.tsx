import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { notLoaded } from '../../platform/notices.ts';

/** A component whose code is fetched only when it is first shown. */
export function fetched<Props extends object>(
  name: string,
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => VNode {
  return function Fetched(props: Props): VNode {
    const [outcome, setOutcome] = useState<{ Body?: ComponentType<Props> }>();
    useLayoutEffect(() => {
      load().then(
        (Body) => setOutcome({ Body }),
        () => setOutcome({}),
      );
    }, []);
    if (!outcome) return <p aria-busy="true" />;
    return outcome.Body ? <outcome.Body {...props} /> : <p role="alert">{notLoaded(name)}</p>;
  };
}
