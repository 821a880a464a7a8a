// Starting a game: the choice of opponent; the same choice for "Play from here"; and the question
// that a link asks before it starts one.

/** @import { Opponents } from '#wasm/border.js' */

import { byId, element, setText } from '../dom.js';
import { face } from '../screen/faces.js';
import { stars } from '../screen/stars.js';
import { say } from '../text.js';
import { choose, chosen, onSubmit } from './forms.js';
import { setUpOptions } from './options.js';

/**
 * Gives the form a radio button for each level. They are reused, so the focus stays where it is.
 * @param {HTMLFormElement} form
 * @param {Opponents} opponents
 */
function offerLevels(form, { levels, chosen: opponent }) {
  const [tiles] = form.getElementsByClassName('faces');
  levels.forEach(({ level, title, stars: earned, plays }, index) => {
    if (!tiles.children[index]) {
      const input = element('input', { type: 'radio', name: 'opponent', value: level });
      tiles.append(element('label', {}, input, element('span')));
    }
    const [input, tile] = tiles.children[index].children;
    input.toggleAttribute('disabled', !plays);
    const picture = face(level, level === opponent ? 'happy' : 'calm');
    const portrait = element('span', { className: 'grown' }, picture);
    portrait.style.setProperty('--rank', `${index / (levels.length - 1)}`);
    tile.replaceChildren(portrait, element('b', {}, title), ' ', stars(earned));
  });
  choose(form, { opponent });
}

/** @param {Parts} parts */
function setUpPicker(parts) {
  const { shell, dialogs } = parts;
  const form = byId('setup-form', HTMLFormElement);
  /** The opponent that the player last chose, whatever the board allows. */
  let wanted = '';
  let sideChosen = false;
  const read = () =>
    shell.ask('opponents', { board: shell.state.settings.board, wanted, sideChosen });

  /** @param {Opponents} opponents */
  function render(opponents) {
    offerLevels(form, opponents);
    const [about, goal] = byId('setup-about').children;
    setText(about, opponents.about);
    setText(goal, opponents.goal);
    setText(byId('setup-options'), opponents.options.join(' · '));
    setText(byId('setup-start'), opponents.start);
  }

  dialogs.onOpen('setup', () => {
    wanted = shell.state.settings.opponent;
    sideChosen = false;
    byId('setup-warning').hidden = !shell.state.underWay;
  });
  dialogs.showList('setup', read, render);
  form.addEventListener('change', () => {
    wanted = chosen(form, 'opponent');
    shell.refresh();
  });
  setUpOptions(parts, read, () => (sideChosen = true));
  onSubmit(form, () => {
    const { chosen: opponent, side } = read();
    dialogs.closeAll();
    shell.call('game.start', { opponent, side });
  });
}

/** @param {Parts} parts */
export function setUpSetup(parts) {
  const { shell, dialogs } = parts;
  setUpPicker(parts);

  const practice = byId('practice-form', HTMLFormElement);
  shell.onSignal('practice', ({ board, toMove, side, rival }) => {
    /** @param {string} wanted */
    const offerFor = (wanted) => offerLevels(practice, shell.ask('opponents', { board, wanted }));
    practice.onchange = () => offerFor(chosen(practice, 'opponent'));
    offerFor(rival ?? shell.state.settings.opponent);
    choose(practice, { side });
    setText(byId('practice-next'), say('practice.toMove', { side: toMove }));
    void dialogs.open('practice');
  });
  onSubmit(practice, () => {
    const side = chosen(practice, 'side') === 'red' ? 'red' : 'gold';
    dialogs.closeAll();
    shell.call('game.practise', { opponent: chosen(practice, 'opponent'), side });
  });

  byId('replace-confirm').addEventListener('click', () => {
    dialogs.closeAll();
    shell.call('game.confirmLink');
  });
}
