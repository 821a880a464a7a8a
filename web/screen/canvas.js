// The canvas element: its size, and where things lie on it.

/** @import { Viewport } from '#wasm/page.js' */

import { byId } from '../dom.js';

/** The elements whose boxes the canvas draws into. */
export const BOXES = ['app', 'board', 'strip', 'numbers', 'headline'];

/**
 * Makes the context that SDL will ask for, which is slow, while the module is still on its way. The
 * attributes are those of cmake/sdl/canvas_driver.c.
 */
export function prepareCanvas() {
  const off = { alpha: false, depth: false, antialias: false, premultipliedAlpha: false };
  byId('canvas', HTMLCanvasElement).getContext('webgl', {
    ...off,
    preserveDrawingBuffer: true,
    powerPreference: 'low-power',
  });
}

/** Swaps in a canvas with no context yet: one that has asked for WebGL cannot go back to 2D. */
export function renewCanvas() {
  const canvas = byId('canvas');
  canvas.replaceWith(canvas.cloneNode());
}

/**
 * Fits the canvas round all that it draws, on whole pixels so that it is never resampled. Without a
 * graphics card the browser copies all of it in every frame, so it leaves out the bar and the buttons.
 * @param {number} columns
 * @returns {Viewport}
 */
export function fitCanvas(columns) {
  const [app, ...boxes] = BOXES.map((id) => byId(id).getBoundingClientRect());
  // Discs that are cleared away fall one hole below the board.
  const floor = boxes[0].bottom + boxes[0].width / columns;
  const highest = Math.min(...boxes.map((box) => box.top)) - app.top;
  const lowest = Math.min(app.bottom, Math.max(floor, ...boxes.map((box) => box.bottom))) - app.top;
  const top = Math.floor(highest * devicePixelRatio) / devicePixelRatio;
  const width = Math.floor(app.width);
  const height = Math.floor(lowest - top);
  const [board, strip, numbers, headline] = boxes.map((box) => ({
    x: box.x - app.x,
    y: box.y - app.y - top,
    width: box.width,
    height: box.height,
  }));
  const style = { top: `${top}px`, width: `${width}px`, height: `${height}px` };
  Object.assign(byId('canvas').style, style, { maxHeight: `calc(100% - ${top}px)` });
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
