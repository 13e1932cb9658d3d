import type { Feature } from '../../app/feature.ts';

export default { load: async () => (await import('./soundtrack.ts')).playSoundtrack } satisfies Feature;
