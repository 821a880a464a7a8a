// Moving a seat to another browser: a link that holds it locked, and a code that is only ever typed.

/** @import { Link } from './seal.js' */

import { onSubmit } from '../dialogs/forms.js';
import { byId, setAttribute } from '../dom.js';
import { showNotice } from '../screen/messages.js';
import { copyLink } from '../share.js';
import { say } from '../text.js';
import { showQrCode } from './qr.js';
import { signerOf, writeLink } from './seal.js';
import { CODE_DIGITS, codeOf, digitsOf, lockSeat, unlockSeat } from './seat-lock.js';

/** @param {Parts} parts */
export function setUpLeaving({ shell, dialogs }) {
  shell.onSignal('friend.way', () => dialogs.open('friend-way'));

  shell.onSignal('friend.move', async ({ secret, pair, from, text, sent }) => {
    const sign = await signerOf(secret, pair).catch(() => null);
    if (!sign) return void showNotice(say('friend.badKey'));
    const seat = await lockSeat(secret, from, { pair, sent });
    const fragment = `friend=${writeLink(secret, await sign(text), seat)}`;
    const status = byId('friend-move-status');
    status.textContent = '';
    byId('friend-move-code').textContent = (await codeOf(secret, pair)).replace(/\d{4}\B/g, '$& ');
    // Never the share sheet, where the chat with the opponent comes first.
    byId('friend-move-copy').onclick = async () => {
      status.textContent = (await copyLink(fragment)) ? say('share.copied') : '';
    };
    byId('friend-move-qr').onclick = async () => {
      const words = { title: say('friend.action.elsewhere'), about: say('friend.move.scan') };
      if (!(await showQrCode(dialogs, fragment, words)))
        status.textContent = say('friend.qr.failed');
    };
    await dialogs.open('friend-move');
  });
}

/**
 * @param {Parts} parts
 * @returns {(link: Link) => void} asks for the code of a link that holds a seat for this player
 */
export function setUpArriving({ shell, dialogs }) {
  const field = byId('friend-seat-code', HTMLInputElement);
  /** @type {Link | undefined} */
  let offered;

  /** @param {string} error */
  function showError(error) {
    byId('friend-seat-error').textContent = error;
    setAttribute(field, 'aria-invalid', error && 'true');
  }

  onSubmit(byId('friend-seat-form', HTMLFormElement), async () => {
    if (!offered?.seat) return;
    const { secret, from, text } = offered;
    const code = digitsOf(field.value);
    showError('');
    const seat =
      code.length === CODE_DIGITS && (await unlockSeat(secret, from, offered.seat, code));
    if (!seat) return showError(say('friend.seat.wrong'));
    dialogs.closeAll();
    shell.call('friend.takeSeat', { secret, from, text, ...seat });
  });

  return (link) => {
    if (!link.seat || !shell.ask('friend.wantsSeat', { secret: link.secret })) return;
    offered = link;
    const name = shell.ask('friend.me').person;
    byId('friend-seat-whose').textContent = name && say('friend.seat.whose', { name });
    field.value = '';
    showError('');
    void dialogs.open('friend-seat');
  };
}
