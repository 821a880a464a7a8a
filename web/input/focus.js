// Enter drops a disc, and also presses the focused button. New game must not get it merely because
// the focus was left there.

import { byId } from '../dom.js';

/** @param {EventTarget | null} target */
const isNewGame = (target) =>
  target instanceof HTMLElement && ['new', 'setup'].includes(target.dataset.action ?? '');

export function createFocusGuard() {
  /** @type {EventTarget | null} */
  let visited = null;
  /** The player moved the focus to New game, and has done nothing since. */
  let meant = false;

  /** Hands the focus to the board, if it is on New game. */
  function release() {
    if (isNewGame(document.activeElement)) byId('board').focus({ preventScroll: true });
  }

  window.addEventListener('focusin', ({ target }) => {
    // A dialog that closes gives the focus back, which is no choice of the player's.
    if (target === visited || (target instanceof Element && target.closest('dialog'))) return;
    visited = target;
    meant = isNewGame(target);
  });
  for (const type of ['pointerup', 'click']) {
    window.addEventListener(type, () => (meant = false), true);
  }
  window.addEventListener(
    'keydown',
    ({ key }) => {
      if (key === 'Tab') visited = null;
      if ((key === 'Enter' || key === ' ') && !meant) release();
    },
    true,
  );
  return { release };
}
