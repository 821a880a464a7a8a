/** @import { Plate } from '#wasm/border.js' */

import { byId, element, isStale, renderList, setAttribute, setText } from '../dom.js';
import { say } from '../text.js';
import { showFace } from './faces.js';

/** @param {Plate[]} plates */
export function renderPlates(plates) {
  const create = () =>
    element(
      'li',
      {},
      element('span', { className: 'portrait' }, element('span'), element('span')),
      element('b', { dir: 'auto' }),
      element('small'),
    );
  renderList(byId('plates'), plates, create, (plate, { side, name, detail, toMove, face }) => {
    setAttribute(plate, 'aria-current', toMove ? 'true' : '');
    if (!isStale(plate, [side, name, detail, !face])) return;
    const disc = plate.children[0].children[1];
    setAttribute(disc, 'class', `disc ${side}`);
    setAttribute(disc, 'role', 'img');
    setAttribute(disc, 'aria-label', say(side === 'red' ? 'side.red' : 'side.gold'));
    setText(plate.children[1], name);
    setText(plate.children[2], detail);
    plate.classList.toggle('has-face', Boolean(face));
  });
  byId('plates').toggleAttribute('hidden', plates.length === 0);
}

/** @param {Plate[]} plates which have been rendered */
export function renderPlateFaces(plates) {
  const places = byId('plates').querySelectorAll('.portrait > :first-child');
  plates.forEach(({ face }, index) => showFace(places[index], face));
}
