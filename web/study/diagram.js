// A position as a picture, which the view draws, and in words.

/** @import { DrawnPosition, Side } from '#wasm/border.js' */

import { element } from '../dom.js';
import { pageModule } from '../loader.js';
import { listOf, say } from '../text.js';

/** @param {Side[]} stack */
export function namesOf(stack) {
  return listOf(stack.map((side) => say(side === 'red' ? 'side.red' : 'side.gold')));
}

/** @param {DrawnPosition} position */
export function inWords({ stacks, state }) {
  const columns = stacks.flatMap((stack, index) =>
    stack.length > 0 ? say('diagram.column', { column: index + 1, discs: namesOf(stack) }) : [],
  );
  return [say('text.heading', { heading: state }), ...columns].join(' ');
}

/**
 * @param {DrawnPosition} position
 * @param {keyof typeof pageModule.DiagramStyle} [style]
 */
export function drawDiagram(position, style = 'colour', headline = '') {
  const canvas = element('canvas', { className: 'drawn' });
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', inWords(position));
  const game = JSON.stringify(position.game);
  pageModule.drawDiagram(canvas, game, position.setUp, pageModule.DiagramStyle[style], headline);
  return canvas;
}
