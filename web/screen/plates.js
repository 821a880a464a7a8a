/** @import { Plate } from '#wasm/border.js' */

import { byId, element, renderList, setAttribute, setText } from '../dom.js';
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
    const [place, disc] = plate.getElementsByTagName('span')[0].querySelectorAll('span');
    showFace(place, face);
    setAttribute(disc, 'class', `disc ${side}`);
    setAttribute(disc, 'role', 'img');
    setAttribute(disc, 'aria-label', say(side === 'red' ? 'side.red' : 'side.gold'));
    setText(plate.children[1], name);
    setText(plate.children[2], detail);
    setAttribute(plate, 'aria-current', toMove ? 'true' : '');
    plate.classList.toggle('has-face', Boolean(face));
  });
  byId('plates').hidden = plates.length === 0;
}
