// How the game ended, in place of the name plates.

/** @import { Banner } from '#wasm/border.js' */

import { byId, element, isStale, setText } from '../dom.js';
import { say } from '../text.js';
import { face } from './faces.js';
import { stars } from './stars.js';

/** @param {Banner} [banner] */
export function renderBanner(banner) {
  if (!isStale(byId('banner'), banner)) return;
  byId('banner').hidden = !banner;
  if (!banner) return;

  const discs = banner.face ? [] : banner.disc ? [banner.disc] : ['red', 'gold'];
  byId('banner').classList.toggle('won', banner.won);
  byId('banner-picture').replaceChildren(
    ...(banner.face ? [face(banner.face.level, banner.face.mood)] : []),
    ...discs.map((side) => element('span', { className: `disc ${side}` })),
  );
  setText(byId('banner-title'), banner.title);
  setText(byId('banner-news'), banner.news);
  byId('banner-stars').replaceChildren(
    ...(banner.stars ? [stars(banner.stars, banner.newStars)] : []),
  );
  byId('banner-share').setAttribute('aria-label', say('end.action.share'));
}
