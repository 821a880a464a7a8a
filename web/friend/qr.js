// Shows a link as a QR code.

/** @import { Dialogs } from '../dialogs/stack.js' */

import { byId } from '../dom.js';
import { addressOf } from '../share.js';

/** Scanners need this many blank squares round a code. */
const QR_BORDER = 4;

/**
 * Resolves to false if the encoder could not be downloaded.
 * @param {Dialogs} dialogs
 * @param {string} fragment
 * @param {{ title: string, about: string }} words
 */
export async function showQrCode(dialogs, fragment, { title, about }) {
  const encoder = await import('uqr').catch(() => null);
  if (!encoder) return false;
  const { data, size } = encoder.encode(addressOf(fragment), { ecc: 'L', border: QR_BORDER });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  byId('friend-qr', SVGElement).setAttribute('viewBox', `0 0 ${size} ${size}`);
  byId('friend-qr-squares', SVGElement).setAttribute('d', squares.join(''));
  byId('friend-qr-title').textContent = title;
  byId('friend-qr-about').textContent = about;
  await dialogs.open('friend-qr');
  return true;
}
