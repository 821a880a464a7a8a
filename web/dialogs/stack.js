// Opens and closes the page's dialogs, and knows which are open.

import { byId, onClickOf } from '../dom.js';

/** @typedef {ReturnType<typeof createDialogs>} Dialogs */

export function createDialogs() {
  /** @type {HTMLDialogElement[]} */
  let stack = [];
  /** @type {Map<string, () => unknown>} */
  const preparers = new Map();
  let changed = () => {};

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

  /** @param {string} name */
  function open(name) {
    const dialog = byId(`${name}-dialog`, HTMLDialogElement);
    if (dialog.open) return;
    // The menu gives way to what was chosen from it.
    if (stack.at(-1)?.id === 'menu-dialog') closeTop();
    preparers.get(name)?.();
    dialog.showModal();
    dialog.querySelector('.body')?.scrollTo(0, 0);
    stack.push(dialog);
    changed();
  }

  for (const dialog of document.querySelectorAll('dialog')) {
    dialog.addEventListener('close', forgetClosed);
    // Only the backdrop is the dialog itself: its content fills the rest. A drag that merely ends
    // there, as when selecting text, does not count.
    let pressedBackdrop = false;
    dialog.addEventListener('pointerdown', ({ target }) => (pressedBackdrop = target === dialog));
    dialog.addEventListener('click', ({ target }) => {
      if (pressedBackdrop && target === dialog) closeTop();
    });
  }
  onClickOf('data-open', open);
  onClickOf('data-close', closeTop);

  return {
    open,
    closeTop,
    closeAll,
    count: () => stack.length,
    /**
     * @param {string} name
     * @param {() => unknown} prepare fills the dialog in, each time it opens
     */
    onOpen: (name, prepare) => void preparers.set(name, prepare),
    /** @param {() => void} listener */
    onChange: (listener) => void (changed = listener),
  };
}
