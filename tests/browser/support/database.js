// Reads and writes the save files in IndexedDB behind the game's back, as IDBFS lays them out.

/**
 * Stores `files`, and returns every stored file as text.
 * @param {import('@playwright/test').Page} page
 * @param {Record<string, string | Buffer>} files
 * @param {boolean} [alone] whether they take the place of all that is stored
 * @returns {Promise<Record<string, string>>}
 */
export function writeSaves(page, files, alone = false) {
  const bytes = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  return page.evaluate(
    async ({ entries, clear }) => {
      const result = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const [{ name: folder }] = await indexedDB.databases();
      const database = await result(indexedDB.open(folder));
      const transaction = database.transaction('FILE_DATA', 'readwrite');
      const committed = new Promise((resolve) => (transaction.oncomplete = resolve));
      const store = transaction.objectStore('FILE_DATA');
      if (clear) store.clear();
      for (const [name, content] of entries) {
        const file = { timestamp: new Date(), mode: 0o100666, contents: new Uint8Array(content) };
        store.put(file, `${folder}/${name}`);
      }
      const [paths, stored] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
      await committed;
      database.close();
      const text = (index) => new TextDecoder().decode(stored[index].contents);
      return Object.fromEntries(paths.map((path, index) => [path.split('/').pop(), text(index)]));
    },
    { entries: bytes, clear: alone },
  );
}

/** @param {import('@playwright/test').Page} page */
export function readSaves(page) {
  return writeSaves(page, {});
}
