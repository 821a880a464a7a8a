const TAB_KEY = 'four-in-a-row-tab';

/** 48 random bits, the size of an id in a save. */
export function randomId() {
  return crypto.getRandomValues(new Uint16Array(3)).reduce((id, part) => id * 2 ** 16 + part, 0);
}

/** The same across this tab's reloads, and different in a new tab. */
export function tabId() {
  const fresh = randomId();
  try {
    const known = Number(sessionStorage.getItem(TAB_KEY));
    if (Number.isInteger(known) && known > 0 && known < 2 ** 48) return known;
    sessionStorage.setItem(TAB_KEY, String(fresh));
  } catch {
    // Without session storage, a reload resumes the latest game of any tab.
  }
  return fresh;
}

/** Names the database, the lock and the channel. Copies on other paths of one host stay apart. */
export const STORE_NAME = `four-in-a-row${new URL('.', location.href).pathname.replaceAll('/', ':')}`;
