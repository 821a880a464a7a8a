// The review's key moves, in a row of buttons over the board.

/** @import { Shell } from '../shell.js' */

import { byId, element, onClickOf, renderList, setAttribute, setText } from '../dom.js';
import { say } from '../text.js';

/** @param {Shell} shell */
export function setUpMoments(shell) {
  const row = element('div', { id: 'moments' });
  row.setAttribute('role', 'group');

  shell.onState(({ screen }) => {
    const moments = shell.panel('review')?.moments ?? [];
    setAttribute(byId('app'), 'data-review', shell.panel('review') ? 'true' : '');
    if (moments.length === 0) return row.remove();
    if (!row.isConnected) byId('graph').before(row);
    setAttribute(row, 'aria-label', say('moment.list'));
    const create = () => element('button', { type: 'button' });
    renderList(row, moments, create, (button, { move, kind, title }) => {
      setText(button, `${move} · ${kind}`);
      setAttribute(button, 'title', title);
      setAttribute(button, 'data-moment', String(move));
      setAttribute(button, 'aria-current', screen.graph?.cursor === move - 1 ? 'step' : '');
    });
  });
  onClickOf('data-moment', (move) => shell.call('review.show', { move: Number(move) }));
}
