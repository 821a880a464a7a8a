// The review's list of moves, beside the board where there is room for it.

/** @import { GradedMove } from '#wasm/border.js' */
/** @import { Shell } from '../shell.js' */

import { byId, element } from '../dom.js';
import { onChoice, option, optionFor, roomy, selectMove } from '../screen/move-list.js';
import { locale, say } from '../text.js';

const SUMMARY = 'summary';

/** @param {GradedMove} move */
function gradedOption(move) {
  const made = optionFor(move);
  const grade = element('span', { className: move.mistake ? 'mistake' : '' }, move.gradeTitle);
  grade.setAttribute('aria-hidden', 'true');
  made.append(grade);
  if (move.time) made.append(element('small', { className: 'taken' }, move.time));
  return made;
}

/** @param {Shell} shell */
export function setUpMoves(shell) {
  const list = element('div', { id: 'review-moves', className: 'move-list', tabIndex: 0 });
  list.setAttribute('role', 'listbox');
  let listed = '';

  function render() {
    const moves = shell.panel('review')?.moves;
    const { graph } = shell.state.screen;
    if (!moves || !graph || !roomy.matches) return list.remove();
    if (!list.isConnected) byId('panel').append(list);

    const content = JSON.stringify([locale(), moves]);
    if (content !== listed) {
      const label = say('review.list.summary');
      list.setAttribute('aria-label', say('study.moves'));
      list.replaceChildren(
        ...moves.map(gradedOption),
        option(SUMMARY, label, element('span', {}, label)),
      );
    }
    listed = content;
    selectMove(list, moves[graph.cursor]?.moves ?? SUMMARY);
  }

  shell.onState(render);
  roomy.addEventListener('change', render);
  onChoice(list, (_, index) => shell.run((page) => page.seek(index)));
}
