// Hands a file to the player.

import { element } from './dom.js';
import { openShareSheet } from './share.js';

/** The address of the last download. It is freed by the next, as nothing says when one is done. */
let lastUrl = '';

/**
 * Through the share sheet if that is wanted and takes files, and otherwise as a download.
 * @param {File} file
 * @returns {Promise<'shared' | 'cancelled' | 'saved'>}
 */
export async function offerFile(file, wantsSheet = false) {
  const outcome = wantsSheet && (await openShareSheet({ files: [file] }));
  if (outcome) return outcome;
  URL.revokeObjectURL(lastUrl);
  lastUrl = URL.createObjectURL(file);
  element('a', { href: lastUrl, download: file.name }).click();
  return 'saved';
}
