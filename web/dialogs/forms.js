/** @import { Shell } from '../shell.js' */

import { element, setText } from '../dom.js';

/**
 * The chosen value of a group of radio buttons.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function chosen(form, name) {
  return String(new FormData(form).get(name) ?? '');
}

/**
 * Ticks the radio buttons and switches that match `values`.
 * @param {HTMLElement} form
 * @param {Record<string, string>} values
 */
export function choose(form, values) {
  for (const input of form.querySelectorAll('input')) {
    if (input.name in values) input.checked = values[input.name] === input.value;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {() => void} handler
 */
export function onSubmit(form, handler) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    handler();
  });
}

/**
 * Gives the form's `[data-boards]` a radio button named "board" for each board, with the first
 * chosen. Call it whenever the form opens, since the language may have changed.
 * @param {Shell} shell
 * @param {HTMLFormElement} form
 */
export function offerBoards(shell, form) {
  const group = /** @type {HTMLElement} */ (form.querySelector('[data-boards]'));
  shell.ask('boards').forEach(({ board, title }, index) => {
    if (!group.children[index]) {
      const choice = { type: 'radio', name: 'board', value: board, defaultChecked: index === 0 };
      group.append(element('label', {}, element('input', choice), element('span')));
    }
    setText(group.children[index].children[1], title);
  });
}

/**
 * Reports each change to one of the form's named controls.
 * @param {HTMLFormElement} form
 * @param {(choice: { name: string, value: string }) => void} listener
 */
export function onChoice(form, listener) {
  form.addEventListener('change', ({ target }) => {
    const { name } = /** @type {HTMLInputElement} */ (target);
    // A switch that is off is not among a form's values.
    if (name) listener({ name, value: chosen(form, name) || 'off' });
  });
}
