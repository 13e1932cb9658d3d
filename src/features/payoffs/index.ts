import type { Feature } from '../../app/feature.ts';

export default { load: () => import('./show-payoffs.ts') } satisfies Feature;
