// A tap on the empty board that stands in while the game loads. boot.js notes it in the root's
// `data-tap`, where the style sheet shows it, and main.js plays it.

/** @import { State } from '#wasm/border.js' */
/** @import { Shell } from '../shell.js' */

import { shapeOf } from '../screen/stand-in.js';

/** Long enough to see, or to hear, that the computer has opened. */
const PAUSE_MS = 300;

const root = document.documentElement;

export function noteEarlyTaps() {
  if (!root.dataset.standIn) return;
  root.dataset.tap = '';
  window.addEventListener('pointerup', ({ target, clientX, button }) => {
    if (root.dataset.tap === undefined) return;
    // A tap on anything else takes it back.
    root.dataset.tap = '';
    const columns = target instanceof Element && button === 0 && target.closest('#columns');
    if (!columns) return;
    const { left, width } = columns.getBoundingClientRect();
    const count = Number(getComputedStyle(columns).getPropertyValue('--columns'));
    const column = Math.floor(((clientX - left) / width) * count);
    if (column < 0 || column >= count) return;
    root.dataset.tap = String(column);
    root.style.setProperty('--tap', String(column));
  });
}

/**
 * Plays it at the player's first turn, but only in a new game on the board that they saw.
 * @param {Shell} shell which has been presented
 */
export function playEarlyTap(shell) {
  const { board: first } = shell.state.screen;
  const isNew = shapeOf(first) === root.dataset.standIn && !/\d/.test(first.moves);

  /** @param {State} state */
  function follow({ screen, depth, holdsLink }) {
    const { tap } = root.dataset;
    if (tap === undefined) return;
    const applies = isNew && depth === 0 && !holdsLink && screen.board.size === first.size;
    if (applies && !screen.board.acceptsDrop) return;
    delete root.dataset.tap;
    if (!applies || !tap) return;
    setTimeout(() => {
      const { board } = shell.state.screen;
      const unchanged = shell.state.depth === 0 && board.moves === screen.board.moves;
      if (unchanged) shell.run((page) => page.drop(Number(tap)));
    }, PAUSE_MS);
  }
  shell.onState(follow);
  follow(shell.state);
}
