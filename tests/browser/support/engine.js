// Runs the built search worker through its host on a bare page, with no game around it.

import { readFileSync, readdirSync } from 'node:fs';

import { ROOT } from './site.js';

/** @import { Page } from '@playwright/test' */
/** @import { Site } from './site.js' */

/**
 * The path of a built file, whose name holds a hash.
 * @param {Site} site
 * @param {RegExp} name
 */
export function assetOf(site, name) {
  const file = readdirSync(`${site.folder}/assets`).find((each) => name.test(each));
  return file ? `assets/${file}` : null;
}

export const WORKER = /worker-\w+\.js$/;
export const ENGINE = /engine-\w+\.wasm$/;
export const SOLVER = /solver-\w+\.wasm$/;
export const BOOK = /7x6-\w+\.book$/;

/**
 * @typedef {{ reply: Record<string, any> | null, ms: number }} Answer `reply` is null on failure.
 */

/**
 * @param {Page} page
 * @param {Site} site
 */
export async function openEngine(page, site) {
  await page.route('**/bare.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: '' }),
  );
  await page.route('**/host.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: readFileSync(`${ROOT}web/worker/host.js`),
    }),
  );
  await page.goto(`${site.url}bare.html`);

  const handle = await page.evaluateHandle(
    async ({ host, ...urls }) => {
      const { createEngine } = await import(host);
      /** @type {(reply: unknown) => void} */
      let finish = () => {};
      let lastId = 0;
      /** @type {number[]} */
      const answered = [];
      const engine = createEngine({
        ...urls,
        onReply(/** @type {number} */ id, /** @type {string} */ json) {
          answered.push(id);
          finish(JSON.parse(json));
        },
        onFailure: () => finish(null),
      });
      /** @type {(request: object) => Promise<Answer>} */
      const ask = (request) =>
        new Promise((resolve) => {
          const start = performance.now();
          finish = (reply) =>
            resolve({
              reply: /** @type {Answer['reply']} */ (reply),
              ms: performance.now() - start,
            });
          engine.ask(++lastId, JSON.stringify(request));
        });
      return { ask, cancel: engine.cancel, prefetch: engine.prefetch, answered };
    },
    {
      host: `${site.url}host.js`,
      workerUrl: assetOf(site, WORKER),
    },
  );

  return {
    /** @param {object} request timed on the page, from asking to the reply */
    ask: (request) => handle.evaluate((engine, sent) => engine.ask(sent), request),
    /** @param {object} request asked without waiting for its reply */
    begin: (request) => handle.evaluate((engine, sent) => void engine.ask(sent), request),
    cancel: () => handle.evaluate((engine) => engine.cancel()),
    prefetch: () => handle.evaluate((engine) => engine.prefetch()),
    /** The ids that have been answered. They count the requests from 1. */
    answered: () => handle.evaluate((engine) => engine.answered),
  };
}
