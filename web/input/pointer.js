// Touch and mouse on the board: slide to aim, lift to drop, slide off to cancel.

/** @import { Shell } from '../shell.js' */
/** @import { Aim } from './aim.js' */
/** @import { Point } from './finger.js' */

import { byId } from '../dom.js';
import { NO_COLUMN, columnButtons, columnOf } from './aim.js';
import { followFinger } from './finger.js';
import { claimLift, hasPlace, watchGestures } from './gesture.js';

/**
 * @param {Shell} shell
 * @param {Aim} aim
 */
export function setUpPointer(shell, aim) {
  const columns = byId('columns');
  /** @type {number | undefined} The pointer that is down. Other fingers are ignored. */
  let pressing;
  /** @type {ReturnType<typeof followFinger> | undefined} A mouse or a pen is taken at its word. */
  let finger;
  let touchEnded = false;
  watchGestures();

  /** @param {Point} point */
  function columnAt({ clientX, clientY }) {
    const { left, top, width, bottom } = columns.getBoundingClientRect();
    const along = (clientX - left) / width;
    const within = along >= 0 && along < 1 && clientY >= top && clientY <= bottom;
    return within ? Math.floor(along * columnButtons().length) : NO_COLUMN;
  }

  /** @param {number} column */
  function drop(column) {
    if (column !== NO_COLUMN) shell.run((page) => page.drop(column));
  }

  columns.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0 || !hasPlace(event)) return;
    pressing = event.pointerId;
    finger = event.pointerType === 'touch' ? followFinger(event, columnAt) : undefined;
    aim.set(columnAt(event));
  });
  // On the window, to follow a mouse that is dragged off the board.
  window.addEventListener('pointermove', (event) => {
    const hovering = event.pointerType !== 'touch' && columnOf(event.target) !== NO_COLUMN;
    if (event.pointerId === pressing) aim.set((finger?.move ?? columnAt)(event));
    else if (pressing === undefined && hovering) aim.set(columnAt(event));
  });
  window.addEventListener('pointerup', (event) => {
    if (event.pointerId !== pressing) return;
    pressing = undefined;
    touchEnded = event.pointerType === 'touch';
    if (touchEnded) aim.set(NO_COLUMN);
    if (claimLift(shell.state.screen.board.acceptsDrop)) drop((finger?.lift ?? columnAt)(event));
  });
  // The mouse events and click that would follow each make the browser lay the page out again.
  columns.addEventListener('touchend', (event) => {
    if (touchEnded && event.cancelable) event.preventDefault();
    touchEnded = false;
  });
  window.addEventListener('pointercancel', (event) => {
    if (event.pointerId !== pressing) return;
    pressing = undefined;
    aim.set(NO_COLUMN);
  });
  columns.addEventListener('pointerleave', () => {
    if (pressing === undefined) aim.set(NO_COLUMN);
  });

  // The space bar, a screen reader or voice control.
  columns.addEventListener('click', ({ target }) => drop(columnOf(target)));
  // A long press is aiming.
  columns.addEventListener('contextmenu', (event) => {
    if (pressing !== undefined) event.preventDefault();
  });
}
