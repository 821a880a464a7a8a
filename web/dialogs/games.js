// The list of unfinished and finished games, and giving one up.

/** @import { UnfinishedGame } from '#wasm/border.js' */

import { byId, element } from '../dom.js';
import { say } from '../text.js';
import { row } from './rows.js';

/**
 * @param {string} heading
 * @param {HTMLElement[]} rows
 */
function section(heading, rows) {
  if (rows.length === 0) return [];
  return [element('h3', {}, heading), element('ul', { className: 'rows' }, ...rows)];
}

/** @param {Parts} parts */
export function setUpGames({ shell, dialogs }) {
  /** @param {UnfinishedGame} game */
  function unfinishedRow(game) {
    const item = row(game);
    // The game on the board is left by New game, and only then deleted.
    if (game.slot === shell.state.shownSlot) return item;
    const onclick = () =>
      dialogs.confirm('discard', () => {
        shell.call('game.discard', game);
        render();
      });
    const discard = element('button', { type: 'button', className: 'icon cross', onclick });
    discard.setAttribute('aria-label', say('games.discard', { game: game.title }));
    item.append(discard);
    item.className = 'removable';
    return item;
  }

  function render() {
    const { unfinished, finished } = shell.ask('games');
    const parts = [
      ...section(say('games.unfinished'), unfinished.map(unfinishedRow)),
      ...section(say('games.finished'), finished.map(row)),
    ];
    byId('games-list').replaceChildren(
      ...(parts.length ? parts : [element('p', {}, say('games.empty'))]),
    );
  }

  dialogs.onOpen('games', render);
  dialogs.onOpen('menu', () => (byId('menu-resign').hidden = !shell.state.underWay));
  byId('resign-confirm').addEventListener('click', () => {
    dialogs.closeAll();
    shell.call('game.resign');
  });
}
