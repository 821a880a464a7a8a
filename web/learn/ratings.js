// The two ratings in Records, each with a graph and the same figures as a table.

/** @import { RatingGraph, Ratings } from '#wasm/border.js' */

import { element } from '../dom.js';
import { locale, say } from '../text.js';
import { learnRow } from './rows.js';

const WORDS = /** @type {const} */ ({
  play: {
    title: 'rating.play',
    count: 'rating.play.count',
    number: 'rating.play.number',
  },
  puzzles: {
    title: 'rating.puzzles',
    count: 'rating.puzzles.count',
    number: 'rating.puzzles.number',
  },
});

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}

/**
 * The line, against the levels that lie near it.
 * @param {RatingGraph['points']} points two or more
 * @param {Ratings['levels']} levels
 */
function graphOf(points, levels) {
  const [width, height, labels, margin] = [300, 96, 48, 250];
  const values = points.map(({ value }) => value);
  const [low, high] = [Math.min(...values) - margin, Math.max(...values) + margin];
  /** @param {number} value */
  const y = (value) => 6 + ((height - 12) * (high - value)) / (high - low);
  /** @param {number} index */
  const x = (index) => labels + ((width - labels - 5) * index) / (points.length - 1);
  const last = values[values.length - 1];
  return shape(
    'svg',
    {
      viewBox: `0 0 ${width} ${height}`,
      direction: 'ltr',
      role: 'img',
      'aria-label': say('rating.graph', { first: values[0], last }),
    },
    ...levels
      .filter(({ value }) => value >= low && value <= high)
      .flatMap(({ title, value }) => [
        shape('line', { x1: labels, x2: width, y1: y(value), y2: y(value) }),
        shape('text', { x: 0, y: y(value) + 4 }, title),
      ]),
    shape('polyline', {
      points: values.map((value, index) => `${x(index)},${y(value)}`).join(' '),
    }),
    shape('circle', { cx: x(points.length - 1), cy: y(last), r: 4 }),
  );
}

/**
 * @param {keyof WORDS} kind
 * @param {RatingGraph['points']} points
 */
function tableOf(kind, points) {
  const dates = new Intl.DateTimeFormat(locale(), { dateStyle: 'medium' });
  /** @type {MessageKey[]} */
  const heads = [WORDS[kind].number, 'rating.date', 'rating.value'];
  const head = element('tr', {}, ...heads.map((key) => element('th', { scope: 'col' }, say(key))));
  const rows = points.map(({ number, time, value }) =>
    element(
      'tr',
      {},
      ...[number, dates.format(time), value].map((cell) => element('td', {}, `${cell}`)),
    ),
  );
  const table = element('table', {}, element('thead', {}, head), element('tbody', {}, ...rows));
  return element('details', {}, element('summary', {}, say('rating.table')), table);
}

/**
 * @param {'play' | 'puzzles'} kind
 * @param {Ratings} ratings
 */
function cardOf(kind, { [kind]: { value, count, provisional, points }, levels }) {
  const heading = element('h3', {}, say(WORDS[kind].title));
  const card = element('section', { className: 'rating' }, heading);
  heading.append(' ', element('b', {}, `${value}`));
  const first = say(WORDS[kind].count, { count });
  const second = say('rating.provisional');
  card.append(element('p', {}, provisional ? say('text.sentences', { first, second }) : first));
  if (count > 1) card.append(graphOf(points, levels), tableOf(kind, points));
  return card;
}

/** @param {Ratings} ratings */
export function ratingsOf(ratings) {
  const { suggestion } = ratings;
  const [play, puzzles] = /** @type {const} */ (['play', 'puzzles']).map((kind) =>
    ratings[kind].count > 0 ? [cardOf(kind, ratings)] : [],
  );
  if (play.length + puzzles.length === 0) return [];
  return [
    ...play,
    ...(suggestion ? [element('ul', { className: 'rows' }, learnRow(suggestion))] : []),
    ...puzzles,
    element('p', { className: 'aside' }, say('rating.about')),
  ];
}
