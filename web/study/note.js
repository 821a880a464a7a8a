// The note on the move on show. The app is given it at every keystroke.

import { onSubmit } from '../dialogs/forms.js';
import { byId, setText } from '../dom.js';
import { say } from '../text.js';

/** The room that is left is shown once it is no more than this. */
const NEAR = 200;

/** @param {Parts} parts */
export function setUpNote({ shell, dialogs }) {
  const field = byId('note-text', HTMLTextAreaElement);
  const error = byId('note-error');
  /** @type {string | undefined} The app's form of what is in the field. */
  let held;
  let typing = false;

  function render() {
    const study = shell.panel('study');
    if (!study) return;
    const { moves } = shell.state.screen.board;
    const move = moves === study.start ? 0 : moves.length;
    setText(byId('note-title'), say('study.note.title', { move }));
    // Another tab can change the note while it is open here.
    if (!typing && study.note !== held) field.value = study.note;
    held = study.note;
    field.maxLength = study.maxNote;
    const count = Math.max(study.maxNote - field.value.length, 0);
    setText(byId('note-room'), count <= NEAR ? say('study.note.room', { count }) : '');
  }

  dialogs.onOpen('note', () => {
    held = undefined;
    setText(error, '');
  });
  dialogs.keepFresh('note', render);

  // The browser cuts what does not fit, and says nothing.
  field.addEventListener('beforeinput', ({ data }) => {
    const added = (data ?? '').replaceAll('\r\n', '\n').length;
    const staying = field.value.length - (field.selectionEnd - field.selectionStart);
    const count = Math.min(added, staying + added - field.maxLength);
    const key = count > 1 ? 'study.note.cut' : 'study.note.full';
    setText(error, count > 0 ? say(key, { count, limit: field.maxLength }) : '');
    if (count > 0) error.scrollIntoView({ block: 'nearest' });
  });
  field.addEventListener('input', () => {
    typing = true;
    shell.call('study.note', { text: field.value });
    render();
    typing = false;
  });
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    // Enter also opens the note, and may still be held down.
    if (event.repeat) event.preventDefault();
    else if (event.ctrlKey || event.metaKey) dialogs.closeTop();
  });
  onSubmit(byId('note-form', HTMLFormElement), dialogs.closeTop);
}
