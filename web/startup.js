// The downloads that the first screen needs. boot.js starts them before any other script has
// arrived; `<link rel="preload">` would too, but Safari then fetches each file a second time.

/* global FILES, STARTUP_BYTES */
import { download } from './download.js';

/** On a slow line the remainder takes about as long as the worker's first two round trips. */
const MOST = 0.7;

function start() {
  let received = 0;
  let onMost = () => {};

  /** @param {number} count */
  function onBytes(count) {
    received += count;
    document.getElementById('progress')?.setAttribute('value', String(received / STARTUP_BYTES));
    if (received >= MOST * STARTUP_BYTES) onMost();
  }

  return {
    page: download(FILES.page, { onBytes }),
    font: download(FILES.font, { onBytes }),
    /** @type {Promise<void>} The next download can start without holding these up. */
    mostArrived: new Promise((resolve) => (onMost = resolve)),
  };
}

/** Starts them, unless another script has. */
export function startupFiles() {
  const shared = /** @type {{ startup?: ReturnType<typeof start> }} */ (window);
  return (shared.startup ??= start());
}
