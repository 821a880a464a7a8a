// Reads and writes the save files in IndexedDB behind the game's back, as IDBFS lays them out.

/**
 * Stores `files`, and returns every stored file as text.
 * @param {import('@playwright/test').Page} page
 * @param {Record<string, string | Buffer>} files
 * @param {boolean} [alone] whether they take the place of all that is stored
 * @returns {Promise<Record<string, string>>}
 */
export function writeSaves(page, files, alone = false) {
  const bytes = Object.entries(files).map(([name, content]) => [
    name,
    Buffer.from(content).toString('base64'),
  ]);
  return page.evaluate(
    async ({ entries, clear }) => {
      /** @type {(request: IDBRequest) => Promise<any>} */
      const result = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const [{ name: folder = '' }] = await indexedDB.databases();
      const database = await result(indexedDB.open(folder));
      const transaction = database.transaction('FILE_DATA', 'readwrite');
      const committed = new Promise((resolve) => (transaction.oncomplete = resolve));
      const store = transaction.objectStore('FILE_DATA');
      if (clear) store.clear();
      for (const [name, content] of entries) {
        const letters = atob(content);
        const contents = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
        const file = { timestamp: new Date(), mode: 0o100666, contents };
        store.put(file, `${folder}/${name}`);
      }
      const [paths, stored] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
      await committed;
      database.close();
      const names = /** @type {string[]} */ (paths).map((path) => path.split('/').pop());
      const decoder = new TextDecoder();
      return Object.fromEntries(
        names.map((name, at) => [name, decoder.decode(stored[at].contents)]),
      );
    },
    { entries: bytes, clear: alone },
  );
}

/**
 * Closes the game, and leaves the browser holding only `files`.
 * @param {import('./game.js').Game} game
 * @param {Record<string, string>} files
 */
export async function replaceSaves(game, files) {
  await game.still();
  await game.saved();
  await game.page.goto(new URL('sw.js', game.url).href);
  await game.page.evaluate(() => localStorage.clear());
  await writeSaves(game.page, files, true);
}

/** @param {import('@playwright/test').Page} page */
export function readSaves(page) {
  return writeSaves(page, {});
}
