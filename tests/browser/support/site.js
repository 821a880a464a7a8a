// A static host for tests: loopback, a sub-path, no special headers, and faults on demand.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';

import sirv from 'sirv';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const SITE = process.env.FOUR_SITE ?? `${ROOT}build/site`;
const BASE = '/games/four/';

/** @typedef {Awaited<ReturnType<typeof serveSite>>} Site */

/** @param {string} [folder] */
export async function serveSite(folder = SITE) {
  const site = {
    url: '',
    /** Change it to deploy another build. */
    folder,
    /** @type {string[]} Every path asked for, below the base. */
    requests: [],
    /** While true, every connection is dropped. This reaches workers and service workers too. */
    offline: false,
    /**
     * Returns true if it has dealt with the request.
     * @type {(path: string, response: import('node:http').ServerResponse) => unknown}
     */
    intercept: () => false,
    /** @type {(path: string) => string | undefined} A script to serve in place of a file. */
    rewrite: () => undefined,
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };

  const server = createServer((request, response) => {
    if (site.offline) return void request.socket.destroy();
    if (!request.url?.startsWith(BASE)) return void response.writeHead(404).end();
    const path = request.url.slice(BASE.length);
    site.requests.push(path);
    if (site.intercept(path, response)) return;
    const script = site.rewrite(path);
    if (script) {
      response.writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'no-store' });
      return void response.end(script);
    }
    request.url = `/${path}`;
    sirv(site.folder, { dev: true })(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  site.url = `http://127.0.0.1:${port}${BASE}`;
  return site;
}
