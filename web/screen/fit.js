// Fits words to a box whose size is fixed. The style sheet has a layout for each value of `data-fit`.

/** @type {Map<HTMLElement, () => void>} */
const fitters = new Map();

/** @param {Element} box */
const spills = (box) =>
  box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

/**
 * Keeps `box` in the first layout at which nothing spills out of it or its parts, or else the last.
 * @param {HTMLElement} box
 * @param {string[]} layouts from the roomiest to the tightest
 */
export function keepFitted(box, layouts) {
  function fit() {
    for (const layout of layouts) {
      box.dataset.fit = layout;
      if (![box, ...box.children].some(spills)) return;
    }
  }
  fitters.set(box, fit);
  new MutationObserver(refit).observe(box, { subtree: true, childList: true });
}

/** Fits every box again, in the order given, as the room left for one depends on those before it. */
export function refit() {
  for (const fit of fitters.values()) fit();
}
