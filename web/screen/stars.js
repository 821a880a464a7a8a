import { element } from '../dom.js';
import { say } from '../text.js';

/**
 * Three stars, of which `count` are lit and the last `fresh` have just been earned.
 * @param {number} count
 */
export function stars(count, fresh = 0) {
  /** @param {number} place */
  const star = (place) =>
    element('i', { className: place > count ? '' : place > count - fresh ? 'lit fresh' : 'lit' });
  const row = element('span', { className: 'stars' }, star(1), star(2), star(3));
  if (count > 0) {
    row.setAttribute('role', 'img');
    row.setAttribute('aria-label', say('star.count', { count }));
  }
  return row;
}
