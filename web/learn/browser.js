// The puzzles of one set, as pages of numbered tiles. Only an open page has any tiles.

/** @import { Tile } from '#wasm/border.js' */

import { byId, element, onClickOf, setText } from '../dom.js';
import { fill, learnRow } from './rows.js';

/** @param {Tile[]} tiles */
function buttonsOf(tiles) {
  const first = Math.max(
    0,
    tiles.findIndex(({ status }) => status === 'new'),
  );
  return tiles.map(({ number, status, label, link }, index) => {
    const tabIndex = index === first ? 0 : -1;
    const button = element('button', { type: 'button', className: status, tabIndex }, `${number}`);
    button.setAttribute('aria-label', label);
    button.dataset.link = link;
    return button;
  });
}

/** A page is one stop for Tab, and the arrows move within it. */
function makeGrid() {
  const grid = element('div', { className: 'tiles', dir: 'ltr' });
  grid.setAttribute('role', 'toolbar');
  grid.addEventListener('focusin', ({ target }) => {
    for (const tile of grid.querySelectorAll('button')) tile.tabIndex = tile === target ? 0 : -1;
  });
  grid.addEventListener('keydown', (event) => {
    const tiles = [...grid.querySelectorAll('button')];
    const at = tiles.findIndex((tile) => tile === event.target);
    const across = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
    /** @type {Record<string, number | undefined>} */
    const places = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - across,
      ArrowDown: at + across,
      Home: 0,
      End: tiles.length - 1,
    };
    const place = places[event.key];
    if (place === undefined) return;
    event.preventDefault();
    tiles[place]?.focus();
  });
  return grid;
}

/** @param {Parts} parts */
export function setUpBrowser({ shell, dialogs }) {
  const pages = byId('puzzle-set-pages');
  let set = '';

  /** @param {{ title: string }} page */
  function makePage({ title }) {
    const grid = makeGrid();
    grid.setAttribute('aria-label', title);
    const summary = element('summary', {}, element('b', {}, title), ' ', element('small'));
    return element('details', { ontoggle: render }, summary, grid);
  }

  function render() {
    const menu = shell.ask('learn.set', { set });
    if (!menu) return;
    setText(byId('puzzle-set-title'), menu.title);
    fill(byId('puzzle-set-onward'), menu.onward, (onward) => [learnRow(onward)]);
    const fresh = pages.childElementCount === 0;
    if (fresh) pages.append(...menu.pages.map(makePage));
    pages.querySelectorAll('details').forEach((details, page) => {
      if (fresh) details.open = page === menu.openPage;
      setText(details.getElementsByTagName('small')[0], menu.pages[page].detail);
      if (details.open)
        fill(details.children[1], shell.ask('learn.page', { set, page }), buttonsOf);
    });
  }

  dialogs.keepFresh('puzzle-set', render);
  onClickOf('data-puzzle-set', (name) => {
    set = name;
    pages.replaceChildren();
    void dialogs.open('puzzle-set');
  });
  byId('puzzle-set-print').addEventListener('click', () => {
    const detail = shell.ask('learn.sheet', { set });
    document.dispatchEvent(new CustomEvent('four:print-puzzles', { detail }));
  });
}
