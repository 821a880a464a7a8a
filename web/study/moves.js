// The analysis board's list of moves, and its ranking of the columns.

/** @import { StudyMove, StudyPanel } from '#wasm/border.js' */

import { element, setAttribute } from '../dom.js';
import { say } from '../text.js';

/** @type {Record<string, string | undefined>} The marks of chess. */
const MARKS = { 'slower-win': '?!', 'missed-win': '?', 'losing-move': '?', best: '✓' };
/** Deeper variations are indented no further. */
const MAX_INDENT = 5;

/**
 * @param {string} moves
 * @param {string} name
 * @param {HTMLElement[]} signs what the eye gets in place of the name
 */
function option(moves, name, ...signs) {
  for (const sign of signs) sign.setAttribute('aria-hidden', 'true');
  const spoken = element('span', { className: 'unseen' }, name);
  const made = element('span', { id: `study-at-${moves}`, title: name }, ...signs, spoken);
  made.dataset.moves = moves;
  made.setAttribute('role', 'option');
  return made;
}

/** @param {StudyMove} move */
function optionFor({ moves, side, depth, branches, grade, mistake, gradeTitle, note }) {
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
    element('i', { className: mistake ? 'mistake' : '' }, mistake ? '??' : (MARKS[grade] ?? '')),
  );
}

/** @param {string} note */
function noteFor(note) {
  const made = element('q', { dir: 'auto' }, note);
  made.setAttribute('aria-hidden', 'true');
  return note ? [made] : [];
}

/**
 * A row for each stretch of a line, with variations indented.
 * @param {StudyPanel} study
 */
export function moveRows({ start, startNote, moves }) {
  const label = say(start === '-' ? 'study.start' : 'study.setUp');
  const name = startNote ? `${label}. ${say('study.note', { note: startNote })}` : label;
  const rows = [
    element('div', {}, option(start, name, element('span', {}, label)), ...noteFor(startNote)),
  ];
  let depth = 0;
  for (const move of moves) {
    if (move.branches || move.depth !== depth) {
      const row = element('div', { className: move.depth > 0 ? 'variation' : '' });
      row.style.setProperty('--depth', `${Math.min(move.depth, MAX_INDENT)}`);
      rows.push(row);
    }
    depth = move.depth;
    rows.at(-1)?.append(optionFor(move), ...noteFor(move.note));
  }
  for (const row of rows) row.setAttribute('role', 'presentation');
  return rows;
}

/**
 * @param {HTMLElement} list
 * @param {string} shown the moves on the board
 */
export function selectMove(list, shown) {
  const id = `study-at-${shown}`;
  const moved = list.getAttribute('aria-activedescendant') !== id;
  for (const item of list.querySelectorAll('[role=option]')) {
    setAttribute(item, 'aria-selected', String(item.id === id));
  }
  setAttribute(list, 'aria-activedescendant', id);
  const item = document.getElementById(id);
  // Not scrollIntoView, which would move the page, and the one that embeds it.
  if (moved && item) list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

/** @param {StudyPanel} study */
export function rankItems({ ranks }) {
  const list = new Intl.ListFormat(document.documentElement.lang, { type: 'unit' });
  return ranks.map(({ outcome, title, columns }) =>
    element(
      'li',
      { className: outcome },
      element('small', {}, title),
      list.format(columns.map(String)),
    ),
  );
}
