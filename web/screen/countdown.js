// What a timed game and a puzzle run share: a clock that ticks without the screen being presented
// again, a cover for the board, and knowing when the board is out of sight.

/** @import { Countdown } from '#wasm/border.js' */
/** @import { Shell } from '../shell.js' */

import { byId, element, setText } from '../dom.js';

/**
 * @param {Element} face holds the digits, or an element for them
 * @param {Countdown | undefined} time
 */
export function showCountdown(face, time) {
  setText(face.firstElementChild ?? face, time?.digits ?? '');
  face.classList.toggle('low', !!time?.low);
}

/**
 * Returns a function that shows a reading, and has the next one taken when it is due.
 * @template Reading
 * @param {Shell} shell
 * @param {() => { reading: Reading, news: boolean }} read a question to the app, and no event
 * @param {(reading: Reading | undefined) => number | undefined} show returns the wait for the next
 */
export function createTicker(shell, read, show) {
  let timer = 0;

  function tick() {
    const { reading, news } = read();
    if (news) shell.refresh();
    else follow(reading);
  }

  /** @param {Reading | undefined} reading */
  function follow(reading) {
    clearTimeout(timer);
    const wait = show(reading);
    if (wait !== undefined) timer = window.setTimeout(tick, wait);
  }
  return follow;
}

/** The card says the same to a screen reader. */
export function createCover() {
  const figure = element('b');
  const caption = element('span', { dir: 'auto' });
  const words = element('p', {}, figure, caption);
  const cover = element('div', { className: 'cover', hidden: true, ariaHidden: 'true' }, words);
  byId('stage').append(cover);
  return { cover, figure, caption };
}

/**
 * @param {Shell} shell
 * @param {(sight: { hidden: boolean, veiled: boolean }) => void} check is called after every event,
 *   and whenever the tab is hidden or closed or a dialog opens or closes
 */
export function watchSight(shell, check) {
  const look = (hidden = document.hidden) =>
    check({ hidden, veiled: !!document.querySelector('dialog[open]') });
  shell.onState(() => look());
  document.addEventListener('visibilitychange', () => look());
  window.addEventListener('pagehide', () => look(true));
  new MutationObserver(() => look()).observe(document.body, {
    subtree: true,
    attributeFilter: ['open'],
  });
}
