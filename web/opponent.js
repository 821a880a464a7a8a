// Carries the app's requests to the search worker, and its replies back.

/* global FILES */
/** @import { Shell } from './shell.js' */

import { msUntilSettled } from './input/gesture.js';
import { LASTING, showNotice } from './screen/messages.js';
import { say } from './text.js';
import { createEngine } from './worker/host.js';

/** Starts the worker, which can load while the page's own module does. */
export function startOpponent() {
  /** @type {Shell} There is no reply or failure before `serve`, since nothing has been asked. */
  let shell;
  /** @type {Effects['ask']} */
  let open;
  let failed = false;
  let onQuiet = () => {};
  let withdraw = () => {};
  const engine = createEngine({ workerUrl: FILES.worker, onReply, onFailure });

  function ask() {
    failed = false;
    withdraw();
    if (open) engine.ask(open.id, open.request);
  }

  function retry() {
    ask();
    shell.run((page) => page.loaded('engine', true));
  }

  /** @param {number} id @param {string} json */
  async function onReply(id, json) {
    // The app would hold an earlier reply, at the price of one more state while a disc falls.
    const wait = Math.max(msUntilSettled(), Math.ceil(shell.page.landsAfterMs()));
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    if (id !== open?.id) return;
    if (!shell.run((page) => page.answer(id, json))) onFailure();
    onQuiet();
  }

  function onFailure() {
    failed = true;
    onQuiet();
    withdraw();
    withdraw = showNotice(
      say('engine.failed'),
      { label: say('notice.retry'), run: retry },
      LASTING,
    );
    shell.run((page) => page.loaded('engine', false));
  }

  /** @param {State} state */
  function follow({ effects }) {
    if (effects.cancel) {
      open = undefined;
      failed = false;
      withdraw();
      onQuiet();
      engine.cancel();
    } else if (effects.ask) {
      open = effects.ask;
      ask();
    }
  }

  window.addEventListener('online', () => void (failed && retry()));

  return {
    /** @param {Shell} served */
    serve(served) {
      shell = served;
      shell.onState(follow);
    },

    /**
     * Resolves once the request that is out now, if there is one, has been dealt with.
     * @returns {Promise<void>}
     */
    quiet: () => new Promise((resolve) => (open ? (onQuiet = resolve) : resolve())),

    prefetch: engine.prefetch,
  };
}
