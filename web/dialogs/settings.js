/** @import { Shell } from '../shell.js' */

import { byId } from '../dom.js';
import { choose } from './forms.js';

/** @param {Shell} shell */
export function setUpSettings(shell) {
  const form = byId('settings-form', HTMLFormElement);
  shell.onState(({ settings }) => choose(form, settings));
  form.addEventListener('change', ({ target }) => {
    if (target instanceof HTMLInputElement) {
      shell.run((page) => page.set(target.name, target.checked ? target.value : 'off'));
    }
  });
}
