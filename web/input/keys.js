// The keyboard. Tab, the function keys and anything with Ctrl, Alt or Meta are left to the browser.

/** @import { Shell } from '../shell.js' */
/** @import { Aim } from './aim.js' */

import { byId } from '../dom.js';
import { NO_COLUMN, columnButtons, columnOf } from './aim.js';
import { createFocusGuard } from './focus.js';

/** @type {Record<string, string | undefined>} */
const LETTERS = { u: 'undo', r: 'redo', h: 'hint', n: 'new', t: 'timer', p: 'pause' };
/** @type {Record<string, string | undefined>} */
export const STEPS = { ArrowLeft: 'back', ArrowRight: 'next', Home: 'first', End: 'last' };

/**
 * By the key's place, so that AZERTY needs no Shift, or else by what it types.
 * @param {KeyboardEvent} event
 */
function columnFor({ code, key }) {
  // With Num Lock off, the number pad's keys are the arrows.
  const place = key.startsWith('Arrow') ? null : /^(?:Digit|Numpad)([1-9])$/.exec(code);
  const digit = /^[1-9]$/.test(key) ? key : place?.[1];
  return digit ? Number(digit) - 1 : NO_COLUMN;
}

/**
 * By what the key types, or by its place if that is a letter of another alphabet.
 * @param {KeyboardEvent} event
 */
function letterFor({ code, key }) {
  const foreign = /^(?!\p{Script=Latin})\p{Letter}$/u.test(key);
  return (foreign ? code.replace('Key', '') : key).toLowerCase();
}

/**
 * @param {Shell} shell
 * @param {Aim} aim
 */
export function setUpKeys(shell, aim) {
  const centre = () => Math.floor((columnButtons().length - 1) / 2);
  const focus = createFocusGuard();

  /** @param {number} column */
  function drop(column) {
    focus.release();
    shell.run((page) => page.drop(column));
  }

  /** @param {number} column */
  function focusColumn(column) {
    const buttons = columnButtons();
    const within = Math.max(0, Math.min(buttons.length - 1, column));
    buttons[within].focus();
    aim.set(within);
  }

  /** @param {string} key */
  function moveAim(key) {
    const focused = columnOf(document.activeElement);
    const from = [aim.get(), focused, centre()].find((column) => column !== NO_COLUMN) ?? 0;
    focusColumn(from + (key === 'ArrowLeft' ? -1 : 1));
  }

  /** @param {string} step */
  function stepThrough(step) {
    const { graph, shortcuts } = shell.state.screen;
    const ends = { first: 0, last: (graph?.points.length ?? 0) - 1 };
    const atEnd =
      graph && (step === 'first' || step === 'last') && !shortcuts.some(({ id }) => id === step);
    shell.run((page) => (atEnd ? page.seek(ends[step]) : page.act(step)));
  }

  /**
   * What the key does here, if anything.
   * @param {KeyboardEvent} event
   * @returns {{ run: () => void, repeats?: boolean } | undefined}
   */
  function commandFor(event) {
    const { key } = event;
    const target = document.activeElement;
    const { screen, settings } = shell.state;
    const step = STEPS[key];
    const offers = (/** @type {string} */ action) =>
      [...screen.actions, ...screen.shortcuts].some(({ id }) => id === action);
    if (
      step &&
      (screen.graph || offers('back') || screen.shortcuts.some(({ id }) => id === step))
    ) {
      return { run: () => stepThrough(step), repeats: true };
    }
    if (key === 'ArrowLeft' || key === 'ArrowRight') {
      return { run: () => moveAim(key), repeats: true };
    }
    if (key === 'Enter') {
      if (columnOf(target) !== NO_COLUMN) return { run: () => drop(columnOf(target)) };
      if (target?.closest('button, a, summary')) return undefined;
      return { run: () => drop(aim.get() === NO_COLUMN ? centre() : aim.get()) };
    }
    if (key === 'Escape' && offers('return')) {
      return { run: () => shell.run((page) => page.act('return')) };
    }
    if (key === 'Escape' && shell.state.depth > 0) {
      return { run: () => shell.run((page) => page.back()) };
    }
    // Keys that type a character can be switched off, for those who dictate.
    if (settings.keys !== 'on') return undefined;
    const column = columnFor(event);
    if (column !== NO_COLUMN) return { run: () => drop(column) };
    const action = LETTERS[letterFor(event)];
    return action ? { run: () => shell.run((page) => page.act(action)) } : undefined;
  }

  window.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
    // A held Enter would press the focused button over and over, and whichever takes its place.
    const typing = document.activeElement?.matches('textarea, select, input:not([type=range])');
    if (event.repeat && event.key === 'Enter' && !typing) event.preventDefault();
    if (typing || document.querySelector('dialog[open]')) return;
    const command = commandFor(event);
    if (command) event.preventDefault();
    if (command && (command.repeats || !event.repeat)) command.run();
  });

  const columns = byId('columns');
  columns.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element && target.matches(':focus-visible')) aim.set(columnOf(target));
  });
  columns.addEventListener('focusout', () => {
    if (!columns.matches(':hover')) aim.set(NO_COLUMN);
  });
}
