// The preview of an import: who is in the file, where each will go, and what is added.

/** @import { ArrivalRow } from '#wasm/border.js' */
/** @import { Shell } from '../shell.js' */

import { byId, element } from '../dom.js';
import { chooseLanguage, storedChoice } from '../language.js';
import { say } from '../text.js';
import { onSubmit } from './forms.js';

/** The value of the setting "language" that follows the browser's. */
const BROWSER = 'browser';

/** @param {string} text shown in Your data */
export const tell = (text) => void (byId('data-message').textContent = text);

/**
 * The page needs its language before there is any storage, so the setting is only a copy that
 * travels.
 * @param {Shell} shell
 */
export function noteLanguage(shell) {
  const value = storedChoice() || BROWSER;
  if (shell.state.settings.language !== value) {
    shell.call('settings.choose', { name: 'language', value });
  }
}

/** @param {ArrivalRow} arrival */
function arrivalRow({ person, title, belongings, destinations, chosen }) {
  const about = [element('b', {}, title), ' ', element('small', {}, belongings.join(' · '))];
  if (destinations.length === 1) {
    return element('li', {}, ...about, element('p', {}, destinations[0].title));
  }
  const options = destinations.map(({ id, title: to }) => element('option', { value: id }, to));
  if (!chosen)
    options.unshift(element('option', { value: '' }, say('import.ask', { name: title })));
  const list = element('select', { name: person, required: true }, ...options);
  list.value = chosen;
  list.setAttribute('aria-label', say('import.who', { name: title }));
  return element('li', {}, ...about, element('div', { className: 'field' }, list));
}

/** @param {Shell} shell */
function render(shell) {
  const preview = shell.ask('import.preview');
  byId('import-people').replaceChildren(...preview.people.map(arrivalRow));
  byId('import-changes').replaceChildren(...preview.changes.map((each) => element('li', {}, each)));
  byId('import-omitted').textContent = preview.omitted;
  return preview;
}

/**
 * Opens the preview, or says in Your data why there is none.
 * @param {Parts} parts
 * @param {string} text
 */
export async function offerImport({ shell, dialogs }, text) {
  noteLanguage(shell);
  // WebAssembly never gives memory back, so the start of a stranger's file must do to refuse it.
  shell.page.offer(text.includes('four-in-a-row') ? text : text.slice(0, 100_000));
  const { error, needless, omitted } = render(shell);
  if (!error && !needless) return dialogs.open('import');
  shell.ask('import.cancel');
  const cause = error ?? omitted;
  tell(cause ? say('import.refused', { cause }) : say('import.nothingNew'));
}

/** @param {Parts} parts */
export function setUpImport({ shell, dialogs, saver }) {
  const form = byId('import-form', HTMLFormElement);
  form.addEventListener('change', ({ target }) => {
    if (!(target instanceof HTMLSelectElement) || !target.value) return;
    shell.ask('import.send', { person: target.name, destination: target.value });
    render(shell);
    [...form.querySelectorAll('select')].find(({ name }) => name === target.name)?.focus();
  });
  byId('import-dialog').addEventListener('close', () => shell.ask('import.cancel'));
  onSubmit(form, async () => {
    const { language, player } = shell.state.settings;
    const before = shell.ask('people').map(({ id }) => id);
    dialogs.closeTop();
    shell.call('import.apply');
    const after = shell.state.settings;
    if (after.language !== language) {
      await chooseLanguage(after.language === BROWSER ? '' : after.language);
    }
    const beside = shell.ask('people').filter(({ id, blank }) => !blank && !before.includes(id));
    const done = after.player === player && beside.length > 0;
    const said = done ? say('import.done.beside', { name: beside[0].title }) : say('import.done');
    tell((await saver.save()) ? said : say('import.unsaved'));
  });
}
