// The games with friends, at the top of the list of games.

/** @import { FriendGame } from '#wasm/border.js' */

import { showUndo } from '../dialogs/bin.js';
import { row } from '../dialogs/rows.js';
import { byId, element } from '../dom.js';
import { say } from '../text.js';

/** @param {Parts} parts */
export function setUpList(parts) {
  const { shell, dialogs } = parts;

  /** @param {FriendGame} game */
  function rowOf(game) {
    const onclick = () =>
      dialogs.confirm('friend-remove', () => {
        shell.call('friend.remove', { secret: game.secret });
        showUndo(parts, byId('games-undo', HTMLElement));
      });
    const remove = element('button', { type: 'button', className: 'icon cross', onclick });
    remove.setAttribute('aria-label', say('friend.remove.label', { title: game.title }));
    const item = row(game);
    item.append(remove);
    item.className = game.waiting ? 'removable waiting' : 'removable';
    return item;
  }

  /** @param {FriendGame[]} games */
  function render(games) {
    const paste = element('button', { type: 'button' }, say('friend.paste.title'));
    paste.dataset.open = 'friend-paste';
    const section = [
      element('h3', {}, say('friend.list.heading')),
      element('ul', { className: 'rows' }, ...games.map(rowOf)),
      element('div', { className: 'pair' }, paste),
    ];
    byId('games-friends').replaceChildren(...(games.length > 0 ? section : []));
  }

  dialogs.showList('games', () => shell.ask('friend.list'), render);
}
