// The size of the empty board that the style sheet draws while the game loads.

/** @import { Shell } from '../shell.js' */

const KEY = 'four-in-a-row-board';

/** A link names its board. Otherwise the last game's is kept here, since the saves come too late. */
export function sizeStandIn() {
  let board = location.hash;
  try {
    board ||= localStorage.getItem(KEY) ?? '';
  } catch {
    // Storage is blocked, so there is no last game.
  }
  document.documentElement.dataset.board = board.includes('8x7') ? '8x7' : '7x6';
}

/** @param {Shell} shell */
export function rememberBoard(shell) {
  let kept = '';
  shell.onState(({ screen, depth }) => {
    if (depth > 0 || screen.board.size === kept) return;
    try {
      localStorage.setItem(KEY, (kept = screen.board.size));
    } catch {
      // The next visit's stand-in is the standard board.
    }
  });
}
