// Adding, renaming, switching and removing the people who share this device.

/** @import { Person } from '#wasm/border.js' */

import { byId, element } from '../dom.js';
import { say } from '../text.js';
import { showUndo } from './bin.js';
import { choose, onSubmit } from './forms.js';

/** @param {Parts} parts */
export function setUpPeople(parts) {
  const { shell, dialogs } = parts;
  const everyone = () => shell.ask('people');

  /**
   * Refuses a name that would make two players look alike.
   * @param {string} name
   * @param {string} [person] none to add one
   */
  function give(name, person) {
    const twin = everyone().find(
      ({ id, title }) => id !== person && title.toLowerCase() === name.trim().toLowerCase(),
    );
    byId('people-error').textContent = twin ? say('people.taken', { name: twin.title }) : '';
    if (!twin) shell.call('people.name', { name, person });
    return !twin;
  }

  /** @param {Person} person */
  function askToRemove({ id, title }) {
    const belongings = shell.ask('people.belongings', { person: id });
    byId('dismiss-text').textContent = say('people.removing', { name: title });
    byId('dismiss-list').replaceChildren(
      ...[...belongings, say('owns.rest')].map((text) => element('li', {}, text)),
    );
    dialogs.confirm('dismiss', () => {
      shell.call('people.remove', { person: id });
      showUndo(parts, byId('people-undo', HTMLElement));
    });
  }

  /** @param {Person} person */
  function personRow({ id, title, name, blank }) {
    const choice = element('input', {
      type: 'radio',
      name: 'player',
      value: id,
      onchange: () => shell.call('settings.choose', { name: 'player', value: id }),
    });
    const field = element('input', {
      type: 'text',
      value: name,
      placeholder: title,
      maxLength: 16,
    });
    const remove = element('button', { type: 'button', className: 'icon cross' });
    // Another just like them would take their place.
    const isNeeded = () => present().blank && everyone().length <= 2;

    /** @type {() => Person} */
    const present = () =>
      everyone().find((person) => person.id === id) ?? { id, title, name, blank };
    function label() {
      const called = { name: present().title };
      field.value = present().name;
      remove.style.visibility = isNeeded() ? 'hidden' : '';
      choice.setAttribute('aria-label', say('people.playAs', called));
      field.setAttribute('aria-label', say('people.rename', called));
      remove.setAttribute('aria-label', say('people.remove', called));
    }
    label();
    field.onchange = () => {
      give(field.value, id);
      label();
    };
    remove.onclick = () =>
      present().blank ? shell.call('people.remove', { person: id }) : askToRemove(present());
    return element('li', { className: 'field' }, element('label', {}, choice), field, remove);
  }

  dialogs.onOpen('people', () => (byId('people-error').textContent = ''));
  // A new name alone must not rebuild the list, since the focus is on its way to the next field.
  dialogs.showList(
    'people',
    () => everyone().map(({ id }) => id),
    () => byId('people-list').replaceChildren(...everyone().map(personRow)),
  );
  dialogs.keepFresh('people', () => choose(byId('people-list'), shell.state.settings));
  onSubmit(byId('people-form', HTMLFormElement), () => {
    const field = byId('people-new', HTMLInputElement);
    if (give(field.value)) field.value = '';
  });

  // Someone who plays alone never meets any of this.
  dialogs.onOpen('menu', () => {
    const people = everyone();
    const player = people.find(({ id }) => id === shell.state.settings.player) ?? people[0];
    const button = byId('menu-player');
    button.hidden = people.every((person) => person === player || person.blank);
    button.textContent = player.title;
    button.setAttribute('aria-label', say('people.switch', { name: player.title }));
  });
}
