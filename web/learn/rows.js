// What the learning dialogs share.

/** @import { Level, Row } from '#wasm/border.js' */

import { row } from '../dialogs/rows.js';
import { element } from '../dom.js';
import { face } from '../screen/faces.js';
import { locale, say } from '../text.js';
import { dateOf } from './daily.js';

/** @type {Level[]} */
const LEVELS = ['rookie', 'casual', 'club', 'strong', 'master', 'perfect'];

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Rebuilds an element only if its data has changed, so that focus and a screen reader stay put.
 * @template Data
 * @param {Element} target
 * @param {Data} data
 * @param {(data: Data) => Node[]} build
 */
export function fill(target, data, build) {
  const text = JSON.stringify([locale(), data]);
  if (shown.get(target) !== text) target.replaceChildren(...build(data));
  shown.set(target, text);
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
