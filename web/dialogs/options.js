// Game options. Each is remembered as soon as it is chosen.

/** @import { Opponents } from '#wasm/border.js' */

import { setUpClockChoice } from '../clocks/choice.js';
import { byId, element, setText } from '../dom.js';
import { say } from '../text.js';
import { chooseOption, isInviting, shownOptions } from './chosen-options.js';
import { choose, offerBoards, onChoice } from './forms.js';
import { setUpTerms } from './terms.js';

/**
 * @param {Parts} parts
 * @param {() => Opponents} picked what the picker shows
 * @param {() => unknown} onSideChosen
 */
export function setUpOptions(parts, picked, onSideChosen) {
  const { shell, dialogs } = parts;
  const form = byId('options-form', HTMLFormElement);
  const [rivals] = form.getElementsByTagName('select');
  const [playerStarts, rivalStarts] = byId('pair').querySelectorAll('.segments span');

  dialogs.onOpen('options', () => offerBoards(shell, form));
  dialogs.showList(
    'options',
    () => ({ people: shell.ask('people'), player: shell.state.settings.player }),
    ({ people, player }) => {
      rivals.replaceChildren();
      for (const { id, title } of people) {
        if (id === player) setText(playerStarts, title);
        else rivals.append(element('option', { value: id }, title));
      }
      setText(byId('pair-title'), say('setup.rival', { name: playerStarts.textContent ?? '' }));
    },
  );
  dialogs.keepFresh('options', () => {
    const { chosen, side } = picked();
    choose(form, { ...shownOptions(shell), side });
    rivals.value = shell.state.settings.rival;
    setText(rivalStarts, rivals.selectedOptions[0].text);
    byId('sides').hidden = chosen === 'two';
    byId('pair').hidden = chosen !== 'two';
  });
  byId('sides').addEventListener('change', onSideChosen);
  setUpClockChoice(parts, () => picked().chosen);
  // An invitation opens this dialog too, which then has only what a distant friend can be offered.
  dialogs.onOpen('options', () => form.classList.toggle('far', isInviting()));
  setUpTerms(parts, () => isInviting() || picked().chosen === 'two');
  onChoice(form, (choice) => chooseOption(shell, choice));
}
