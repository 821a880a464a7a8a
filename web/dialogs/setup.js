// Starting a game: the choice of opponent, board and colour; the same choice of opponent for "Play
// from here"; and the question that a link asks before it starts one.

import { byId, element } from '../dom.js';
import { say } from '../text.js';
import { choose, chosen, offerBoards, onSubmit } from './forms.js';

/** @param {Parts} parts */
export function setUpSetup({ shell, dialogs }) {
  const setup = byId('setup-form', HTMLFormElement);
  const practice = byId('practice-form', HTMLFormElement);
  const [rival] = setup.querySelectorAll('select');
  const [playerStarts, rivalStarts] = byId('pair').querySelectorAll('.segments span');
  byId('practice-opponents').append(byId('opponents').children[0].cloneNode(true));

  /** The opponent that the player last chose, whatever the board allows. */
  let wanted = '';

  /**
   * Offers only the opponents that play on `board`. Returns whether the wanted one is among them.
   * @param {HTMLFormElement} form
   * @param {string} board
   */
  function offerOpponents(form, board) {
    const { chosen: opponent, absent } = shell.ask('opponents', { board, wanted });
    for (const input of form.querySelectorAll('input')) {
      input.disabled = absent.some((level) => level === input.value);
    }
    choose(form, { opponent });
    return opponent === wanted;
  }

  /** @param {EventTarget | null} [changed] */
  function showWhatApplies(changed) {
    const note = byId('setup-no-perfect');
    if (changed instanceof HTMLInputElement && changed.name === 'opponent') wanted = changed.value;
    note.hidden = offerOpponents(setup, chosen(setup, 'board'));

    const two = chosen(setup, 'opponent') === 'two';
    for (const [id, applies] of Object.entries({ sides: !two, pair: two })) {
      Object.assign(byId(id), { hidden: !applies, disabled: !applies });
    }
    rivalStarts.textContent = rival.selectedOptions[0].text;
    if (changed) (two ? byId('pair') : note).scrollIntoView({ block: 'nearest' });
  }

  function listPeople() {
    const { player, rival: usual } = shell.state.settings;
    rival.replaceChildren();
    for (const { id, title } of shell.ask('people')) {
      if (id === player) playerStarts.textContent = title;
      else rival.append(element('option', { value: id, selected: id === usual }, title));
    }
    byId('pair-title').textContent = say('setup.rival', { name: playerStarts.textContent ?? '' });
    showWhatApplies();
  }

  dialogs.onOpen('setup', () => {
    wanted = shell.state.settings.opponent;
    offerBoards(shell, setup);
    choose(setup, shell.state.settings);
    listPeople();
    byId('setup-warning').hidden = !shell.state.underWay;
  });
  byId('people-dialog').addEventListener('close', () => {
    if (byId('setup-dialog', HTMLDialogElement).open) listPeople();
  });
  setup.addEventListener('change', ({ target }) => showWhatApplies(target));
  onSubmit(setup, () => {
    const choices = Object.fromEntries(new FormData(setup));
    dialogs.closeAll();
    // A switch that is off is not among a form's values.
    shell.call('game.start', choices.rival ? { swap: 'off', ...choices } : choices);
  });

  shell.onSignal('practice', ({ board }) => {
    wanted = shell.state.settings.opponent;
    offerOpponents(practice, board);
    void dialogs.open('practice');
  });
  onSubmit(practice, () => {
    dialogs.closeAll();
    shell.call('game.practise', { opponent: chosen(practice, 'opponent') });
  });

  byId('replace-confirm').addEventListener('click', () => {
    dialogs.closeAll();
    shell.call('game.confirmLink');
  });
}
