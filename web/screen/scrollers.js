// Shows that a card or a dialog has more to read, as phones hide their scroll bars.

import { setAttribute } from '../dom.js';

const SCROLLERS = '#card-words, #panel, dialog .body, [role=listbox]';

/** @param {Element} scroller */
function mark(scroller) {
  const { scrollHeight, clientHeight, scrollTop } = scroller;
  const hidden = scrollHeight - clientHeight;
  // One in a closed dialog has no style, until it is asked for.
  const padding = hidden > 1 ? parseFloat(getComputedStyle(scroller).paddingBottom) : 0;
  setAttribute(scroller, 'data-more', hidden - scrollTop > padding + 1 ? 'true' : '');
  // Text that has to be scrolled must be within the keyboard's reach.
  if (scroller.id === 'card-words') setAttribute(scroller, 'tabindex', hidden > 1 ? '0' : '');
}

/** @type {WeakMap<Element, ResizeObserver>} */
const observers = new WeakMap();

/** What is observed already stays so, at no cost. */
function observe() {
  for (const scroller of document.querySelectorAll(SCROLLERS)) {
    const sizes = observers.get(scroller) ?? new ResizeObserver(() => mark(scroller));
    observers.set(scroller, sizes);
    for (const part of [scroller, ...scroller.children]) sizes.observe(part);
  }
}

export function watchScrollers() {
  observe();
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    if (added.some((node) => node instanceof Element)) observe();
  }).observe(document.body, { childList: true, subtree: true });
  document.addEventListener(
    'scroll',
    ({ target }) => target instanceof Element && target.matches(SCROLLERS) && mark(target),
    true,
  );
}
