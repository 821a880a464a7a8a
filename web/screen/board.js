// The board as assistive technology meets it: a button over each column and a table of holes.

import { byId, element, renderList, setAttribute, setText } from '../dom.js';

/** @param {Board} board */
export function renderBoard({ acceptsDrop, headline, columns, rows }) {
  const app = byId('app');
  app.style.setProperty('--columns', String(columns.length));
  app.style.setProperty('--rows', String(rows.length));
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
    (row, holes) => {
      renderList(row, holes, createHole, (cell, { label, note }) => {
        setAttribute(cell, 'aria-label', label);
        setAttribute(cell, 'aria-description', note);
        // Some screen readers read a cell's text and ignore its label.
        setText(cell.children[0], note ? `${label}. ${note}` : label);
      });
    },
  );
}
