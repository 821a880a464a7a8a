// Starting a game: the choice of opponent, board and colour; the same choice of opponent for "Play
// from here"; and the question that a link asks before it replaces a game.

/** @import { Shell } from '../shell.js' */
/** @import { Dialogs } from './stack.js' */

import { byId } from '../dom.js';
import { choose, chosen, onSubmit } from './forms.js';

/**
 * Offers only the opponents that play on `board`.
 * @param {HTMLFormElement} form
 * @param {string} board
 */
function offerOpponents(form, board) {
  for (const input of form.querySelectorAll('input')) {
    if (!input.dataset.onlyOn) continue;
    input.disabled = input.dataset.onlyOn !== board;
    if (input.disabled && input.checked) choose(form, { opponent: 'master' });
  }
}

/**
 * @param {Shell} shell
 * @param {Dialogs} dialogs
 */
export function setUpSetup(shell, dialogs) {
  const setup = byId('setup-form', HTMLFormElement);
  const practice = byId('practice-form', HTMLFormElement);
  byId('practice-opponents').append(byId('opponents').children[0].cloneNode(true));

  function showWhatApplies() {
    offerOpponents(setup, chosen(setup, 'board'));
    byId('sides', HTMLFieldSetElement).disabled = chosen(setup, 'opponent') === 'two';
  }

  dialogs.onOpen('setup', () => {
    choose(setup, shell.state.settings);
    showWhatApplies();
    byId('setup-warning').hidden = !shell.state.underWay;
  });
  setup.addEventListener('change', showWhatApplies);
  onSubmit(setup, () => {
    dialogs.closeAll();
    shell.run((page) => {
      for (const [name, value] of new FormData(setup)) page.set(name, String(value));
      page.startGame();
    });
  });

  dialogs.onOpen('practice', () => {
    choose(practice, shell.state.settings);
    offerOpponents(practice, shell.state.practiceBoard);
  });
  onSubmit(practice, () => {
    dialogs.closeAll();
    shell.run((page) => page.startPractice(chosen(practice, 'opponent')));
  });

  byId('replace-confirm').addEventListener('click', () => {
    dialogs.closeAll();
    shell.run((page) => page.confirmLink());
  });
}
