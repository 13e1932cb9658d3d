import type { ComponentChildren, ComponentType } from 'preact';
import type { AppProps, SlotProps } from './feature.ts';

/** What each feature has for one place on a screen, in the order of the features' list. */
export function Slot<Name extends keyof SlotProps>(
  props: AppProps<SlotProps[Name]> & { name: Name },
): ComponentChildren {
  return props.app.features.map(({ slots }) => {
    const Part = slots?.[props.name] as ComponentType<AppProps> | undefined;
    return Part && <Part {...(props as AppProps)} />;
  });
}
