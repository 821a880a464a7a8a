/** @import { Plate } from '#wasm/border.js' */

import { byId, element, renderList, setAttribute, setText } from '../dom.js';
import { say } from '../text.js';

/** @param {Plate[]} plates */
export function renderPlates(plates) {
  const create = () =>
    element('li', {}, element('span'), element('b', { dir: 'auto' }), element('small'));
  renderList(byId('plates'), plates, create, (plate, { side, name, detail, toMove }) => {
    const [disc, title, small] = plate.children;
    setAttribute(disc, 'class', `disc ${side}`);
    setAttribute(disc, 'role', 'img');
    setAttribute(disc, 'aria-label', say(side === 'red' ? 'side.red' : 'side.gold'));
    setText(title, name);
    setText(small, detail);
    setAttribute(plate, 'aria-current', toMove ? 'true' : '');
  });
  byId('plates').hidden = plates.length === 0;
}
