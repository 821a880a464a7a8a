// Sets up a position disc by disc, in any order. The discs go to the reader as a diagram, so that
// it judges them as it would a pasted one.

/** @import { TextReading } from '#wasm/border.js' */

import { choose, chosen, offerBoards, onSubmit } from '../dialogs/forms.js';
import { byId, element, renderList, setAttribute, setText } from '../dom.js';
import { say } from '../text.js';

/** @type {Record<string, string>} */
const MARKS = { red: '🔴', gold: '🟡' };

/** @param {Parts} parts */
export function setUpPlace({ shell, dialogs }) {
  const form = byId('place-form', HTMLFormElement);
  const board = byId('place-columns');
  /** @type {string[][]} The sides in each column, from the bottom. */
  let stacks = [];
  /** @type {TextReading | undefined} */
  let reading;

  const size = () => chosen(form, 'board').split('x').map(Number);
  /** @param {number} column */
  const stackOf = (column) => (stacks[column] ??= []).slice(0, size()[1]);
  /** @param {number} length */
  const upTo = (length) => Array.from({ length }, (_, index) => index);

  /** @param {number} column */
  function describe(column) {
    const list = new Intl.ListFormat(document.documentElement.lang, { type: 'unit' });
    const names = stackOf(column).map((side) => say(side === 'red' ? 'side.red' : 'side.gold'));
    const values = { column: column + 1, discs: list.format(names) };
    return say(names.length > 0 ? 'place.column' : 'place.emptyColumn', values);
  }

  function judge() {
    const [columns, rows] = size();
    const lineAt = (/** @type {number} */ row) =>
      upTo(columns).map((column) => MARKS[stackOf(column)[rows - 1 - row]] ?? '.');
    const text = upTo(rows)
      .map((row) => lineAt(row).join(''))
      .join('\n');
    const { readings, error } = shell.ask('study.read', { text });
    byId('place-first').hidden = readings.length < 2;
    reading = readings[Number(chosen(form, 'reading'))] ?? readings[0];
    setAttribute(byId('place-submit'), 'aria-disabled', reading ? '' : 'true');
    const [first] = reading?.drawn.discs ?? [];
    if (!reading || !first) return error || say('place.help');
    const swapped = stacks[first.column][first.row] !== first.side;
    return swapped ? say('place.swapped') : say('text.heading', { heading: reading.drawn.state });
  }

  /** @param {number} [changed] the column to tell a screen reader about */
  function render(changed) {
    const [columns, rows] = size();
    const create = () => element('button', { type: 'button' });
    renderList(board, upTo(columns), create, (button, column) => {
      const hole = (/** @type {number} */ row) =>
        element('i', { className: `disc ${stackOf(column)[row] ?? 'hole'}` });
      button.replaceChildren(`${column + 1}`, ...upTo(rows).map(hole));
      button.setAttribute('aria-label', describe(column));
      button.onclick = () => place(column);
    });
    const said = byId('place-said');
    setText(said, judge());
    if (changed !== undefined) {
      said.prepend(element('span', { className: 'unseen' }, `${describe(changed)}. `));
    }
  }

  /** @param {number} column */
  function place(column) {
    const side = chosen(form, 'brush');
    const stack = stackOf(column);
    stacks[column] = side ? [...stack, side].slice(0, size()[1]) : stack.slice(0, -1);
    render(column);
  }

  dialogs.onOpen('place', () => {
    const { moves, size: name } = shell.state.screen.board;
    offerBoards(shell, form);
    const shown = shell.ask('study.position', { game: { moves, board: name } });
    // Work that was left unfinished is still there on coming back.
    if (stacks.flat().length === 0) {
      choose(form, { board: name });
      for (const { column, side } of shown.discs) (stacks[column] ??= []).push(side);
    }
    render();
  });
  form.addEventListener('change', () => render());
  form.addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey, repeat }) => {
    if (shell.state.settings.keys !== 'on' || ctrlKey || metaKey || altKey || repeat) return;
    const brush = { r: 'red', g: 'gold', x: '' }[key.toLowerCase()];
    if (brush !== undefined) choose(form, { brush });
    else if (Number(key) >= 1 && Number(key) <= size()[0]) place(Number(key) - 1);
  });
  byId('place-clear').addEventListener('click', () => {
    stacks = [];
    render();
  });
  onSubmit(form, () => {
    if (!reading) return;
    stacks = [];
    dialogs.closeAll();
    shell.open(reading.link);
  });
}
