import { download } from '../download.js';

/** How long a request that needs the book waits for one download, in all. */
const PATIENCE_MS = 3000;
const RETRY_AFTER_MS = 10_000;

/**
 * Fetches an opening book without ever holding the game up for long.
 *
 * @param {string} url
 * @param {(bytes: Uint8Array) => Promise<string>} install Resolves to why the book was refused, or ''.
 */
export function createBookLoader(url, install) {
  /** @type {{ done: Promise<void>, waited?: Promise<void> } | null} */
  let underWay = null;
  let installed = false;
  let failedAt = -Infinity;

  async function load() {
    try {
      // After a failure, the copy in the browser's cache may be the damaged one.
      const response = await download(url, { cache: failedAt < 0 ? 'default' : 'reload' });
      const cause = await install(new Uint8Array(await response.arrayBuffer()));
      if (cause) {
        throw new Error(cause);
      }
      installed = true;
    } catch (error) {
      failedAt = performance.now();
      console.warn('Playing without the opening book.', error);
    }
    underWay = null;
  }

  return {
    /** Starts a download unless the book is here, is on its way or has only just failed. */
    fetchIfDue() {
      if (!installed && !underWay && performance.now() - failedAt > RETRY_AFTER_MS) {
        underWay = { done: load() };
      }
    },

    /** Resolves when the download under way ends, or has tried the player's patience. */
    async arrival() {
      if (underWay) {
        const { done } = underWay;
        underWay.waited ??= new Promise((resolve) => {
          const timer = setTimeout(resolve, PATIENCE_MS);
          done.then(() => {
            clearTimeout(timer);
            resolve();
          });
        });
        await underWay.waited;
      }
    },
  };
}
