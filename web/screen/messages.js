// What the page says: the status region for screen readers, and notices for everyone.

/** @import { Shell } from '../shell.js' */

import { byId } from '../dom.js';

const FLASH_MS = 2500;
const NO_BREAK_SPACE = '\u00a0';

/** For a notice that stays when the player moves on, because its cause does. */
export const LASTING = true;

/** @typedef {{ text: string, remedy?: { label: string, run: () => unknown }, lasting: boolean }} Notice */

/** @type {Notice[]} Only the last is on show. */
let notices = [];

/** @param {string} text */
function announce(text) {
  const status = byId('status');
  // A live region is silent about text that it already holds.
  status.textContent = status.textContent === text ? text + NO_BREAK_SPACE : text;
}

/** For when what the status region last said would mislead, as in another language. */
export const clearStatus = () => byId('status').replaceChildren();

/** @param {(notice: Notice) => boolean} isStale */
function dropNotices(isStale) {
  if (!notices.some(isStale)) return;
  notices = notices.filter((notice) => !isStale(notice));
  renderNotice();
}

function renderNotice() {
  const notice = notices.at(-1);
  const dismiss = () => dropNotices((other) => other === notice);
  const button = byId('notice-remedy');
  button.hidden = !notice?.remedy;
  button.textContent = notice?.remedy?.label ?? '';
  button.onclick = () => {
    dismiss();
    notice?.remedy?.run();
  };
  byId('notice-close').onclick = dismiss;
  byId('notice').hidden = !notice;
  byId('notice-text').textContent = notice?.text ?? '';
}

/**
 * Shows a message until it is dismissed, or the player moves on.
 * @param {string} text
 * @param {Notice['remedy']} [remedy]
 * @returns {() => void} withdraws it, once its cause has gone
 */
export function showNotice(text, remedy, lasting = false) {
  const notice = { text, remedy, lasting };
  notices = [...notices.filter((other) => other.lasting && other.text !== text), notice];
  renderNotice();
  return () => dropNotices((other) => other === notice);
}

/** @param {string} text a confirmation, which goes away by itself */
export function flash(text) {
  setTimeout(showNotice(text), FLASH_MS);
}

/** @param {Shell} shell */
export function setUpMessages(shell) {
  shell.onState(({ effects }) => {
    if (effects.announcement) announce(effects.announcement);
    if (effects.movedOn) dropNotices((notice) => !notice.lasting);
    if (effects.notice) showNotice(effects.notice);
  });
}
