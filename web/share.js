// Offers a link through a phone's share sheet, else the clipboard, else as text to copy.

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
    // The second means that the sheet is already open, after a double tap.
    const name = error instanceof DOMException ? error.name : '';
    return name === 'AbortError' || name === 'InvalidStateError' ? 'cancelled' : undefined;
  }
}

/** A Mac's sheet has no Copy, and that of Windows, tablets too, reports a cancelled share as done. */
export const suitsSheet = () =>
  matchMedia('(pointer: coarse)').matches && !navigator.userAgent.includes('Windows');

/**
 * Resolves to whether the clipboard took the link. If not, it is on show to be copied.
 * @param {string} fragment
 * @param {string} [text] words to copy with it
 */
export async function copyLink(fragment, text) {
  const url = addressOf(fragment);
  try {
    await navigator.clipboard.writeText(text ? `${text}\n${url}` : url);
    flash(say('share.copied'));
    return true;
  } catch {
    await pageDialogs?.open('link');
    const field = byId('link-text', HTMLInputElement);
    field.value = url;
    field.select();
    return false;
  }
}

/**
 * Resolves to whether the link has left, or is on show to be copied.
 * @param {string} fragment
 * @param {string} [text] words to send with it
 */
export async function shareLink(fragment, text) {
  const data = { title: document.title, text, url: addressOf(fragment) };
  const outcome = suitsSheet() && (await openShareSheet(data));
  if (!outcome) await copyLink(fragment, text);
  return outcome !== 'cancelled';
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
