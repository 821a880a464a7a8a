import { STORE_NAME } from './identity.js';

/** A save takes milliseconds, so a tab that holds the lock this long has been frozen. */
const PATIENCE_MS = 10_000;

/**
 * Runs `work` while no other tab is saving. `stillHeld` throws once another tab has run out of
 * patience and taken the lock, after which `work` must not write.
 * @param {(stillHeld: () => void) => Promise<void>} work
 */
export async function withLock(work) {
  let held = true;
  const stillHeld = () => {
    if (!held) throw new Error('Another tab took the lock');
  };
  // Pages served over plain HTTP have no locks.
  if (!navigator.locks) return work(stillHeld);

  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), PATIENCE_MS);
  const granted = () => {
    clearTimeout(timer);
    return work(stillHeld);
  };
  try {
    await navigator.locks
      .request(STORE_NAME, { signal: waiting.signal }, granted)
      .catch((error) => {
        if (!waiting.signal.aborted) throw error;
        return navigator.locks.request(STORE_NAME, { steal: true }, granted);
      });
  } finally {
    held = false;
    clearTimeout(timer);
  }
}
