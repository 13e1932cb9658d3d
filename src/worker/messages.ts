/** Asks a worker to fetch whatever its cache lacks. */
export const REPAIR = 'REPAIR';

/** Lets a waiting worker take over. It is what workbox-window sends, in every released version. */
export const SKIP_WAITING = 'SKIP_WAITING';
