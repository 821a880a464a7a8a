/**
 * Runs in the page, and lists the text that is cut off and the controls that are out of view, in the
 * top dialog or else on the screen. A dialog's body or a list may scroll, if it shows that it does. So
 * may any box in enlarged text, and the card for someone's own note.
 * @returns {string[]}
 */
function findClipping() {
  const SLACK = 1.5;
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = new Set();

  const scrolls = (element) =>
    /auto|scroll/.test(getComputedStyle(element).overflowY) &&
    element.scrollHeight > element.clientHeight + 1;
  // These hold their words in, though they would let them spill.
  const FRAMES = 'button, li, th, td, label, #card, #heading';
  const name = (element) => element.id || element.className || element.localName;

  // A tablet's own text is 18 px.
  const enlarged = parseFloat(getComputedStyle(document.documentElement).fontSize) > 18;
  const mayScroll = (element) =>
    enlarged ||
    element.matches('dialog .body, [role=listbox]') ||
    (element.id === 'card-words' &&
      document.querySelector('#study-moves [aria-selected=true] + q'));

  /** Words of scripts that use spaces. */
  const WORDS = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Arabic}\p{Script=Devanagari}]{2,}/gu;
  function checkWords(node) {
    const range = document.createRange();
    for (const { 0: word, index } of node.data.matchAll(WORDS)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1) faults.add(`"${word}" is broken in the middle`);
    }
  }

  function check(what, box, element, slackDown) {
    let { top, bottom } = box;
    const within = (frame, where) => {
      if (box.left < frame.left - SLACK || box.right > frame.right + SLACK) {
        faults.add(`${what} is wider than ${where}`);
      } else if (top < frame.top - slackDown || bottom > frame.bottom + slackDown) {
        faults.add(`${what} is above or below ${where}`);
      }
    };
    for (let parent = element; parent !== scope.parentElement; parent = parent.parentElement) {
      const frame = parent.getBoundingClientRect();
      if (scrolls(parent)) {
        if (!mayScroll(parent)) faults.add(`${name(parent)} scrolls its text`);
        const below = bottom > frame.bottom + slackDown;
        const sign = getComputedStyle(parent, '::after').content !== 'none';
        if (below && !sign) faults.add(`${name(parent)} gives no sign that it scrolls`);
        const line = parseFloat(getComputedStyle(parent).fontSize);
        if (frame.height < 2 * line) faults.add(`${name(parent)} is too short to read`);
        ({ top, bottom } = frame);
      }
      const { overflowX, overflowY } = getComputedStyle(parent);
      if (parent.matches(FRAMES) || overflowY !== 'visible') within(frame, name(parent));
      else if (overflowX !== 'visible') within({ ...frame.toJSON(), top, bottom }, name(parent));
    }
    within(view, 'the screen');
  }

  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.unseen, textarea, select, [data-pans]');
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || !shown(parentElement)) continue;
    if (!enlarged) checkWords(texts.currentNode);
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    // A font's box is taller than its letters, and is rounded to whole pixels.
    const leading = SLACK + 0.14 * parseFloat(getComputedStyle(parentElement).fontSize);
    check(`"${data.trim().slice(0, 30)}"`, range.getBoundingClientRect(), parentElement, leading);
  }
  for (const control of scope.querySelectorAll('button, input, select, textarea, summary')) {
    if (!control.checkVisibility() || control.closest('.unseen, [data-pans]')) continue;
    const label = control.ariaLabel ?? control.textContent.trim().slice(0, 30);
    check(`[${label}]`, control.getBoundingClientRect(), control.parentElement, SLACK);
  }
  return [...faults];
}

/** Runs in the page, until a frame has passed with no new text. Signs of scrolling are then in step. */
async function layOut() {
  let changed = true;
  const observer = new MutationObserver(() => (changed = true));
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  while (changed) {
    changed = false;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  }
  observer.disconnect();
}

/**
 * Waits for the layout, and lists its faults.
 * @param {import('@playwright/test').Page} page
 * @returns {Promise<string[]>}
 */
export const clippingOf = (page) => page.evaluate(`(${layOut})().then(${findClipping})`);
