// The list of a review's key moves, and what Records says of the player's habits.

/** @import { LessonLink, Moment } from '#wasm/border.js' */

import { byId, element } from '../dom.js';
import { say } from '../text.js';
import moments from './moments.html';
import { setUpMoves } from './moves.js';
import { setUpProof } from './proof.js';

/** @param {LessonLink} lesson */
function lessonButton({ title, link }) {
  const label = say('review.lesson', { title });
  const button = element('button', { type: 'button', className: 'lesson-link' }, label);
  button.dataset.link = link;
  return button;
}

/** @type {(parts: Parts) => void} */
export function setUp({ shell, dialogs }) {
  /** @param {Moment} moment */
  function item({ move, title, text, lesson }) {
    const show = element('button', { type: 'button' }, element('b', {}, title), ' ');
    show.append(element('small', {}, text));
    show.onclick = () => {
      dialogs.closeAll();
      shell.call('review.show', { move });
    };
    return element('li', {}, show, ...(lesson ? [lessonButton(lesson)] : []));
  }

  setUpProof(shell);
  setUpMoves(shell);
  dialogs.add(moments);
  dialogs.onOpen('moments', () => {
    const review = shell.ask('review.moments');
    if (!review) return;
    byId('moments-list').replaceChildren(...review.moments.map(item));
    byId('moments-study').dataset.link = review.study;
  });

  let shown = '';
  dialogs.keepFresh('records', () => {
    const { text, lesson } = shell.ask('review.habit');
    // Drawing it again would take the focus from its button.
    if (text === shown) return;
    shown = text;
    byId('records-habits').replaceChildren(
      ...(text ? [element('p', {}, text)] : []),
      ...(lesson ? [lessonButton(lesson)] : []),
    );
  });
}
