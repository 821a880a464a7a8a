// Serves one whole release from the cache. A new one takes over only when every file that it needs
// has arrived with the right hash, and the player has accepted it or closed every tab.

/* global PAGE, RELEASE */
import { cacheNames } from 'workbox-core';
import {
  addPlugins,
  createHandlerBoundToURL,
  getCacheKeyForURL,
  precacheAndRoute,
} from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

import { dropOldBoards, renewBoards } from './boards.js';
import { dropOldLanguages, fetchAlphabet, renewLanguages } from './languages.js';

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {string} path */
const address = (path) => new URL(path, scope.location.href).href;

/** Browsers and players can empty the cache and leave the service worker. */
async function missingFiles() {
  // One listing, because every visit waits for this.
  const kept = await caches
    .open(cacheNames.precache)
    .then((cache) => cache.keys())
    .catch(() => []);
  const keys = new Set(kept.map(({ url }) => url));
  return RELEASE.filter(({ url }) => !keys.has(getCacheKeyForURL(url) ?? ''));
}

/**
 * The page is part of this script and not a download, so a host that rewrites HTML cannot hold up
 * an update, and a stale copy on the way cannot be paired with this release.
 * @param {{ request: Request }} navigation
 */
async function servePage({ request }) {
  // The host may have dropped the files that are missing, so its own page is the better one.
  if ((await missingFiles()).some(({ optional }) => !optional)) {
    const fresh = await fetch(request).catch(() => undefined);
    if (fresh?.ok) return fresh;
  }
  return new Response(PAGE, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}

/** @param {ExtendableEvent} event */
async function refill(event) {
  for (const { url, integrity } of await missingFiles()) {
    const wanted = {
      event,
      request: new Request(url),
      url: new URL(address(url)),
      params: { integrity },
    };
    // Workbox fetches a file that it lacks, checks it and keeps it.
    await createHandlerBoundToURL(url)(wanted).catch(() => {});
  }
  await renewLanguages().catch(() => {});
}

const pages = [address('./'), address('index.html')];
registerRoute(
  ({ request, url }) => request.mode === 'navigate' && pages.includes(url.origin + url.pathname),
  servePage,
);

registerRoute(/\.woff2$/, ({ request }) => fetchAlphabet(request.url));

const spared = RELEASE.filter(({ optional }) => optional).map(({ url }) => address(url));
addPlugins([
  // Any answer here, even an error, lets the installation go on.
  {
    handlerDidError: async ({ request }) =>
      spared.includes(request.url) ? Response.error() : undefined,
  },
]);
precacheAndRoute(RELEASE, { ignoreURLParametersMatching: [/./] });

scope.addEventListener('install', (event) =>
  event.waitUntil(Promise.all([renewLanguages(), renewBoards()])),
);
scope.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([dropOldLanguages(), dropOldBoards()])),
);

// The first visit works offline without a reload.
scope.addEventListener('activate', (event) => event.waitUntil(scope.clients.claim()));

scope.addEventListener('message', (event) => {
  if (event.data === 'activate') void scope.skipWaiting();
  if (event.data === 'refill') event.waitUntil(refill(event));
});
