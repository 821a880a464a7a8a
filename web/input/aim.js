/** @import { Stage } from '../screen/stage.js' */

import { byId } from '../dom.js';

/** @typedef {ReturnType<typeof createAim>} Aim */

export const NO_COLUMN = -1;

export const columnButtons = () => [...byId('columns').querySelectorAll('button')];

/** @param {EventTarget | null} target */
export function columnOf(target) {
  return columnButtons().findIndex((button) => button === target);
}

/**
 * The column being aimed at, by pointer or keyboard.
 * @param {Stage} stage
 */
export function createAim(stage) {
  let column = NO_COLUMN;
  return {
    get: () => (column < columnButtons().length ? column : NO_COLUMN),
    /** @param {number} next */
    set(next) {
      if (next !== column) stage.aim(next);
      column = next;
    },
  };
}
