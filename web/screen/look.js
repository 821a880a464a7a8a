// The theme, and the system's preferences, as the canvas needs to know them.

/** @import { Palette } from '#wasm/page.js' */

import { byId } from '../dom.js';

const dark = matchMedia('(prefers-color-scheme: dark)');
const forcedColours = matchMedia('(forced-colors: active)');
export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {string} colour as getComputedStyle gives it: "rgb(15, 22, 48)" */
function toNumber(colour) {
  const channels = colour.match(/[\d.]+/g) ?? [];
  return channels.slice(0, 3).reduce((rgb, channel) => rgb * 256 + Math.round(Number(channel)), 0);
}

/**
 * Reads the colours from the style sheet, and gives the browser's own bars the page's.
 * @returns {[palette: Palette, reducedMotion: boolean]}
 */
export function readLook() {
  const page = getComputedStyle(document.body);
  const card = getComputedStyle(byId('card'));
  for (const meta of document.querySelectorAll('meta[name="theme-color"]')) {
    meta.setAttribute('content', page.backgroundColor);
  }
  const palette = {
    page: toNumber(page.backgroundColor),
    card: toNumber(card.backgroundColor),
    text: toNumber(page.color),
    quiet: toNumber(getComputedStyle(byId('card-text')).color),
    forcedColours: forcedColours.matches,
  };
  return [palette, reducedMotion.matches];
}

/** @param {() => void} listener */
export function onSystemLookChange(listener) {
  for (const query of [dark, forcedColours, reducedMotion]) {
    query.addEventListener('change', listener);
  }
}
