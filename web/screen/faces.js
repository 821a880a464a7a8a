// The six characters, from mouse to dragon, in a square of 100.

/** @import { Level, Mood } from '#wasm/border.js' */

import { isStale, renderList, setAttribute, svgElement } from '../dom.js';

/** @typedef {[colour: string, path: string, strokeWidth?: number]} Shape A fill, unless it has a width. */

const [INK, WHITE, PINK, CREAM, GOLD] = ['#2b2140', '#fff', '#ff9db4', '#fff3df', '#ffd54a'];

/** @type {(x: number, y: number, across: number, down?: number) => string} */
const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

/** @param {(x: number) => string} draw */
const eyes = (draw) => draw(37) + draw(63);

/** @type {Record<Level, Shape[]>} Each shape is drawn as it is, and again in a mirror. */
const HEADS = {
  rookie: [
    ['#a9a4c8', oval(21, 31, 19)],
    ['#ffc4d2', oval(21, 31, 12)],
    ['#c4c0de', `${oval(50, 61, 32, 29)}M51 36Q41 34 42 24Q49 27 51 36`],
    [PINK, oval(28, 67, 6, 4)],
    ['#7d77a3', 'M22 70L5 68M23 75L8 80', 1.5],
    ['#ef6488', oval(50, 65, 4.5, 3.5)],
  ],
  casual: [
    ['#d9a272', 'M31 44C19 24 21 1 31 1C42 1 48 22 45 42'],
    ['#ffc4d2', 'M35 38C28 24 28 9 32 9C37 9 42 24 40 38'],
    ['#e8b88c', oval(50, 63, 33, 30)],
    [CREAM, oval(44, 74, 13, 12)],
    [PINK, oval(26, 68, 5.5, 4)],
    ['#ef6488', 'M51 62H46Q43 63 51 69'],
  ],
  club: [
    ['#e06a1b', 'M15 48Q7 22 13 6Q34 12 44 30'],
    ['#5a2c22', 'M19 36Q15 24 18 15Q28 20 33 29'],
    ['#f7862e', 'M51 24C28 24 18 36 13 52L2 63L12 66C22 82 38 94 51 94'],
    [CREAM, 'M2 63C20 56 40 62 51 70V94C38 94 22 82 12 66'],
    [INK, oval(50, 66, 5, 3.8)],
  ],
  strong: [
    ['#7a4a2c', oval(19, 23, 14)],
    ['#d9a272', oval(19, 23, 7)],
    ['#9a6238', oval(50, 57, 43, 38)],
    ['#e0343f', 'M51 26Q30 26 15 35L9 46Q28 36 51 36'],
    ['#ecc9a0', oval(50, 74, 19, 15)],
    [INK, oval(50, 65, 7.5, 5)],
  ],
  master: [
    [
      '#b8481a',
      'M51 8Q38 2 32 13Q17 10 16 25Q2 29 7 43Q-4 53 6 63Q1 78 16 81Q18 96 33 92Q41 102 51 97',
    ],
    ['#f0a52e', oval(25, 33, 9)],
    ['#ffc250', oval(50, 58, 31, 32)],
    [CREAM, oval(44, 75, 12, 11)],
    ['#6b2f1c', 'M51 61H43Q41 64 51 70'],
    ['#ffe680', 'M51 2L42 15L31 7L35 31Q43 28 51 28'],
    ['#e0343f', oval(50, 20, 3.2)],
  ],
  perfect: [
    [GOLD, 'M26 34C14 26 9 13 12 0C18 12 30 16 41 21'],
    ['#7b4fd6', 'M22 38L0 35L8 48L0 59L10 65L4 79L26 76M51 3L40 22H51'],
    ['#23a982', 'M51 18C27 18 14 34 14 54C14 78 26 97 51 97'],
    ['#7b4fd6', 'M51 17L44 27L51 38'],
    ['#a5ecc9', oval(50, 76, 27, 17)],
    ['#14684f', oval(43, 66, 2.2, 2.8)],
    [WHITE, 'M28 77L33 89L37 79'],
  ],
};

/** @type {Partial<Record<Level, Shape[]>>} The stronger three frown, until the game is over. */
const BROWS = {
  strong: [[INK, 'M29 42L43 45', 3.4]],
  master: [['#6b2f1c', 'M30 43L43 45', 3]],
  perfect: [['#0f4a3a', 'M25 39L44 46', 4]],
};

const SMILE = 'M42 74Q50 81 58 74';
/** @type {Shape[]} */
const OPEN_EYES = [
  [INK, eyes((x) => oval(x, 54, 4.6, 5.6))],
  [WHITE, eyes((x) => oval(x + 1.5, 52, 1.8))],
];

/** @type {Record<Mood, Shape[]>} Those of a game in play have three shapes each, to reuse the elements. */
const MOODS = {
  calm: [...OPEN_EYES, [INK, SMILE, 2.6]],
  thinking: [
    [WHITE, eyes((x) => oval(x, 53, 6.5))],
    [INK, eyes((x) => oval(x + 2.2, 50.8, 3.8))],
    [INK, 'M46 78L56 76', 2.6],
  ],
  pleased: [
    [INK, oval(37, 54, 4.6, 5.6)],
    [WHITE, oval(38.5, 52, 1.8)],
    [INK, 'M58 55Q63 50 68 55M42 76Q53 82 60 72', 2.8],
  ],
  surprised: [
    [WHITE, eyes((x) => oval(x, 53, 7.5))],
    [INK, eyes((x) => oval(x, 53, 3))],
    [INK, oval(50, 79, 4.5, 5.5)],
  ],
  happy: [
    [INK, eyes((x) => `M${x - 5.5} 56q5.5 -9 11 0`), 3],
    [INK, 'M40 73H60C60 89 40 89 40 73'],
    ['#ef6488', oval(50, 81.5, 5, 3)],
  ],
  beaten: [
    [INK, `${eyes((x) => `M${x - 5.5} 53q5.5 7 11 0`)}M42 76q6 5 15 -1`, 2.8],
    ['#7fd4ff', 'M76 36C69 46 71 52 76 52S83 46 76 36'],
  ],
};

/**
 * @param {Level} level
 * @param {Mood} mood
 * @returns {{ shape: Shape, mirrored?: boolean }[]}
 */
function shapesOf(level, mood) {
  const brows = mood === 'happy' || mood === 'beaten' ? [] : (BROWS[level] ?? []);
  return [
    ...[...HEADS[level], ...brows].flatMap((shape) => [{ shape }, { shape, mirrored: true }]),
    ...MOODS[mood].map((shape) => ({ shape })),
  ];
}

export const LEVELS = /** @type {Level[]} */ (Object.keys(HEADS));

/** @type {WeakMap<Element, Shape>} */
const drawn = new WeakMap();

/**
 * Only what differs is touched, so a change of mood leaves the head alone.
 * @param {Element} svg
 * @param {Level} level
 * @param {Mood} mood
 */
function drawInto(svg, level, mood) {
  setAttribute(svg, 'class', `face ${mood}`);
  const create = () => svgElement('path');
  renderList(svg, shapesOf(level, mood), create, (part, { shape, mirrored }) => {
    if (drawn.get(part) === shape) return;
    drawn.set(part, shape);
    const [colour, path, width] = shape;
    setAttribute(part, 'd', path);
    setAttribute(part, 'fill', width ? 'none' : colour);
    setAttribute(part, 'stroke', width ? colour : '');
    setAttribute(part, 'stroke-width', `${width ?? ''}`);
    setAttribute(part, 'transform', mirrored ? 'matrix(-1 0 0 1 100 0)' : '');
  });
}

/**
 * A picture that screen readers pass over.
 * @param {Level} level
 * @param {Mood} [mood]
 */
export function face(level, mood = 'calm') {
  const svg = svgElement('svg');
  svg.setAttribute('viewBox', '0 0 100 100');
  svg.setAttribute('aria-hidden', 'true');
  drawInto(svg, level, mood);
  return svg;
}

/**
 * Puts that face in `place`, or none, unless it is there already.
 * @param {Element} place
 * @param {{ level: Level, mood?: Mood }} [wanted]
 */
export function showFace(place, wanted) {
  if (!isStale(place, wanted)) return;
  const shown = place.firstElementChild;
  if (!wanted) shown?.remove();
  else if (shown) drawInto(shown, wanted.level, wanted.mood ?? 'calm');
  else place.append(face(wanted.level, wanted.mood));
}

/**
 * The same on a canvas, in the square of 100 at its origin.
 * @param {CanvasRenderingContext2D} pen
 * @param {{ level: Level, mood: Mood }} wanted
 */
export function paintFace(pen, { level, mood }) {
  for (const { shape, mirrored } of shapesOf(level, mood)) {
    const [colour, path, width] = shape;
    pen.save();
    if (mirrored) pen.transform(-1, 0, 0, 1, 100, 0);
    Object.assign(pen, {
      fillStyle: colour,
      strokeStyle: colour,
      lineWidth: width,
      lineCap: 'round',
    });
    if (width) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path));
    pen.restore();
  }
}
