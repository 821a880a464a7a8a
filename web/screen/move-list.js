// A list of graded moves to choose from, as the review and the analysis board both have.

/** @import { GradedMove, StudyMove } from '#wasm/border.js' */

import { element, setAttribute } from '../dom.js';
import { STEPS } from '../input/keys.js';
import { say } from '../text.js';

/** Whether a list has room beside the board. The style sheets have the same query. */
export const roomy = matchMedia(
  '(min-aspect-ratio: 6/5) and (min-width: 720px) and (min-height: 560px)',
);

/** @type {Record<string, string | undefined>} The marks of chess. */
const MARKS = { 'slower-win': '?!', 'missed-win': '?', 'losing-move': '?', best: '✓' };

/**
 * @param {string} moves
 * @param {string} name
 * @param {HTMLElement[]} signs what the eye gets in place of the name
 */
export function option(moves, name, ...signs) {
  for (const sign of signs) sign.setAttribute('aria-hidden', 'true');
  const spoken = element('span', { className: 'unseen' }, name);
  const made = element('span', { title: name }, ...signs, spoken);
  made.dataset.moves = moves;
  made.setAttribute('role', 'option');
  return made;
}

/** @param {Omit<GradedMove, 'time'> & Partial<StudyMove>} move */
export function optionFor({ moves, side, depth = 0, branches, grade, mistake, gradeTitle, note }) {
  const column = moves.slice(-1);
  const name = [
    branches ? say('study.variation', { depth }) : '',
    say('study.move', { move: moves.length, side, column }),
    gradeTitle && say('text.heading', { heading: gradeTitle }),
    note && say('study.note', { note }),
  ];
  return option(
    moves,
    name.filter(Boolean).join(' '),
    element('small', {}, `${moves.length}`),
    element('b', { className: side }, column),
    element(
      'i',
      { className: mistake ? 'mistake' : '', dir: 'ltr' },
      mistake ? '??' : (MARKS[grade] ?? ''),
    ),
  );
}

/**
 * @param {HTMLElement} list
 * @param {string} shown the moves on the board
 */
export function selectMove(list, shown) {
  const id = `${list.id}-${shown}`;
  const moved = list.getAttribute('aria-activedescendant') !== id;
  for (const item of list.querySelectorAll('[role=option]')) {
    setAttribute(item, 'id', `${list.id}-${item.getAttribute('data-moves')}`);
    setAttribute(item, 'aria-selected', String(item.id === id));
  }
  setAttribute(list, 'aria-activedescendant', id);
  const item = document.getElementById(id);
  // Not scrollIntoView, which would move the page, and the one that embeds it.
  if (moved && item) list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

/**
 * A click chooses a move, and Up and Down the one before or after.
 * @param {HTMLElement} list
 * @param {(moves: string, place: number) => void} choose
 * @param {(id: string) => void} [step] for the keys that step through the game, which the page
 *   itself handles only outside a dialog
 */
export function onChoice(list, choose, step) {
  const items = () => [...list.querySelectorAll('[role=option]')];
  /** @param {number} place */
  function go(place) {
    const moves = items()[place]?.getAttribute('data-moves');
    if (moves) choose(moves, place);
  }
  list.addEventListener('click', (event) =>
    go(items().findIndex((item) => event.composedPath().includes(item))),
  );
  list.addEventListener('keydown', (event) => {
    const { key } = event;
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const place = items().findIndex((item) => item.getAttribute('aria-selected') === 'true');
    if (key === 'ArrowUp' || key === 'ArrowDown') go(place + (key === 'ArrowUp' ? -1 : 1));
    else if (step && STEPS[key]) step(STEPS[key]);
    else return;
    event.preventDefault();
  });
}
