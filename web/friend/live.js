// Connects the channels that the app wants, and passes their messages and the time to and fro.

/* global RELAYS */

import { byId, onVisible } from '../dom.js';
import { showNotice } from '../screen/messages.js';
import { say } from '../text.js';
import { openCarrier } from './carrier.js';
import { canSeal, newSecret } from './seal.js';

const now = () => Math.ceil(performance.now());

/** @param {Parts} parts */
export function setUpLive({ shell, dialogs }) {
  if (!canSeal()) return;
  /** @type {Map<string, ReturnType<typeof openCarrier>>} By secret. */
  const carriers = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /**
   * @param {string} secret
   * @param {string} pair
   */
  function connect(secret, pair) {
    return openCarrier({
      relays: RELAYS,
      secret,
      pair,
      will: shell.call('friend.connect', { secret, tab: newSecret() }),
      onChange: (connection) => shell.call('friend.connection', { secret, connection }),
      onMessage(message) {
        const news = shell.call('friend.message', { secret, ...message, now: now() });
        const run = () => (dialogs.closeAll(), shell.open(news.link));
        if (news.text) showNotice(news.text, { label: say('friend.action.open'), run });
        else if (news.joined) byId('friend-qr-dialog', HTMLDialogElement).close();
      },
    });
  }

  shell.onState(({ fragments }) => {
    const { channels, wakeAt } = shell.ask('friend.traffic', {
      shown: fragments.at(-1) ?? '',
      hidden: document.hidden,
      now: now(),
    });
    for (const [secret, carrier] of carriers) {
      const wanted = channels.find((each) => each.secret === secret);
      if (wanted?.opened && wanted.pair === carrier.pair) continue;
      carrier.close();
      carriers.delete(secret);
    }
    for (const { secret, pair, due } of channels) {
      const carrier = carriers.get(secret);
      if (carrier) due.forEach(carrier.publish);
      else carriers.set(secret, connect(secret, pair));
    }
    clearTimeout(timer);
    if (wakeAt !== undefined) {
      timer = setTimeout(() => shell.call('friend.wake', { now: now() }), wakeAt - now());
    }
  });

  function probe() {
    carriers.forEach((carrier) => carrier.hurry());
    shell.call('friend.probe');
  }
  document.addEventListener('visibilitychange', () => shell.refresh());
  onVisible(probe);
  window.addEventListener('online', probe);
  window.addEventListener('offline', probe);
}
