// What the learning dialogs share.

/** @import { Row } from '#wasm/border.js' */

import { row } from '../dialogs/rows.js';
import { element, isStale } from '../dom.js';
import { LEVELS, face } from '../screen/faces.js';
import { say } from '../text.js';
import { dateOf } from './daily.js';

/**
 * Rebuilds an element if its data has changed.
 * @template Data
 * @param {Element} target
 * @param {Data} data
 * @param {(data: Data) => Node[]} build
 */
export function fill(target, data, build) {
  if (isStale(target, data)) target.replaceChildren(...build(data));
}

/** @param {Row} item */
export function learnRow({ title, detail, link, done, set, day }) {
  if (!link && !set) {
    const words = [element('b', {}, title), ' ', element('small', {}, detail)];
    return element('li', { className: 'plain' }, ...words);
  }
  const dated = day === undefined ? title : say('daily.dated', { title, date: dateOf(day) });
  const made = row({ title: dated, detail, link, done });
  if (set) {
    made.firstElementChild?.removeAttribute('data-link');
    made.firstElementChild?.setAttribute('data-puzzle-set', set);
  }
  const level = LEVELS.find((name) => name === set || link === `play=${name}`);
  if (level) made.firstElementChild?.prepend(face(level));
  return made;
}
