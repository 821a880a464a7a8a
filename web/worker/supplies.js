// Downloads what the engine starts without: its data, the solver and the coach, and the books.

/* global ENGINE */
/** @import { MainModule } from '#wasm/engine.js' */

import { download, once } from '../download.js';
import { createBookLoader } from './book.js';
import { checksumOf } from './checksum.js';

/** What `needs` in src/main/worker/main.cpp says when one file will not do. */
const EVERYTHING = '*';

/**
 * @param {string} url
 * @param {(response: Response) => Promise<unknown>} install
 */
async function fetchInto(url, install) {
  let stalled = false;
  try {
    await install(await download(url, { onStall: () => (stalled = true) }));
  } catch (error) {
    // The player has waited long enough for one that stalled.
    if (stalled) throw error;
    // The copy in the browser's cache may be the damaged one.
    await install(await download(url, { cache: 'reload' }));
  }
}

/**
 * @param {MainModule} engine
 * @param {(response: Response) => Promise<unknown>} addRest
 * @param {() => void} restart the engine has dropped the request in hand
 */
export function createSupplies(engine, addRest, restart) {
  /** @param {string} name @param {Response} response */
  async function addFile(name, response) {
    const bytes = new Uint8Array(await response.arrayBuffer());
    // Any bytes would pass for weights, and play other moves.
    if (checksumOf(bytes) !== ENGINE.data[name].checksum) throw new Error(`${name} is damaged`);
    engine.addFile(name, bytes);
  }

  const files = Object.fromEntries(
    Object.entries(ENGINE.data).map(([name, { url }]) => [
      name,
      once(() => fetchInto(url, (response) => addFile(name, response))),
    ]),
  );
  const rest = once(async () => ENGINE.rest && fetchInto(ENGINE.rest, addRest));
  const solver = once(async () => {
    await Promise.all([rest, ...Object.values(files)].map((fetchOne) => fetchOne()));
    engine.addSolver();
    restart();
  });

  /** @param {Uint8Array} bytes */
  async function addBook(bytes) {
    await solver();
    const cause = engine.addBook(bytes);
    if (!cause) restart();
    return cause;
  }

  const books = Object.fromEntries(
    Object.entries(ENGINE.books).map(([board, url]) => [board, createBookLoader(url, addBook)]),
  );

  function everything() {
    const arriving = solver();
    for (const book of Object.values(books)) book.fetchIfDue();
    return arriving;
  }

  return {
    /** A failure is left for the request that needs the file, which tries again. */
    fetchAll: () => everything().catch(() => {}),

    /**
     * Resolves to why the request cannot be served, or ''. A request goes ahead without its book.
     * @param {string} request
     */
    async fetchFor(request) {
      const needed = engine.needs(request);
      try {
        await (needed === EVERYTHING ? everything() : needed && files[needed]());
      } catch (error) {
        return String(error);
      }
      if (needed === EVERYTHING) await books[engine.missingBook(request)]?.arrival();
      return '';
    },
  };
}
