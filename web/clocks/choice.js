// The choice of a clock in Game options: a preset, or a time of one's own for one player or each.

/** @import { ClockChoices } from '#wasm/border.js' */

import { byId, element, setText } from '../dom.js';
import { say } from '../text.js';

const CUSTOM = 'custom';

/**
 * @param {Parts} parts
 * @param {() => string} opponent the one that the picker shows
 */
export function setUpClockChoice({ shell, dialogs }, opponent) {
  const choice = byId('clock-choice', HTMLSelectElement);
  const custom = byId('clock-custom');
  const odds = byId('clock-odds', HTMLInputElement);
  const own = /** @type {HTMLFieldSetElement} */ (custom.querySelector('fieldset'));
  const other = /** @type {HTMLFieldSetElement} */ (own.cloneNode(true));
  own.after(other);

  /** @param {ClockChoices} choices */
  function fill({ presets, times, odds: uneven }) {
    const { clock } = shell.state.settings;
    choice.replaceChildren(
      ...presets.map(({ value, title }) => element('option', { value }, title)),
      element('option', { value: CUSTOM }, say('clock.custom')),
    );
    choice.value = presets.some(({ value }) => value === clock) ? clock : CUSTOM;
    odds.checked = uneven;
    [own, other].forEach((player, index) => {
      const { name, seconds, increment } = times[index];
      const values = [Math.floor(seconds / 60), seconds % 60, increment];
      setText(player.children[0], name);
      player.querySelectorAll('input').forEach((input, at) => (input.value = `${values[at]}`));
    });
  }

  function layOut() {
    custom.hidden = choice.value !== CUSTOM;
    other.hidden = !odds.checked;
    own.children[0].classList.toggle('unseen', !odds.checked);
    // A level's clock never runs, so less time would be no handicap.
    odds.parentElement?.toggleAttribute('hidden', opponent() !== 'two' && !odds.checked);
  }

  /** @param {HTMLFieldSetElement} player */
  function timeOf(player) {
    const inputs = [...player.querySelectorAll('input')];
    const [minutes, seconds, increment] = inputs.map(({ value }) => Number(value));
    const whole = inputs.every(({ validity }) => validity.valid);
    return whole ? `${minutes * 60 + seconds}+${increment}` : '';
  }

  /** @param {string} value */
  function store(value) {
    shell.call('settings.choose', { name: 'clock', value });
    const refused = shell.state.settings.clock !== value;
    setText(byId('clock-fault'), refused ? say('clock.invalid') : '');
    layOut();
  }

  function storeCustom() {
    const times = (odds.checked ? [own, other] : [own]).map(timeOf);
    store([...new Set(times)].join('/'));
  }

  const refill = () => fill(shell.ask('clocks', { opponent: opponent() }));
  dialogs.onOpen('options', () => {
    refill();
    setText(byId('clock-fault'), '');
    layOut();
  });
  choice.addEventListener('change', () => {
    if (choice.value === CUSTOM) return storeCustom();
    store(choice.value);
    refill();
  });
  custom.addEventListener('input', storeCustom);
}
