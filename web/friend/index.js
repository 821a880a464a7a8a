// Games with a friend on another device. The rules are in src/page/friend/: this signs their
// letters, carries them, and runs their dialogs.

/* global RELAYS */

import markup from './dialogs.html';
import { setUpInvitations } from './invite.js';
import { setUpLinks } from './links.js';
import { setUpList } from './list.js';
import { setUpLive } from './live.js';
import { setUpLeaving } from './seat.js';

/** @param {Parts} parts */
export function setUp(parts) {
  const { shell, dialogs } = parts;
  dialogs.add(markup);
  setUpInvitations(parts);
  setUpLinks(parts);
  setUpLeaving(parts);
  setUpList(parts);
  if (RELAYS.length > 0) setUpLive(parts);
  shell.onSignal('friend.resign', () =>
    dialogs.confirm('friend-resign', () => shell.call('friend.resign')),
  );
}
