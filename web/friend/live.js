// Keeps a line open to the relay for each game that the app wants followed.

/* global RELAYS */
/** @import { WantedLine } from '#wasm/border.js' */
/** @import { Post } from './line.js' */

import { byId, onVisible } from '../dom.js';
import { showNotice } from '../screen/messages.js';
import { say } from '../text.js';
import { openLine } from './line.js';
import { canSeal } from './seal.js';

/** @param {Parts} parts */
export function setUpLive({ shell, dialogs }) {
  if (!canSeal()) return;
  /** @type {Map<string, { pair: string, line: ReturnType<typeof openLine> }>} By secret. */
  const lines = new Map();

  /**
   * @param {WantedLine} game
   * @param {Post} post
   */
  function connect({ secret, pair, link }, post) {
    const line = openLine(
      {
        relays: RELAYS,
        secret,
        pair,
        onChange: (status, present) => shell.call('friend.status', { secret, status, present }),
        onLetter(letter) {
          const { news, joined } = shell.call('friend.letter', { secret, ...letter });
          const run = () => (dialogs.closeAll(), shell.open(link));
          if (news) showNotice(news, { label: say('friend.action.open'), run });
          else if (joined) byId('friend-qr-dialog', HTMLDialogElement).close();
        },
      },
      post,
    );
    lines.set(secret, { pair, line });
    shell.call('friend.status', { secret, status: 'connecting', present: [] });
  }

  function follow() {
    const shown = shell.state.fragments.at(-1) ?? '';
    const wanted = shell.ask('friend.lines', { shown });
    for (const [secret, { pair, line }] of lines) {
      if (wanted.some((game) => game.secret === secret && game.pair === pair)) continue;
      line.close();
      lines.delete(secret);
      shell.ask('friend.status', { secret, status: 'none', present: [] });
    }
    for (const game of wanted) {
      const post = { ...game, present: game.link === shown && !document.hidden };
      const open = lines.get(game.secret);
      if (open) open.line.update(post);
      else connect(game, post);
    }
  }

  const check = () => lines.forEach(({ line }) => line.check());
  shell.onState(follow);
  document.addEventListener('visibilitychange', follow);
  onVisible(check);
  window.addEventListener('online', check);
  window.addEventListener('offline', check);
}
