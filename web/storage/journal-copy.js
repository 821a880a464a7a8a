// The journal's entries in IndexedDB. A browser writes localStorage to disk seconds late, so only
// this copy outlives a browser that is killed.

import { STORE_NAME } from './identity.js';

const STORE = 'entries';
/** IndexedDB can go silent instead of failing, as when iOS has dropped the connection. */
export const SILENCE_MS = 8000;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(`${STORE_NAME} journal`);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = reject;
    request.onsuccess = () => {
      // An open connection would block the browser from clearing the site's data.
      request.result.onversionchange = disconnect;
      resolve(request.result);
    };
  });
}

/**
 * One transaction, which resolves to the result of the request that `work` returns. If it fails
 * twice it resolves to nothing: the saver reports storage that does not work.
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T> | undefined} work
 * @returns {Promise<T | undefined>}
 */
async function transact(work, mayRetry = true) {
  const timer = setTimeout(disconnect, SILENCE_MS);
  try {
    const transaction = (await (connection ??= connect())).transaction(STORE, 'readwrite');
    const request = work(transaction.objectStore(STORE));
    // Otherwise it would commit only once this thread, which is busy drawing, had heard back.
    transaction.commit();
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    return request?.result;
  } catch {
    disconnect();
    return mayRetry ? transact(work, false) : undefined;
  } finally {
    clearTimeout(timer);
  }
}

/** @typedef {[key: string, text: string]} Entry */

/** @returns {Promise<Entry[] | undefined>} */
export const readCopies = () => transact((store) => store.getAll());

/**
 * All or nothing.
 * @param {string[]} keys those to remove
 * @param {Entry} [entry] what takes their place
 */
export function replaceCopies(keys, entry) {
  void transact((store) => {
    for (const key of keys) store.delete(key);
    return entry && store.put(entry, entry[0]);
  });
}
