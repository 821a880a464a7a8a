// The opening trainer's map: a tree of discs, with a row for each line.

/** @import { MapChapter, MapLine, Side } from '#wasm/border.js' */

import { byId, element, setText } from '../dom.js';
import { drawDiagram } from '../study/diagram.js';
import { nextCard } from './next.js';
import { fill } from './rows.js';

/**
 * A row leaves out the discs that it shares with the one above, and a branch leads to the rest.
 * @param {MapLine[]} lines
 */
function treeOf(lines) {
  const shared = lines.map(({ moves }, row) =>
    [...moves].findIndex((column, index) => column !== lines[row - 1]?.moves[index]),
  );
  return lines.map(({ moves, knowledge, lost, label, link }, row) => {
    const places = [...moves].map((column, index) => {
      const isOwn = index >= shared[row];
      const forks = shared.slice(row + 1).find((count) => count <= index + 1) === index + 1;
      const place = element('span', { ariaHidden: 'true' }, isOwn ? element('i', {}, column) : '');
      place.classList.toggle('up', !isOwn && (forks || index === shared[row] - 1));
      place.classList.toggle('down', forks);
      place.classList.toggle('onward', index >= shared[row] - 1 && index < moves.length - 1);
      return place;
    });
    const signs = [...(lost ? ['lost'] : []), knowledge === 'new' ? 'unmet' : knowledge];
    const key = signs.map((className) => element('span', { className }));
    const button = element(
      'button',
      { type: 'button' },
      ...places,
      element('b', { className: 'tile-key', ariaHidden: 'true' }, ...key),
      element('small', { className: 'unseen' }, label),
    );
    button.dataset.link = link;
    return element('li', {}, button);
  });
}

/** @param {Parts} parts */
export function setUpOpenings({ shell, dialogs }) {
  const chapters = byId('openings-map');
  const row = byId('lessons-openings');
  const sides = [...byId('openings-sides').querySelectorAll('input')];

  /** @param {MapChapter} chapter */
  function makeChapter({ game, open }) {
    const picture = drawDiagram(shell.ask('study.position', { game }));
    picture.ariaHidden = 'true';
    const words = element('span', {}, element('b'), ' ', element('small'));
    const tree = element('ul', { className: 'tree', dir: 'ltr' });
    return element('details', { open }, element('summary', {}, picture, words), tree);
  }

  function render() {
    const map = shell.ask('openings.map', { side: sides[0].checked ? 'red' : 'gold' });
    if (!map) return;
    setText(byId('openings-about'), map.about);
    fill(byId('openings-next'), map.next, (step) => (step ? [nextCard(shell, step)] : []));
    if (chapters.childElementCount === 0) chapters.append(...map.chapters.map(makeChapter));
    map.chapters.forEach(({ title, detail, lines }, index) => {
      const [summary, tree] = chapters.children[index].children;
      setText(summary.getElementsByTagName('b')[0], title);
      setText(summary.getElementsByTagName('small')[0], detail);
      fill(tree, lines, treeOf);
    });
  }

  /** @param {{ side: Side }} course */
  function show({ side }) {
    for (const input of sides) input.checked = input.value === side;
    chapters.replaceChildren();
    void dialogs.open('openings');
  }

  dialogs.keepFresh('lessons', () => {
    const { detail } = shell.ask('openings.row');
    setText(row.getElementsByTagName('small')[0], detail);
    row.hidden = !detail;
  });
  dialogs.keepFresh('openings', render);
  row.addEventListener('click', () => show(shell.ask('openings.row')));
  shell.onSignal('openings.show', show);
  byId('openings-sides').addEventListener('change', () => {
    chapters.replaceChildren();
    render();
  });
}
