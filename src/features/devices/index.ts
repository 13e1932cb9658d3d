import type { Feature } from '../../app/feature.ts';

export default { load: async () => (await import('./connect-devices.ts')).connectDevices } satisfies Feature;
