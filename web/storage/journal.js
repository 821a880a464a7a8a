// Writes each change to localStorage before it is shown. Unlike IndexedDB that is synchronous, so a
// tab can be closed at any moment. A copy goes to IndexedDB at once, in case the browser is killed.
// Whichever tab saves next takes the entry in, and removes both.

/** @import { Page } from '#wasm/page.js' */

import { STORE_NAME, randomId } from './identity.js';
import { readCopies, replaceCopies } from './journal-copy.js';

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
    const keys = held;
    held = [];
    for (const key of keys) localStorage.removeItem(key);
  }

  /**
   * An old entry does no harm, since a fact gives way to any later revision or deletion of it.
   * @param {string} key
   * @param {string} text
   */
  function takeIn(key, text) {
    if (!held.includes(key) && page.replay(text)) held.push(key);
  }

  return {
    /** One entry with all that is unsaved takes the place of the earlier ones. */
    write() {
      const entry = page.takeJournal();
      if (!entry) return;
      whole = false;
      const key = PREFIX + randomId();
      replaceCopies([...held], [key, entry]);
      attempt(() => {
        localStorage.setItem(key, entry);
        removeHeld();
        whole = true;
      });
      held.push(key);
    },

    /** Whether it holds the latest change. */
    isWhole: () => whole,

    /** Takes in what other tabs, open or closed, have not saved yet. */
    read() {
      attempt(() => {
        for (const key of Object.keys(localStorage)) {
          if (key.startsWith(PREFIX)) takeIn(key, localStorage.getItem(key) ?? '');
        }
      });
    },

    /** Takes in what a killed browser left. Resolves to whether there was any. */
    async recover() {
      const entries = (await readCopies()) ?? [];
      for (const entry of entries) takeIn(...entry);
      return entries.length > 0;
    },

    /** A save has succeeded. */
    trim() {
      if (page.hasUnsaved() || held.length === 0) return;
      replaceCopies(held);
      attempt(removeHeld);
    },
  };
}
