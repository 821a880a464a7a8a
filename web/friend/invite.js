// The dialogs in which a player makes an invitation, or takes its free seat.

/* global RELAYS */

import { choose, chosen, offerBoards, onSubmit } from '../dialogs/forms.js';
import { byId } from '../dom.js';
import { showNotice } from '../screen/messages.js';
import { say } from '../text.js';
import { canSeal, newKey, newSecret } from './seal.js';

function privacy() {
  if (RELAYS.length === 0) return say('friend.privacy.link');
  const hosts = new Set(RELAYS.map((relay) => new URL(relay).hostname));
  return say('friend.privacy.relay', { relay: [...hosts].join(', ') });
}

/** @param {Parts} parts */
export function setUpInvitations({ shell, dialogs }) {
  /**
   * @param {string} dialog
   * @param {(name: string, form: HTMLFormElement) => void} takeSeat
   */
  function askName(dialog, takeSeat) {
    const form = byId(`${dialog}-form`, HTMLFormElement);
    const name = byId(`${dialog}-name`, HTMLInputElement);
    let busy = false;
    dialogs.onOpen(dialog, () => {
      name.value = shell.ask('friend.me').name;
      byId(`${dialog}-privacy`).textContent = privacy();
    });
    onSubmit(form, async () => {
      if (busy) return;
      if (!canSeal()) {
        dialogs.closeAll();
        return void showNotice(say('friend.insecure'));
      }
      busy = true;
      try {
        if (!shell.ask('friend.me').hasKey) shell.ask('friend.key', await newKey());
        dialogs.closeAll();
        takeSeat(name.value, form);
      } finally {
        busy = false;
      }
    });
  }

  askName('friend-join', (name) => shell.call('friend.join', { name }));
  askName('invite', (name, form) => {
    const board = chosen(form, 'board');
    const side = chosen(form, 'side') === 'gold' ? 'gold' : 'red';
    shell.call('friend.invite', { secret: newSecret(), name, board, side });
  });
  dialogs.onOpen('invite', () => {
    // The player has usually just come from choosing an opponent and a board.
    const board = chosen(byId('setup-form', HTMLFormElement), 'board');
    const form = byId('invite-form', HTMLFormElement);
    offerBoards(shell, form);
    choose(form, { board: board || shell.state.settings.board });
  });
}
