// What the page says: the status region for screen readers, and notices for everyone.

/** @import { Shell } from '../shell.js' */

import { byId } from '../dom.js';

const FLASH_MS = 2500;
const NO_BREAK_SPACE = '\u00a0';

let flashTimer = 0;

/** @param {string} text */
function announce(text) {
  const status = byId('status');
  // A live region is silent about text that it already holds.
  status.textContent = status.textContent === text ? text + NO_BREAK_SPACE : text;
}

function hideNotice() {
  byId('notice').hidden = true;
}

/**
 * Shows a message until it is dismissed.
 * @param {string} text
 * @param {{ label: string, run: () => void }} [remedy]
 */
export function showNotice(text, remedy) {
  const button = byId('notice-remedy');
  button.hidden = !remedy;
  button.textContent = remedy?.label ?? '';
  button.onclick = () => {
    hideNotice();
    remedy?.run();
  };
  byId('notice-close').onclick = hideNotice;
  byId('notice').hidden = false;
  byId('notice-text').textContent = text;
  clearTimeout(flashTimer);
}

/** @param {string} text a confirmation, which goes away by itself */
export function flash(text) {
  showNotice(text);
  flashTimer = window.setTimeout(hideNotice, FLASH_MS);
}

/** @param {Shell} shell */
export function setUpMessages(shell) {
  shell.onState(({ effects }) => {
    if (effects.announcement) announce(effects.announcement);
    if (effects.notice) showNotice(effects.notice);
  });
}
