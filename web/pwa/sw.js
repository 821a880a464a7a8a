// Serves one whole release from the cache. A new one takes over only when every file of it has
// arrived with the right hash, and the player has accepted it or closed every tab.

/* global RELEASE */
import { precacheAndRoute } from 'workbox-precaching';

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

precacheAndRoute(RELEASE, { ignoreURLParametersMatching: [/./] });

// The first visit works offline without a reload.
scope.addEventListener('activate', (event) => event.waitUntil(scope.clients.claim()));

scope.addEventListener('message', ({ data }) => {
  if (data === 'activate') void scope.skipWaiting();
});
