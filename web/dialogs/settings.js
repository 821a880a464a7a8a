/* global LANGUAGES */

import { byId, element } from '../dom.js';
import { chooseLanguage, storedChoice } from '../language.js';
import { choose, onChoice } from './forms.js';

/** @param {Parts} parts */
export function setUpSettings({ shell, dialogs }) {
  const form = byId('settings-form', HTMLFormElement);
  dialogs.keepFresh('settings', () => choose(form, shell.state.settings));

  const language = byId('language', HTMLSelectElement);
  for (const [code, { name }] of Object.entries(LANGUAGES)) {
    language.append(element('option', { value: code, lang: code }, name));
  }
  dialogs.onOpen('settings', () => (language.value = storedChoice()));
  language.addEventListener('change', async () => {
    // The notice that says why is behind the dialog.
    if (!(await chooseLanguage(language.value))) dialogs.closeAll();
  });

  onChoice(form, (choice) => shell.call('settings.choose', choice));
}
