// What a review adds to the screen, and what Records says of the player's habits.

/** @import { LessonLink } from '#wasm/border.js' */

import { byId, element } from '../dom.js';
import { say } from '../text.js';
import { setUpMoments } from './moments.js';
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
  setUpProof(shell);
  setUpMoves(shell);
  setUpMoments(shell);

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
