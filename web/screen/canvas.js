// The canvas element: its size, and where things lie on it.

/** @import { Viewport } from '#wasm/page.js' */

import { byId } from '../dom.js';

/** The elements whose boxes the canvas draws into. */
export const BOXES = ['app', 'board', 'strip', 'numbers', 'headline'];

/** Swaps in a canvas with no context yet: one that has asked for WebGL cannot go back to 2D. */
export function renewCanvas() {
  const canvas = byId('canvas');
  canvas.replaceWith(canvas.cloneNode());
}

/**
 * Fits the canvas to the app, on whole pixels so that it is never resampled.
 * @returns {Viewport}
 */
export function fitCanvas() {
  const app = byId('app').getBoundingClientRect();
  const width = Math.floor(app.width);
  const height = Math.floor(app.height);
  const [board, strip, numbers, headline] = BOXES.slice(1).map((id) => {
    const box = byId(id).getBoundingClientRect();
    return { x: box.x - app.x, y: box.y - app.y, width: box.width, height: box.height };
  });
  Object.assign(byId('canvas').style, { width: `${width}px`, height: `${height}px` });
  return { width, height, pixelRatio: devicePixelRatio, board, strip, numbers, headline };
}

/** @param {() => void} listener called on zooming, or a move to another screen */
export function onPixelRatioChange(listener) {
  const changed = () => {
    listener();
    onPixelRatioChange(listener);
  };
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener('change', changed, { once: true });
}
