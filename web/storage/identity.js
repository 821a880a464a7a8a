/** Names the databases, the lock and the channel. Copies on other paths of one host stay apart. */
export const STORE_NAME = `four-in-a-row${new URL('.', location.href).pathname.replaceAll('/', ':')}`;

const SLOT_KEY = `${STORE_NAME} slot`;

/** 48 random bits, the size of an id in a save. */
export function randomId() {
  return crypto.getRandomValues(new Uint16Array(3)).reduce((id, part) => id * 2 ** 16 + part, 0);
}

/** The stored game that this tab was playing before a reload; empty for the latest of any tab. */
export function recallSlot() {
  try {
    return sessionStorage.getItem(SLOT_KEY) ?? '';
  } catch {
    return '';
  }
}

/** @param {string} slot */
export function rememberSlot(slot) {
  try {
    sessionStorage.setItem(SLOT_KEY, slot);
  } catch {
    // Without session storage, a reload resumes the latest game of any tab.
  }
}
