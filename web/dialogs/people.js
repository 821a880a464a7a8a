// Adding, renaming, switching and removing the people who share this device.

/** @import { Person } from '#wasm/border.js' */

import { byId, element } from '../dom.js';
import { say } from '../text.js';
import { onSubmit } from './forms.js';

/** @param {Parts} parts */
export function setUpPeople({ shell, dialogs }) {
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

  /**
   * @param {Person} person
   * @param {number} index
   */
  function personRow({ id, title, name }, index) {
    const choice = element('input', {
      type: 'radio',
      name: 'player',
      checked: id === shell.state.settings.player,
      onchange: () => shell.call('settings.choose', { name: 'player', value: id }),
    });
    const field = element('input', {
      type: 'text',
      value: name,
      placeholder: title,
      maxLength: 16,
    });
    const remove = element('button', { type: 'button', className: 'icon cross' });
    // The first player owns the device's settings, and so stays.
    remove.style.visibility = index === 0 ? 'hidden' : '';

    /** @type {() => Person} */
    const present = () => everyone().find((person) => person.id === id) ?? { id, title, name };
    function label() {
      const called = { name: present().title };
      field.value = present().name;
      choice.setAttribute('aria-label', say('people.playAs', called));
      field.setAttribute('aria-label', say('people.rename', called));
      remove.setAttribute('aria-label', say('people.remove', called));
    }
    label();
    field.onchange = () => {
      give(field.value, id);
      label();
    };
    remove.onclick = () => {
      byId('dismiss-text').textContent = say('people.removing', { name: present().title });
      dialogs.confirm('dismiss', () => {
        shell.call('people.remove', { person: id });
        render();
      });
    };
    return element('li', { className: 'field' }, element('label', {}, choice), field, remove);
  }

  function render() {
    byId('people-list').replaceChildren(...everyone().map(personRow));
  }

  dialogs.onOpen('people', () => {
    byId('people-error').textContent = '';
    render();
  });
  onSubmit(byId('people-form', HTMLFormElement), () => {
    const field = byId('people-new', HTMLInputElement);
    if (give(field.value)) field.value = '';
    render();
  });

  // Someone who plays alone never meets any of this.
  dialogs.onOpen('menu', () => {
    const people = everyone();
    const player = people.find(({ id }) => id === shell.state.settings.player) ?? people[0];
    const button = byId('menu-player');
    button.hidden = player === people[0] && people.slice(1).every(({ name }) => !name);
    button.textContent = player.title;
    button.setAttribute('aria-label', say('people.switch', { name: player.title }));
  });
}
