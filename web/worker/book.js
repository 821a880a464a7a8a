/** How long a request that needs the book waits for one download, in all. */
const PATIENCE_MS = 3000;
/** A download that takes longer is given up, so that another can be tried. */
const GIVE_UP_MS = 120_000;
const RETRY_AFTER_MS = 10_000;

/**
 * Fetches the opening book without ever holding the game up for long.
 *
 * @param {string | null} url
 * @param {(bytes: Uint8Array) => Promise<string>} install Resolves to why the book was refused, or ''.
 */
export function createBookLoader(url, install) {
  /** @type {{ done: Promise<void>, abort: AbortController, since: number, waited?: Promise<void> } | null} */
  let download = null;
  let installed = false;
  let failedAt = -Infinity;

  /** @param {string} from @param {AbortSignal} signal */
  async function load(from, signal) {
    try {
      // After a failure, the copy in the browser's cache may be the damaged one.
      const response = await fetch(from, { signal, cache: failedAt < 0 ? 'default' : 'reload' });
      const cause = response.ok
        ? await install(new Uint8Array(await response.arrayBuffer()))
        : `The server answered ${response.status}.`;
      if (cause) {
        throw new Error(cause);
      }
      installed = true;
    } catch (error) {
      failedAt = performance.now();
      console.warn('Playing without the opening book.', error);
    }
    download = null;
  }

  return {
    /** Starts a download unless the book is here, is on its way or has only just failed. */
    fetchIfDue() {
      const now = performance.now();
      if (download && now - download.since > GIVE_UP_MS) {
        download.abort.abort();
      }
      if (url && !installed && !download && now - failedAt > RETRY_AFTER_MS) {
        const abort = new AbortController();
        download = { done: load(url, abort.signal), abort, since: now };
      }
    },

    /** Resolves when the download under way ends, or has tried the player's patience. */
    async arrival() {
      if (download) {
        const { done } = download;
        download.waited ??= new Promise((resolve) => {
          const timer = setTimeout(resolve, PATIENCE_MS);
          done.then(() => {
            clearTimeout(timer);
            resolve();
          });
        });
        await download.waited;
      }
    },
  };
}
