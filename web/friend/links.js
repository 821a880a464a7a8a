// Letters as links: making one to send or scan, and opening one that was followed or pasted.

import { onSubmit } from '../dialogs/forms.js';
import { byId, setAttribute } from '../dom.js';
import { showNotice } from '../screen/messages.js';
import { copyLink, shareLink } from '../share.js';
import { say } from '../text.js';
import { showQrCode } from './qr.js';
import { canSeal, readLink, signerOf, writeLink } from './seal.js';
import { setUpArriving } from './seat.js';

/** Far more than any message that holds a link. */
const MAX_PASTED = 100_000;

/** @param {Parts} parts */
export function setUpLinks(parts) {
  const { shell, dialogs } = parts;
  const offerSeat = setUpArriving(parts);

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
    const { secret, from, text } = letter;
    const refusal = shell.call('friend.link', { secret, from, text, value: letter.value });
    if (refusal) return refusal;
    dialogs.closeAll();
    offerSeat(letter);
    return '';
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
      const words = { title: say('friend.qr.title'), about: say('friend.qr.about') };
      if (!(await showQrCode(dialogs, fragment, words)))
        return void showNotice(say('friend.qr.failed'));
    }
    if (qr || (await shareLink(fragment))) shell.call('friend.sent', { secret, from, text });
  });

  const copy = () => void copyLink(shell.state.fragments.at(-1) ?? '');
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
    showError(value === null ? say('friend.link.none') : await open(value));
  });
}
