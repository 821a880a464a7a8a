// Fetches a file, for the page or the worker.

/** A download is given up after this long without a byte. A slow one may take as long as it likes. */
const STALL_MS = 12_000;

/**
 * Resolves once the response has begun. If it then stalls, reading its body fails.
 * @param {string} url
 * @param {{ cache?: RequestCache, onBytes?: (count: number) => void, onStall?: () => void }} [options]
 */
export async function download(url, { cache, onBytes, onStall } = {}) {
  const abort = new AbortController();
  let timer = 0;
  function watch() {
    clearTimeout(timer);
    timer = self.setTimeout(() => {
      onStall?.();
      abort.abort();
    }, STALL_MS);
  }

  /** @param {Response} copy */
  async function follow(copy) {
    const reader = copy.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      watch();
      onBytes?.(part.value.length);
    }
  }

  watch();
  const response = await fetch(url, { cache, signal: abort.signal }).finally(() =>
    clearTimeout(timer),
  );
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  watch();
  // Whoever reads the original meets the same error, and reports it.
  void follow(response.clone())
    .catch(() => {})
    .then(() => clearTimeout(timer));
  return response;
}

/**
 * Downloads a file for `install`, and once more if either fails.
 * @template T
 * @param {string} url
 * @param {(response: Response) => Promise<T>} install
 */
export async function fetchInto(url, install) {
  let stalled = false;
  try {
    return await install(await download(url, { onStall: () => (stalled = true) }));
  } catch (error) {
    // The player has waited long enough for one that stalled.
    if (stalled) throw error;
    // The copy in the browser's cache may be the damaged one.
    return install(await download(url, { cache: 'reload' }));
  }
}

/**
 * Shares `work` among its callers. After a failure the next caller starts it again.
 * @param {() => Promise<unknown>} work
 */
export function once(work) {
  /** @type {Promise<unknown> | undefined} */
  let running;
  return () =>
    (running ??= work().catch((error) => {
      running = undefined;
      throw error;
    }));
}
