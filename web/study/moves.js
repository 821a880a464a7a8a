// The analysis board's rows of moves, and its ranking of the columns.

/** @import { StudyPanel } from '#wasm/border.js' */

import { element } from '../dom.js';
import { option, optionFor } from '../screen/move-list.js';
import { listOf, say } from '../text.js';

/** Deeper variations are indented no further. */
const MAX_INDENT = 5;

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

/** @param {StudyPanel} study */
export function rankItems({ ranks }) {
  return ranks.map(({ outcome, title, columns }) =>
    element('li', { className: outcome }, element('small', {}, title), listOf(columns.map(String))),
  );
}
