// Offers a link through the share sheet, else the clipboard, else as text to copy.

/** @import { Dialogs } from './dialogs/stack.js' */
/** @import { Shell } from './shell.js' */

import { byId } from './dom.js';
import { flash } from './screen/messages.js';
import { say } from './text.js';

/**
 * @param {Shell} shell
 * @param {Dialogs} dialogs
 */
export function setUpSharing(shell, dialogs) {
  /** @param {string} url */
  async function share(url) {
    try {
      return await navigator.share({ title: document.title, url });
    } catch (error) {
      // Closing the sheet is a choice. Anything else means that there is no sheet.
      if (error instanceof DOMException && error.name === 'AbortError') return;
    }
    try {
      await navigator.clipboard.writeText(url);
      flash(say('share.copied'));
    } catch {
      const field = byId('link-text', HTMLInputElement);
      field.value = url;
      dialogs.open('link');
      field.select();
    }
  }

  shell.onState(({ effects }) => {
    if (effects.share) void share(`${location.origin}${location.pathname}#${effects.share}`);
  });
}
