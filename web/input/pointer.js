// Touch and mouse on the board: slide to aim, lift to drop, slide off to cancel.

/** @import { Shell } from '../shell.js' */
/** @import { Aim } from './aim.js' */

import { byId } from '../dom.js';
import { NO_COLUMN, columnButtons, columnOf } from './aim.js';

/** How long after a lift its click can follow. Assistive technology's has no count, and is prompt. */
const CLICK_LAG_MS = { counted: 700, uncounted: 50 };

/**
 * @param {Shell} shell
 * @param {Aim} aim
 */
export function setUpPointer(shell, aim) {
  const columns = byId('columns');
  /** @type {number | undefined} The pointer that is down. Other fingers are ignored. */
  let pressing;
  let liftedAt = -Infinity;

  /** @param {PointerEvent} event */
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
    if (!event.isPrimary || event.button !== 0) return;
    pressing = event.pointerId;
    aim.set(columnAt(event));
  });
  // On the window, to follow a mouse that is dragged off the board.
  window.addEventListener('pointermove', (event) => {
    const hovering = event.pointerType !== 'touch' && columnOf(event.target) !== NO_COLUMN;
    if (pressing === undefined ? hovering : event.pointerId === pressing) aim.set(columnAt(event));
  });
  window.addEventListener('pointerup', (event) => {
    if (event.pointerId !== pressing) return;
    pressing = undefined;
    liftedAt = event.timeStamp;
    if (event.pointerType === 'touch') aim.set(NO_COLUMN);
    drop(columnAt(event));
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
  columns.addEventListener('click', (event) => {
    const lag = event.detail > 0 ? CLICK_LAG_MS.counted : CLICK_LAG_MS.uncounted;
    if (event.timeStamp - liftedAt > lag) drop(columnOf(event.target));
    liftedAt = -Infinity;
  });
  // A long press is aiming.
  columns.addEventListener('contextmenu', (event) => {
    if (pressing !== undefined) event.preventDefault();
  });
}
