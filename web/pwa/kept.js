// A cache for files that only some players want, and that a release therefore leaves out. The page, the
// worker and the service worker share it, so it fills on the first visit, before there is a service worker.

/**
 * @param {string} kind
 * @param {string} [root] the site's folder, from the script that asks
 */
export function keptFiles(kind, root = '.') {
  const open = async () =>
    caches.open(`four-in-a-row-${kind} ${new URL(root, location.href).pathname}`);
  const addresses = async () => (await (await open()).keys()).map(({ url }) => url);

  return {
    // Plain HTTP and some private windows have no caches, so these three never fail.
    /** @param {string} url */
    find: (url) =>
      open()
        .then((cache) => cache.match(url))
        .catch(() => undefined),
    /** @param {string} url @param {BodyInit} body */
    keep: (url, body) =>
      open()
        .then((cache) => cache.put(url, new Response(body)))
        .catch(() => {}),

    /** @param {string} part of an address, in this release or an earlier one */
    has: async (part) => (await addresses().catch(() => [])).some((url) => url.includes(part)),

    /** @param {string[]} current */
    async dropAllBut(current) {
      for (const kept of await addresses()) {
        if (!current.some((url) => kept.endsWith(url))) await (await open()).delete(kept);
      }
    },
  };
}
