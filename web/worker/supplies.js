// Downloads what the engine starts without: its data, the solver and the coach, and the books.

/* global ENGINE */
/** @import { MainModule } from '#wasm/engine.js' */

import { fetchInto, once } from '../download.js';
import { keptFiles } from '../pwa/kept.js';
import { createBookLoader } from './book.js';
import { fetchWeights } from './weights.js';

/** How `needs` in src/main/worker/main.cpp names the solver and the coach. */
const SOLVER = '*';

const kept = keptFiles('boards', '..');

/**
 * @param {MainModule} engine
 * @param {(response: Response) => Promise<unknown>} addRest
 * @param {() => void} restart the engine has dropped the request in hand
 */
export function createSupplies(engine, addRest, restart) {
  const files = Object.fromEntries(
    Object.entries(ENGINE.data).map(([name, file]) => [
      name,
      once(async () => engine.addFile(name, await fetchWeights(file, kept))),
    ]),
  );
  /** @param {(file: WeightsFile) => boolean} test */
  const fetchFiles = (test) =>
    Promise.all(Object.keys(files).map((name) => test(ENGINE.data[name]) && files[name]()));

  const rest = once(async () => ENGINE.rest && fetchInto(ENGINE.rest, addRest));
  const solver = once(async () => {
    await Promise.all([rest(), fetchFiles(({ onDemand }) => !onDemand)]);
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

  function solverAndBooks() {
    const arriving = solver();
    for (const book of Object.values(books)) book.fetchIfDue();
    return arriving;
  }

  return {
    /**
     * A failure is left for the request that needs the file, which tries again.
     * @param {string[]} boards those that the player has chosen
     */
    prefetch: (boards) =>
      Promise.allSettled([solverAndBooks(), fetchFiles(({ board }) => boards.includes(board))]),

    /**
     * Resolves to why the request cannot be served, or ''. A request goes ahead without its book.
     * @param {string} request
     */
    async fetchFor(request) {
      const needed = engine.needs(request).split(' ').filter(Boolean);
      try {
        await Promise.all(needed.map((name) => (name === SOLVER ? solverAndBooks : files[name])()));
      } catch (error) {
        return String(error);
      }
      if (needed.includes(SOLVER)) await books[engine.missingBook(request)]?.arrival();
      return '';
    },
  };
}
