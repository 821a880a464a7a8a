// Fits the buttons and the card to the room under the board, which does not depend on them.
// screen.css has a layout for each value of `data-fit`.

import { byId } from '../dom.js';

/** From the roomiest to the tightest. The card comes last, as it has the room that is left. */
const LAYOUTS = {
  actions: ['beside', 'arrows', 'stacked', 'plain'],
  card: ['line', 'large', 'below', 'beside', 'small', 'corner', 'tight', 'scrolled'],
};

/** @param {Element} box */
const spills = (box) =>
  box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1;

/** Gives each box the first layout at which nothing spills out of it or its parts, or else the last. */
function fit() {
  for (const [id, layouts] of Object.entries(LAYOUTS)) {
    const box = byId(id);
    for (const layout of layouts) {
      box.dataset.fit = layout;
      if (![box, ...box.children].some(spills)) break;
    }
  }
}

export function keepFitted() {
  const words = new MutationObserver(fit);
  for (const id of Object.keys(LAYOUTS))
    words.observe(byId(id), { subtree: true, childList: true });
  new ResizeObserver(fit).observe(byId('bottom'));
  document.fonts.addEventListener('loadingdone', fit);
}
