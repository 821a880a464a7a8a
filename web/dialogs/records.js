/** @import { RecordRow } from '#wasm/border.js' */

import { byId, element } from '../dom.js';
import { face } from '../screen/faces.js';
import { say } from '../text.js';
import { showUndo } from './bin.js';

/**
 * @param {HTMLElement} body
 * @param {RecordRow[]} rows
 */
function fillTable(body, rows) {
  body.replaceChildren(
    ...rows.map(({ rival, counts, face: level }) =>
      element(
        'tr',
        {},
        element('th', { scope: 'row' }, ...(level ? [face(level)] : []), rival),
        ...counts.map((count) => element('td', { className: count ? '' : 'nil' }, `${count}`)),
      ),
    ),
  );
}

/** @param {Parts} parts */
export function setUpRecords(parts) {
  const { shell, dialogs } = parts;
  const tables = byId('records-boards');

  dialogs.keepFresh('records', () => {
    const { owner, boards, people, matches, resettable } = shell.ask('records');
    byId('records-owner').textContent = owner && say('records.owner', { name: owner });
    byId('records-reset').hidden = resettable === 0;
    byId('reset-text').textContent = say('reset.takes', { count: resettable });
    boards.forEach(({ title, rows }, index) => {
      if (!tables.children[index]) tables.append(tables.children[0].cloneNode(true));
      const table = tables.getElementsByTagName('table')[index];
      table.createCaption().textContent = title;
      fillTable(table.tBodies[0], rows);
    });
    [...tables.children].forEach((table, index) => table.toggleAttribute('hidden', !boards[index]));
    byId('records-note').hidden = boards.length === 0;
    byId('records-none').hidden = boards.length + people.length > 0;
    fillTable(byId('records-people'), people);
    byId('records-pairs').hidden = people.length === 0;
    fillTable(byId('records-matches', HTMLTableElement).tBodies[0], matches);
    byId('records-matches').hidden = matches.length === 0;
  });
  byId('reset-confirm').addEventListener('click', () => {
    dialogs.closeTop();
    shell.call('records.reset');
    showUndo(parts, byId('records-undo', HTMLElement));
  });
}
