// Offers a link through the share sheet, else the clipboard, else as text to copy.

/** @import { Dialogs } from './dialogs/stack.js' */
/** @import { Shell } from './shell.js' */

import { byId } from './dom.js';
import { flash } from './screen/messages.js';
import { say } from './text.js';

/** @type {Dialogs | undefined} */
let pageDialogs;

/** @param {string} fragment */
export const addressOf = (fragment) => `${location.origin}${location.pathname}#${fragment}`;

/**
 * Resolves to nothing if there is no sheet that takes this.
 * @param {ShareData} data
 */
export async function openShareSheet(data) {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'cancelled' : undefined;
  }
}

/**
 * Resolves to whether the link has left, or is on show to be copied.
 * @param {string} fragment
 * @param {string} [text] words to send with it
 */
export async function shareLink(fragment, text) {
  const url = addressOf(fragment);
  const outcome = await openShareSheet({ title: document.title, text, url });
  if (outcome) return outcome === 'shared';
  try {
    await navigator.clipboard.writeText(text ? `${text}\n${url}` : url);
    flash(say('share.copied'));
  } catch {
    await pageDialogs?.open('link');
    const field = byId('link-text', HTMLInputElement);
    field.value = url;
    field.select();
  }
  return true;
}

/**
 * @param {Shell} shell
 * @param {Dialogs} dialogs
 */
export function setUpSharing(shell, dialogs) {
  pageDialogs = dialogs;
  shell.onState(
    ({ effects }) => void (effects.share && (shell.sharer ?? shareLink)(effects.share)),
  );
}
