// The large card that the lists of lessons and puzzles open on.

/** @import { NextStep } from '#wasm/border.js' */

import { element } from '../dom.js';
import { drawDiagram } from '../study/diagram.js';

/**
 * @param {Parts['shell']} shell
 * @param {NextStep} step
 */
export function nextCard(shell, { label, title, detail, link, game }) {
  const picture = drawDiagram(shell.ask('study.position', { game }));
  picture.ariaHidden = 'true';
  const go = element('span', { className: 'go' }, label);
  go.dataset.icon = 'play';
  const words = element('span', {}, element('b', {}, title), ' ', element('small', {}, detail));
  const card = element(
    'button',
    { type: 'button', className: 'next-step' },
    go,
    ' ',
    picture,
    words,
  );
  card.dataset.link = link;
  return card;
}
