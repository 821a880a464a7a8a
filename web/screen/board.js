// The board as assistive technology meets it: a button over each column and a table of holes.

/** @import { BoardState } from '#wasm/border.js' */

import { byId, element, renderList, setAttribute, setText } from '../dom.js';
import { locale, say } from '../text.js';
import { layOutFor } from './stand-in.js';

/** @type {Record<string, MessageKey>} */
const HOLES = { r: 'hole.red', g: 'hole.gold', '.': 'hole.empty' };

/** @type {WeakMap<Element, string>} What each cell's words were made from. */
const described = new WeakMap();

/**
 * @param {Element} cell
 * @param {string} disc
 * @param {{ column: number, row: number }} place
 */
function renderHole(cell, disc, place, note = '') {
  const source = `${locale()} ${place.row} ${disc} ${note}`;
  if (described.get(cell) === source) return;
  described.set(cell, source);
  const label = say(HOLES[disc], place);
  setAttribute(cell, 'aria-label', label);
  setAttribute(cell, 'aria-description', note);
  // Some screen readers read a cell's text and ignore its label.
  setText(cell.children[0], note ? `${label}. ${note}` : label);
}

/** @param {BoardState} board */
export function renderBoard({ acceptsDrop, headline, columns, rows, notes }) {
  layOutFor(columns.length, rows.length);
  setText(byId('headline-text'), headline);
  setAttribute(byId('columns'), 'data-ready', acceptsDrop ? 'true' : '');

  const createColumn = () => element('button', { type: 'button' });
  renderList(byId('columns'), columns, createColumn, (button, label) => {
    setAttribute(button, 'aria-label', label);
  });

  const createHole = () => element('td', {}, element('span', { className: 'unseen' }));
  renderList(
    byId('holes'),
    rows,
    () => element('tr'),
    (line, discs, index) => {
      const row = rows.length - index;
      renderList(line, [...discs], createHole, (cell, disc, left) => {
        const note = notes.find((each) => each.row === row && each.column === left + 1);
        renderHole(cell, disc, { column: left + 1, row }, note?.text);
      });
    },
  );
}
