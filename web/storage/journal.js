// Writes each change to localStorage before it is shown. Unlike IndexedDB that is synchronous, so a
// tab can be closed at any moment. Whichever tab saves next takes the entry in, and removes it.

/** @import { Page } from '#wasm/page.js' */

import { STORE_NAME, randomId } from './identity.js';

const PREFIX = `${STORE_NAME} journal `;

/**
 * Storage may be blocked or full, and then only IndexedDB is left.
 * @param {() => void} work
 */
function attempt(work) {
  try {
    work();
  } catch {
    // The saver reports it if that fails too.
  }
}

/** @param {Page} page */
export function createJournal(page) {
  /** @type {string[]} The entries whose facts this tab holds. No key is ever written twice. */
  let held = [];
  let whole = true;

  function removeHeld() {
    for (const key of held) localStorage.removeItem(key);
    held = [];
  }

  return {
    /** One entry with all that is unsaved takes the place of the earlier ones. */
    write() {
      const entry = page.takeJournal();
      if (!entry) return;
      whole = false;
      attempt(() => {
        const key = PREFIX + randomId();
        localStorage.setItem(key, entry);
        removeHeld();
        held = [key];
        whole = true;
      });
    },

    /** Whether it holds the latest change. */
    isWhole: () => whole,

    /** Takes in what other tabs, open or closed, have not saved yet. */
    read() {
      attempt(() => {
        for (const key of Object.keys(localStorage)) {
          if (!key.startsWith(PREFIX) || held.includes(key)) continue;
          if (page.replay(localStorage.getItem(key) ?? '')) held.push(key);
        }
      });
    },

    /** A save has succeeded. */
    trim() {
      if (!page.hasUnsaved()) attempt(removeHeld);
    },
  };
}
