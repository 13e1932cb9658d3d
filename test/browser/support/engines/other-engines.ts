import { firefox } from './firefox.ts';
import { webkit } from './webkit.ts';

export const OTHER_ENGINES = [webkit, firefox];

/** A global setup. In CI every engine must be there. Elsewhere, those that are not are named after the run. */
export default function checkEngines() {
  const missing = OTHER_ENGINES.filter(({ lacks }) => lacks);
  if (process.env.CI && missing.length > 0)
    throw new Error(
      missing.map(({ name, lacks }) => `In CI, ${name} must run. It needs ${lacks}.`).join('\n'),
    );
  return () => {
    for (const { name, lacks } of missing)
      console.warn(`\nSkipped: nothing ran in ${name}. It needs ${lacks}.`);
  };
}
