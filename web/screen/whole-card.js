// Opens a card that no layout fits, as with a long note or very large text, in a dialog.

import { byId, setText } from '../dom.js';
import { say } from '../text.js';
import markup from './whole-card.html';

/** @param {Parts} parts */
export function setUp({ shell, dialogs }) {
  dialogs.add(markup);
  dialogs.keepFresh('whole', () => {
    const { title, text } = shell.state.screen.card;
    setText(byId('whole-title'), title || say('card.whole'));
    setText(byId('whole-text'), text);
  });
}
