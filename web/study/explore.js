// The tools of the analysis board. They stand in the panel where there is room for it, and
// otherwise in a dialog.

import { byId, onClickOf, setAttribute, setText } from '../dom.js';
import { STEPS } from '../input/keys.js';
import { moveRows, rankItems, selectMove } from './moves.js';

/** styles.css has the same query. */
const ROOMY = '(min-aspect-ratio: 6/5) and (min-width: 720px) and (min-height: 560px)';

const EDITS = /** @type {const} */ ([
  ['promote', 'canPromote'],
  ['delete', 'canDelete'],
  ['undo', 'canUndo'],
]);

/** @param {Parts} parts */
export function setUpExplore({ shell, dialogs }) {
  const tools = byId('study');
  const list = byId('study-moves');
  const sheet = byId('list-dialog', HTMLDialogElement);
  const roomy = matchMedia(ROOMY);
  let listed = '';
  const edits = EDITS.map(([name, allowed]) => {
    const button = /** @type {Element} */ (tools.querySelector(`[data-study=${name}]`));
    button.addEventListener('click', () => shell.call(`study.${name}`));
    return { button, allowed };
  });

  const study = () => shell.panel('study');
  /** @param {string | undefined} moves */
  const go = (moves) =>
    moves && shell.call('study.go', { line: { moves, board: shell.state.screen.board.size } });

  function render() {
    const shown = study();
    const home = byId(shown && roomy.matches && !sheet.open ? 'panel' : 'list-body');
    if (tools.parentElement !== home) home.prepend(tools);
    byId('app').toggleAttribute('data-studying', Boolean(shown));
    if (!shown) return;

    const content = JSON.stringify([
      document.documentElement.lang,
      shown.start,
      shown.startNote,
      shown.moves,
    ]);
    if (content !== listed) list.replaceChildren(...moveRows(shown));
    listed = content;
    selectMove(list, shell.state.screen.board.moves);
    byId('study-ranks').replaceChildren(...rankItems(shown));
    for (const { button, allowed } of edits) {
      setAttribute(button, 'aria-disabled', shown[allowed] ? '' : 'true');
    }
  }

  shell.onState(({ effects }) => {
    render();
    // The status region is out of a screen reader's reach behind a dialog.
    if (sheet.open && effects.announcement) setText(byId('list-said'), effects.announcement);
  });
  roomy.addEventListener('change', render);
  sheet.addEventListener('close', render);
  dialogs.onOpen('list', () => {
    list.removeAttribute('aria-activedescendant');
    queueMicrotask(render);
  });

  onClickOf('data-moves', go);
  list.addEventListener('keydown', (event) => {
    const { key } = event;
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const step = STEPS[key];
    const items = [...list.querySelectorAll('[role=option]')];
    const place = items.findIndex((item) => item.getAttribute('aria-selected') === 'true');
    if (key === 'ArrowUp' || key === 'ArrowDown') {
      go(items[place + (key === 'ArrowUp' ? -1 : 1)]?.getAttribute('data-moves') ?? undefined);
    } else if (step) shell.run((page) => page.act(step));
    else if (key === 'Delete' && !event.repeat) shell.call('study.delete');
    else if (key === 'Enter') void dialogs.open('note');
    else return;
    event.preventDefault();
  });
}
