import type { BrowserContext } from '@playwright/test';

/** Returns a list that fills with what no test may cause: page errors, CSP violations, foreign requests. */
export async function watchFaults(context: BrowserContext, siteUrl: string) {
  const faults: string[] = [];
  const { origin } = new URL(siteUrl);

  context.on('weberror', (error) =>
    faults.push(`Page error: ${error.error().stack || error.error().message}`),
  );
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol !== 'data:' && url.origin !== origin)
      faults.push(`Request to another origin: ${url.href}`);
  });
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
      throw new Error(`The content security policy's ${violatedDirective} blocked ${blockedURI}`);
    });
  });
  return faults;
}
