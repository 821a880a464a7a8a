// Opens and closes the page's dialogs, and knows which are open.

/** @import { Shell } from '../shell.js' */

import { byId, element, onClickOf } from '../dom.js';
import { need } from '../downloads.js';
import { fillIn } from '../markup.js';

/** @typedef {ReturnType<typeof createDialogs>} Dialogs */

/** @param {Shell} shell */
export function createDialogs(shell) {
  /** @type {HTMLDialogElement[]} */
  let stack = [];
  /** @type {Map<string, (() => unknown)[]>} */
  const preparers = new Map();
  let changed = () => {};
  let loaded = false;

  /** @param {string} name */
  const named = (name) => byId(`${name}-dialog`, HTMLDialogElement);

  function forgetClosed() {
    stack = stack.filter((dialog) => dialog.open);
    changed();
  }

  function closeTop() {
    stack.at(-1)?.close();
    forgetClosed();
  }

  function closeAll() {
    while (stack.length > 0) closeTop();
  }

  /** @param {HTMLDialogElement} dialog */
  function show(dialog) {
    dialog.showModal();
    stack.push(dialog);
    changed();
  }

  /**
   * Once the extras have been loaded, it opens at once. Resolves when it has been filled in.
   * @param {string} name
   */
  async function open(name) {
    if (!loaded && !(await need(shell, 'extras', () => open(name)))) return;
    const dialog = named(name);
    if (dialog.open) return;
    // The menu gives way to what was chosen from it.
    if (stack.at(-1)?.id === 'menu-dialog') closeTop();
    const filling = preparers.get(name)?.map((prepare) => prepare());
    show(dialog);
    dialog.querySelector('.body')?.scrollTo(0, 0);
    await Promise.all(filling ?? []);
  }

  /**
   * @param {string} name
   * @param {() => unknown} prepare fills the dialog in, each time it opens
   */
  function onOpen(name, prepare) {
    preparers.set(name, [...(preparers.get(name) ?? []), prepare]);
  }

  // `close` does not bubble.
  document.addEventListener('close', forgetClosed, true);
  // Only the backdrop is the dialog itself: its content fills the rest. A drag that merely ends
  // there, as when selecting text, does not count.
  /** @type {EventTarget | null} */
  let pressed = null;
  document.addEventListener('pointerdown', ({ target }) => (pressed = target));
  document.addEventListener('click', ({ target }) => {
    if (target === pressed && target instanceof HTMLDialogElement) closeTop();
  });
  onClickOf('data-open', (name) => void open(name));
  onClickOf('data-close', closeTop);
  shell.onState(({ effects }) => void (effects.dialog && open(effects.dialog)));

  return {
    open,
    onOpen,
    closeTop,
    closeAll,
    count: () => stack.length,

    /** @param {string} markup the project's own, never anything from outside */
    add(markup) {
      const { content } = element('template', { innerHTML: markup });
      fillIn(content);
      byId('status').after(content);
      loaded = true;
    },

    /**
     * As `onOpen`, and again whenever the app changes while it is open, as after midnight or a game
     * in another tab.
     * @param {string} name
     * @param {() => unknown} render
     */
    keepFresh(name, render) {
      onOpen(name, render);
      shell.onState(() => void (named(name).open && render()));
    },

    /**
     * As `keepFresh`, but it renders again only if `read` gives something else, so that the focus
     * and any typing are otherwise left alone.
     * @template Content
     * @param {string} name
     * @param {() => Content} read
     * @param {(content: Content) => void} render
     */
    showList(name, read, render) {
      let shown = '';
      onOpen(name, () => (shown = ''));
      this.keepFresh(name, () => {
        const content = read();
        if (shown !== (shown = JSON.stringify(content))) render(content);
      });
    },

    /**
     * Asks a question, whose dialog has a button `#NAME-confirm`.
     * @param {string} name
     * @param {() => void} confirmed
     */
    confirm(name, confirmed) {
      byId(`${name}-confirm`).onclick = () => {
        closeTop();
        confirmed();
      };
      void open(name);
    },

    /**
     * If the top dialog is a list marked `data-return`, a function that opens it again as it is now.
     * @param {string} link that of the row which is to have the focus then
     */
    bookmark(link) {
      const dialog = stack.at(-1);
      if (!dialog?.hasAttribute('data-return')) return undefined;
      const body = dialog.querySelector('.body');
      const top = body?.scrollTop;
      return async () => {
        await open(dialog.id.replace(/-dialog$/, ''));
        const rows = /** @type {NodeListOf<HTMLElement>} */ (
          dialog.querySelectorAll('[data-link]')
        );
        [...rows].find((row) => row.dataset.link === link)?.focus({ preventScroll: true });
        body?.scrollTo({ top });
      };
    },

    /** @param {() => void} listener */
    onChange: (listener) => void (changed = listener),
  };
}
