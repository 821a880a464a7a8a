// Takes moves or a link for the analysis board. What is refused stays in the box, to be corrected.

/** @import { Shell } from '../shell.js' */
/** @import { Dialogs } from './stack.js' */

import { byId, setAttribute } from '../dom.js';
import { choose, chosen, onSubmit } from './forms.js';

/** Well over the app's own limit, so it still refuses; a huge paste is just not copied to it. */
const MAX_COPIED = 100_000;

/**
 * @param {Shell} shell
 * @param {Dialogs} dialogs
 */
export function setUpPaste(shell, dialogs) {
  const form = byId('paste-form', HTMLFormElement);
  const moves = byId('paste-moves', HTMLTextAreaElement);

  /** @param {string} error */
  function showError(error) {
    byId('paste-error').textContent = error;
    setAttribute(moves, 'aria-invalid', error && 'true');
  }

  dialogs.onOpen('paste', () => {
    const { columns, rows } = shell.state.screen.board;
    choose(form, { board: `${columns.length}x${rows.length}` });
    showError('');
  });
  moves.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    byId('paste-submit').click();
  });
  onSubmit(form, () => {
    const error = shell.page.analyse(moves.value.slice(0, MAX_COPIED), chosen(form, 'board'));
    showError(error);
    if (error) return;
    moves.value = '';
    dialogs.closeAll();
    shell.refresh();
  });
}
