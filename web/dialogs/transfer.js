// Export, import, and files that were kept aside.

import { today } from '../clock.js';
import { byId, element } from '../dom.js';
import { offerFile } from '../files.js';
import { say } from '../text.js';

/**
 * @param {string} name
 * @param {BlobPart} content
 */
const jsonFile = (name, content) => new File([content], name, { type: 'application/json' });

/**
 * An app installed on iOS has no downloads, so there the file goes through the share sheet.
 * Resolves to what to tell the player.
 * @param {string} content
 */
async function exportFile(content) {
  // The date on the player's own calendar.
  const name = `four-in-a-row-${new Date(today() * 86_400_000).toISOString().slice(0, 10)}.json`;
  const isIosApp = 'standalone' in navigator && Boolean(navigator.standalone);
  const outcome = await offerFile(jsonFile(name, content), isIosApp);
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
  const text = String(reader.result);
  // WebAssembly never gives memory back, so the start of a stranger's file must do to refuse it.
  return text.includes('four-in-a-row') ? text : text.slice(0, 100_000);
}

/** @param {Parts} parts */
export function setUpTransfer({ shell, dialogs, saver }) {
  const picker = byId('import-file', HTMLInputElement);
  /** @param {string} text */
  const tell = (text) => void (byId('data-message').textContent = text);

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
    shell.page.offer(text);
    const { changes, error } = shell.ask('import.preview');
    if (error) return tell(say('import.refused', { cause: error }));
    if (changes.length === 0) return tell(say('import.nothingNew'));
    byId('import-changes').replaceChildren(...changes.map((change) => element('li', {}, change)));
    await dialogs.open('import');
  }

  dialogs.onOpen('data', async () => {
    tell('');
    listKeptFiles();
    const persisted = await navigator.storage?.persisted?.().catch(() => false);
    byId('data-durability').textContent = say(persisted ? 'data.persistent' : 'data.evictable');
  });
  byId('export').addEventListener('click', async () =>
    tell(await exportFile(shell.page.exportAll())),
  );
  byId('import').addEventListener('click', () => picker.click());
  picker.addEventListener('change', async () => {
    const file = picker.files?.[0];
    tell('');
    if (file) await preview(file);
    // Otherwise choosing the same file again would go unnoticed.
    picker.value = '';
  });
  byId('import-dialog').addEventListener('close', () => shell.ask('import.cancel'));
  byId('import-confirm').addEventListener('click', async () => {
    dialogs.closeTop();
    shell.call('import.apply');
    tell(say((await saver.save()) ? 'import.done' : 'import.unsaved'));
  });
}
