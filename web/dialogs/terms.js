// The match, the opening and the aids, in Game options.

/** @import { TermChoice } from '#wasm/border.js' */

import { byId, element, renderList, setAttribute, setText } from '../dom.js';
import { chooseOption, shownOptions } from './chosen-options.js';

const USUAL_WINS = 3;
/** The buttons whose place another takes when they are pressed. A timed game gains Pause. */
const REPLACED = '[data-action=take-red], [data-action=stay-gold], .timed [data-action=new]';

/**
 * The options are reused, so that an open list stays open.
 * @param {HTMLSelectElement} select
 * @param {TermChoice[]} choices
 * @param {string} chosen
 */
function offer(select, choices, chosen) {
  const create = () => element('option');
  renderList(select, choices, create, (option, { value, title }) => {
    setAttribute(option, 'value', value);
    setText(option, title);
  });
  if (select.value !== chosen) select.value = chosen;
}

/**
 * @param {Parts} parts
 * @param {() => boolean} twoPeople whether the game is to be between two people
 */
export function setUpTerms({ shell, dialogs }, twoPeople) {
  const [length, wins, opening] = ['length', 'wins', 'opening'].map((name) =>
    byId(`terms-${name}`, HTMLSelectElement),
  );

  dialogs.keepFresh('options', () => {
    const terms = shell.ask('terms', { options: shownOptions(shell), twoPeople: twoPeople() });
    const counts = Array.from({ length: terms.mostWins }, (_, index) => `${index + 1}`);
    const numbers = counts.map((count) => ({ value: count, title: count }));
    offer(length, terms.lengths, terms.length);
    offer(wins, numbers, `${terms.wins ?? USUAL_WINS}`);
    offer(opening, terms.openings, terms.opening);
    wins.parentElement?.toggleAttribute('hidden', !terms.wins);
    setText(byId('terms-about'), terms.aboutOpening);
    byId('terms-openings').hidden = terms.openings.length < 2;
    byId('terms-aids').hidden = !terms.offersAids;
    byId('pair-swap').hidden = terms.alternates;
  });
  length.onchange = wins.onchange = () => {
    const counted = length.selectedIndex === length.length - 1;
    const value = length.value + (counted ? wins.value : '');
    chooseOption(shell, { name: 'length', value });
  };

  byId('actions').addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest(REPLACED)) {
      byId('board').focus({ preventScroll: true });
    }
  });
}
