// Letters as links: making one to send or scan, and opening one that was followed or pasted.

import { onSubmit } from '../dialogs/forms.js';
import { byId, setAttribute } from '../dom.js';
import { showNotice } from '../screen/messages.js';
import { addressOf, shareLink } from '../share.js';
import { say } from '../text.js';
import { canSeal, readLink, signerOf, writeLink } from './seal.js';

/** Far more than any message that holds a link. */
const MAX_PASTED = 100_000;
/** Scanners need this many blank squares round a code. */
const QR_BORDER = 4;

/** @param {string} address */
async function drawCode(address) {
  const { data, size } = (await import('uqr')).encode(address, { ecc: 'L', border: QR_BORDER });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  byId('friend-qr', SVGElement).setAttribute('viewBox', `0 0 ${size} ${size}`);
  byId('friend-qr-squares', SVGElement).setAttribute('d', squares.join(''));
}

/** @param {Parts} parts */
export function setUpLinks({ shell, dialogs }) {
  /**
   * Opens the game, or else resolves to the reason why not.
   * @param {string} value
   * @returns {Promise<string>}
   */
  async function open(value) {
    if (!canSeal()) return say('friend.insecure');
    const letter = await readLink(value);
    if ('fault' in letter)
      return say(letter.fault === 'cut' ? 'friend.link.cut' : 'friend.link.altered');
    return shell.call('friend.link', letter);
  }

  shell.onSignal('friend.read', async ({ value }) => {
    const refusal = await open(value);
    if (refusal) showNotice(refusal);
  });

  shell.onSignal('friend.send', async ({ secret, pair, from, text, qr }) => {
    const sign = await signerOf(secret, pair).catch(() => null);
    if (!sign) return void showNotice(say('friend.badKey'));
    const fragment = `friend=${writeLink(secret, await sign(text))}`;
    if (qr) {
      try {
        await drawCode(addressOf(fragment));
      } catch {
        return void showNotice(say('friend.qr.failed'));
      }
      await dialogs.open('friend-qr');
    }
    if (qr || (await shareLink(fragment))) shell.call('friend.sent', { secret, from, text });
  });

  const copy = () => void shareLink(shell.state.fragments.at(-1) ?? '');
  shell.onSignal('friend.copy', copy);
  byId('friend-join-copy').addEventListener('click', () => {
    dialogs.closeAll();
    copy();
  });

  const pasted = byId('friend-paste-text', HTMLTextAreaElement);
  /** @param {string} error */
  function showError(error) {
    byId('friend-paste-error').textContent = error;
    setAttribute(pasted, 'aria-invalid', error && 'true');
  }
  dialogs.onOpen('friend-paste', () => {
    pasted.value = '';
    showError('');
  });
  pasted.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    byId('friend-paste-open').click();
  });
  onSubmit(byId('friend-paste-form', HTMLFormElement), async () => {
    const value = shell.ask('friend.find', { text: pasted.value.slice(0, MAX_PASTED) });
    const refusal = value === null ? say('friend.link.none') : await open(value);
    showError(refusal);
    if (!refusal) dialogs.closeAll();
  });
}
