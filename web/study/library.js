// Your studies: the list, the way to it from the menu, and a study's title.

/** @import { StudyRow } from '#wasm/border.js' */

import { showUndo } from '../dialogs/bin.js';
import { onSubmit } from '../dialogs/forms.js';
import { row } from '../dialogs/rows.js';
import { byId, element, setText } from '../dom.js';
import { say } from '../text.js';

/**
 * @param {string} className
 * @param {string} label
 * @param {() => void} onclick
 */
function tool(className, label, onclick) {
  const button = element('button', { type: 'button', className, title: label, onclick });
  button.setAttribute('aria-label', label);
  return button;
}

/** @param {Parts} parts */
export function setUpLibrary(parts) {
  const { shell, dialogs } = parts;
  const list = byId('studies-list');
  const field = byId('name-text', HTMLInputElement);
  /** @type {(title: string) => void} */
  let giveTitle = () => {};

  /** @param {string} title @param {typeof giveTitle} give */
  function askTitle(title, give) {
    giveTitle = give;
    field.value = title;
    field.maxLength = shell.ask('studies.list').maxTitle;
    void dialogs.open('name');
    field.select();
  }

  /** @param {StudyRow} study */
  function itemFor(study) {
    const { id } = study;
    const item = row(study);
    item.querySelector('b')?.setAttribute('dir', 'auto');
    if (!id) return item;
    const values = { title: study.title };
    item.className = 'removable';
    item.append(
      tool('icon pencil', say('studies.renameThis', values), () =>
        askTitle(study.name, (title) => shell.call('studies.rename', { id, title })),
      ),
      tool('icon cross', say('studies.removeThis', values), () => {
        shell.call('studies.remove', { id });
        showUndo(parts, byId('studies-undo', HTMLElement));
      }),
    );
    return item;
  }

  /** @param {StudyRow[]} rows */
  function render(rows) {
    const buttons = () => [...list.querySelectorAll('button')];
    const focused = buttons().findIndex((button) => button === document.activeElement);
    list.replaceChildren(...rows.map(itemFor));
    list.hidden = rows.length === 0;
    buttons()[focused]?.focus();
  }

  dialogs.showList('studies', () => shell.ask('studies.list').rows, render);

  byId('study-name').addEventListener('click', () =>
    askTitle(shell.panel('study')?.title ?? '', (title) => shell.call('study.name', { title })),
  );
  // The dialog closes first, so that the focus is back in the list when that is drawn again.
  onSubmit(byId('name-form', HTMLFormElement), () => {
    dialogs.closeTop();
    giveTitle(field.value);
  });

  // It shares the analysis board's row, once there is something to list.
  const opener = element('button', { id: 'menu-studies', type: 'button', hidden: true });
  opener.dataset.open = 'studies';
  byId('menu-dialog').querySelector('[data-link="moves=-"]')?.after(opener);
  dialogs.onOpen('menu', () => {
    setText(opener, say('studies.short'));
    opener.hidden = shell.ask('studies.list').rows.length === 0;
  });
}
