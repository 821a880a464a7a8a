// Your data: exporting, choosing a file to import, and what was set aside.

/** @import { Shell } from '../shell.js' */

import { today } from '../clock.js';
import { byId, element } from '../dom.js';
import { offerFile } from '../files.js';
import { say } from '../text.js';
import { noteLanguage, offerImport, tell } from './import.js';

export { offerImport };

/**
 * @param {string} name
 * @param {BlobPart} content
 */
const jsonFile = (name, content) => new File([content], name, { type: 'application/json' });

/** @param {Shell} shell */
export function exportText(shell) {
  noteLanguage(shell);
  return shell.page.exportAll();
}

/**
 * An app installed on iOS has no downloads, so there the file goes through the share sheet.
 * Resolves to what to tell the player.
 * @param {Shell} shell
 */
export async function exportToFile(shell) {
  // The date on the player's own calendar.
  const name = `four-in-a-row-${new Date(today() * 86_400_000).toISOString().slice(0, 10)}.json`;
  const isIosApp = 'standalone' in navigator && Boolean(navigator.standalone);
  const outcome = await offerFile(jsonFile(name, exportText(shell)), isIosApp);
  if (outcome === 'cancelled') return '';
  return say(outcome === 'shared' ? 'data.shared' : 'data.exported', { name });
}

/** @param {File} file */
async function readText(file) {
  // Unlike `file.text()`, this reads a byte-order mark.
  const reader = new FileReader();
  await new Promise((onload, onerror) =>
    Object.assign(reader, { onload, onerror }).readAsText(file),
  );
  return String(reader.result);
}

/** @param {Parts} parts */
export function setUpTransfer(parts) {
  const { shell, dialogs, saver } = parts;
  const picker = byId('import-file', HTMLInputElement);

  function listKeptFiles() {
    const names = saver.files.names().filter((name) => name.startsWith('kept-'));
    byId('kept').hidden = names.length === 0;
    byId('kept-list').replaceChildren(
      ...names.map((name) => {
        const onclick = () => offerFile(jsonFile(name, saver.files.read(name)));
        const label = say('kept.download', { name: name.replace(/^kept-\d+-/, '') });
        return element('li', {}, element('button', { type: 'button', onclick }, label));
      }),
    );
  }

  /** @param {File} file */
  async function preview(file) {
    const refusal = shell.page.checkImportSize(file.size);
    if (refusal) return tell(say('import.refused', { cause: refusal }));
    const text = await readText(file).catch(() => undefined);
    if (text === undefined) return tell(say('import.refused', { cause: say('import.unreadable') }));
    await offerImport(parts, text);
  }

  dialogs.onOpen('data', async () => {
    tell('');
    listKeptFiles();
    const persisted = await navigator.storage?.persisted?.().catch(() => false);
    byId('data-durability').textContent = say(persisted ? 'data.persistent' : 'data.evictable');
  });
  byId('export').addEventListener('click', async () => tell(await exportToFile(shell)));
  byId('import').addEventListener('click', () => picker.click());
  picker.addEventListener('change', async () => {
    const file = picker.files?.[0];
    tell('');
    if (file) await preview(file);
    // Otherwise choosing the same file again would go unnoticed.
    picker.value = '';
  });
}
