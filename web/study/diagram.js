// Draws a position as a picture: for a preview, a PNG or paper.

/** @import { DrawnDisc, DrawnPosition } from '#wasm/border.js' */

import { element } from '../dom.js';
import { say } from '../text.js';

/** The side of a hole's square, in pixels. Everything else is drawn in these units. */
const CELL = 120;
const MARGIN = 0.16;
const LABELS = 0.5;

const COLOURS = {
  paper: '#f5f2ea',
  board: '#2654d0',
  ink: '#18203c',
  red: { face: '#e8434b', emblem: '#a5161f', number: '#fff' },
  gold: { face: '#ffc531', emblem: '#b9810a', number: '#18203c' },
};

/** Little ink, and sides that still differ in black and white: red is dark and gold is light. */
const ON_PAPER = {
  paper: '#fff',
  board: '#fff',
  ink: '#000',
  red: { face: '#b3151f', emblem: '#fff', number: '#fff' },
  gold: { face: '#ffe27a', emblem: '#000', number: '#000' },
};

/**
 * The discs in words, column by column from the bottom.
 * @param {DrawnPosition} position
 */
export function inWords({ columns, discs, state }) {
  const list = new Intl.ListFormat(document.documentElement.lang, { type: 'unit' });
  const sentences = [say('text.heading', { heading: state })];
  for (let column = 0; column < columns; column++) {
    const sides = discs.filter((disc) => disc.column === column).map(({ side }) => side);
    if (sides.length === 0) continue;
    const names = list.format(sides.map((side) => say(side === 'red' ? 'side.red' : 'side.gold')));
    sentences.push(say('diagram.column', { column: column + 1, discs: names }));
  }
  return sentences.join(' ');
}

/**
 * @param {DrawnPosition} position
 * @param {{ paper?: boolean, numbered?: boolean, caption?: boolean }} [options]
 */
export function drawDiagram(position, { paper, numbered, caption } = {}) {
  const { columns, rows, discs } = position;
  const colours = paper ? ON_PAPER : COLOURS;
  const top = MARGIN + (caption ? 0.8 : 0);
  const canvas = element('canvas', {
    className: 'drawn',
    width: (columns + 2 * MARGIN) * CELL,
    height: (top + rows + LABELS + MARGIN) * CELL,
  });
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', inWords(position));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

  /** @param {number} x @param {number} y @param {number} radius */
  function circle(x, y, radius) {
    pen.beginPath();
    pen.arc(x * CELL, y * CELL, radius * CELL, 0, 2 * Math.PI);
  }

  /** @param {string} colour */
  function fill(colour) {
    pen.fillStyle = colour;
    pen.fill();
  }

  /** @param {string} colour @param {number} width */
  function stroke(colour, width) {
    pen.strokeStyle = colour;
    pen.lineWidth = width * CELL;
    pen.stroke();
  }

  /** @param {string} text @param {number} x @param {number} y @param {number} size @param {string} colour */
  function write(text, x, y, size, colour) {
    pen.font = `700 ${size * CELL}px Nunito, system-ui, sans-serif`;
    pen.fillStyle = colour;
    pen.fillText(text, x * CELL, (y + size * 0.35) * CELL, columns * CELL);
  }

  /** @param {DrawnDisc} disc */
  function drawDisc({ column, row, side, move, wins }) {
    const [x, y] = [column + 0.5, rows - row - 0.5];
    const { face, emblem, number } = side === 'red' ? colours.red : colours.gold;
    circle(x, y, 0.41);
    fill(face);
    if (paper || wins) stroke(paper ? colours.ink : '#fff', wins ? 0.09 : 0.02);
    if (numbered && move > 0) {
      write(String(move), x, y, 0.4, number);
    } else if (side === 'red') {
      circle(x, y, 0.23);
      stroke(emblem, 0.07);
    } else {
      pen.beginPath();
      for (let corner = 0; corner < 4; corner++) {
        const angle = (corner * Math.PI) / 2;
        pen.lineTo((x + 0.23 * Math.cos(angle)) * CELL, (y + 0.23 * Math.sin(angle)) * CELL);
      }
      fill(emblem);
    }
  }

  pen.rect(0, 0, canvas.width, canvas.height);
  fill(colours.paper);
  pen.translate(MARGIN * CELL, top * CELL);
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.beginPath();
  pen.rect(0, 0, columns * CELL, rows * CELL);
  fill(colours.board);
  stroke(paper ? colours.ink : colours.board, paper ? 0.03 : 0.18);
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      circle(column + 0.5, row + 0.5, 0.4);
      if (paper) stroke('#999', 0.015);
      else fill(colours.paper);
    }
    write(String(column + 1), column + 0.5, rows + 0.38, paper ? 0.36 : 0.3, colours.ink);
  }
  discs.forEach(drawDisc);
  if (caption) write(position.state, columns / 2, -0.52, 0.45, colours.ink);
  return canvas;
}
