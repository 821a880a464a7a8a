// The dialogs in which a player makes an invitation, or takes its free seat.

/* global RELAYS */

import { invitationOptions } from '../dialogs/chosen-options.js';
import { chosen, onSubmit } from '../dialogs/forms.js';
import { byId, setText } from '../dom.js';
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
   * @param {(name: string) => void} takeSeat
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
        takeSeat(name.value);
      } finally {
        busy = false;
      }
    });
  }

  askName('friend-join', (name) => shell.call('friend.join', { name }));

  const form = byId('invite-form', HTMLFormElement);
  // Someone who moves first does so before sending, which saves the friend a link.
  const sendsAtOnce = () => chosen(form, 'side') !== 'red';
  const label = () =>
    (byId('invite-go').textContent = say(
      sendsAtOnce() ? 'friend.invite.send' : 'friend.invite.start',
    ));
  dialogs.onOpen('invite', label);
  form.addEventListener('change', label);
  dialogs.keepFresh('invite', () =>
    setText(
      byId('invite-options'),
      shell.ask('friend.terms', { options: invitationOptions(shell) }).join(' · '),
    ),
  );
  askName('invite', (name) => {
    const options = invitationOptions(shell);
    shell.call('friend.invite', { secret: newSecret(), name, starts: !sendsAtOnce(), options });
    if (sendsAtOnce()) shell.run((page) => page.act('invite'));
  });
}
