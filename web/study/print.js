// Paper. Whatever is on the screen, printing gives a sheet of its own in place of the page.

/** @import { DrawnPosition, PrintedPuzzle, StudyPanel } from '#wasm/border.js' */

import { element } from '../dom.js';
import { say } from '../text.js';
import { drawDiagram } from './diagram.js';

/** What fits one side of A4 or US Letter. */
const PUZZLES_A_SHEET = 12;

/** @param {DrawnPosition} position */
function movesOf({ played }) {
  if (played.length === 0) return [];
  const items = played.map(({ move, side, column }) =>
    element('li', { value: move }, say('print.move', { side, column })),
  );
  return [element('h2', {}, say('print.moves')), element('ol', { className: 'moves' }, ...items)];
}

/**
 * The notes and variations of a study, each with the columns that lead to it.
 * @param {StudyPanel | undefined} study
 * @param {string} shown
 */
function remarksOf(study, shown) {
  if (!study) return [];
  const skip = study.start === '-' ? 0 : study.start.length;
  const isEnd = (/** @type {string} */ moves) =>
    !study.moves.some((other) => other.moves !== moves && other.moves.startsWith(moves));
  const items = study.moves
    .filter(({ moves, note }) => note || (moves !== shown && isEnd(moves)))
    .map(({ moves, note }) =>
      element('li', {}, element('b', { dir: 'ltr' }, [...moves.slice(skip)].join(' ')), ' ', note),
    );
  if (study.startNote) items.unshift(element('li', {}, study.startNote));
  return items.length > 0
    ? [element('h2', {}, say('print.notes')), element('ul', {}, ...items)]
    : [];
}

/** @param {Parts} parts */
export function setUpPrint({ shell }) {
  const paper = element('div', { id: 'paper' });
  document.body.append(paper);
  /** @type {PrintedPuzzle[] | undefined} */
  let puzzles;

  function positionPage() {
    const { title, plates, board } = shell.state.screen;
    const study = shell.panel('study');
    const setUp = study && study.start !== '-' ? study.start.length : 0;
    const position = shell.ask('study.position', {
      game: { moves: board.moves, board: board.size },
      setUp,
    });
    const names = plates.map(({ side, name }) => say('print.player', { side, name }));
    return element(
      'section',
      {},
      element('h1', {}, document.title),
      element('p', {}, [title, ...names, position.state].filter(Boolean).join(' · ')),
      drawDiagram(position, 'numberedPaper'),
      ...movesOf(position),
      ...remarksOf(study, board.moves),
    );
  }

  /**
   * Puzzles on one side of a sheet, and their answers on the other.
   * @param {PrintedPuzzle[]} some
   * @param {number} before how many came on earlier sheets
   */
  function puzzlePages(some, before) {
    const either = new Intl.ListFormat(document.documentElement.lang, { type: 'disjunction' });
    const figures = some.map(({ game, task }, index) => {
      const position = shell.ask('study.position', { game });
      const caption = say('print.task', {
        number: before + index + 1,
        state: position.state,
        task,
      });
      const picture = drawDiagram(position, 'paper');
      return element('figure', {}, element('figcaption', {}, caption), picture);
    });
    const answers = some.map(({ solutions }) =>
      element('li', {}, say('print.answer', { columns: either.format(solutions.map(String)) })),
    );
    return [
      element(
        'section',
        {},
        element('h1', {}, say('print.puzzles')),
        element('p', {}, say('print.key')),
        element('div', { className: 'puzzles' }, ...figures),
      ),
      element(
        'section',
        {},
        element('h1', {}, say('print.answers')),
        element('ol', { start: before + 1 }, ...answers),
      ),
    ];
  }

  window.addEventListener('beforeprint', () => {
    paper.replaceChildren(...(puzzles ? [] : [positionPage()]));
    for (let first = 0; puzzles && first < puzzles.length; first += PUZZLES_A_SHEET) {
      paper.append(...puzzlePages(puzzles.slice(first, first + PUZZLES_A_SHEET), first));
    }
  });
  // Not on `afterprint`: a phone sends that at once, and lays the page out again for each change
  // of paper. Going back to the game is the sign that the sheet is done with.
  for (const type of ['pointerdown', 'keydown']) {
    document.addEventListener(type, () => (puzzles = undefined), true);
  }
  document.addEventListener('four:print-puzzles', (event) => {
    puzzles = /** @type {CustomEvent<PrintedPuzzle[]>} */ (event).detail;
    window.print();
  });
}
