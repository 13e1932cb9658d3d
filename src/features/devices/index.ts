import type { Feature } from '../../app/feature.ts';

export default { load: () => import('./connect-devices.ts') } satisfies Feature;
