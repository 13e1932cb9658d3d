// The display settings that follow the system until the player chooses.
import { atom, effect, type ReadableAtom } from 'nanostores';
import { prefersMoreContrast, prefersReducedMotion } from '../platform/page.ts';
import { type Settings, settings } from '../storage/settings.ts';

/** Whether a setting has this value. The style sheets read the answer as, say, `data-reduced-motion`. */
function follow<Name extends 'motion' | 'flashing' | 'contrast'>(
  name: Name,
  value: Settings[Name],
  system: ReadableAtom<boolean>,
): ReadableAtom<boolean> {
  const applies = atom(false);
  effect([settings, system], (chosen, isAsked) => {
    applies.set(chosen[name] === 'system' ? isAsked : chosen[name] === value);
    document.documentElement.toggleAttribute(`data-${value}-${name}`, applies.get());
  });
  return applies;
}

export const reducesMotion = follow('motion', 'reduced', prefersReducedMotion);
/** Browsers report no preference about flashing, so the one about motion stands in. */
export const reducesFlashing = follow('flashing', 'reduced', prefersReducedMotion);
export const raisesContrast = follow('contrast', 'high', prefersMoreContrast);
