// Carries the app's requests to the search worker, and its replies back.

/* global FILES */
/** @import { Shell } from './shell.js' */

import { msUntilSettled } from './input/gesture.js';
import { LASTING, showNotice } from './screen/messages.js';
import { say } from './text.js';
import { createEngine } from './worker/host.js';

/** @param {Shell} shell */
export function setUpOpponent(shell) {
  /** @type {ReturnType<typeof createEngine> | undefined} */
  let engine;
  /** @type {Effects['ask']} */
  let open;
  let failed = false;
  let onQuiet = () => {};
  let withdraw = () => {};

  function ask() {
    failed = false;
    withdraw();
    if (open) engine?.ask(open.id, open.request);
  }

  function retry() {
    ask();
    shell.run((page) => page.loaded('engine', true));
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

  shell.onState(({ effects }) => {
    if (effects.cancel) {
      open = undefined;
      failed = false;
      withdraw();
      onQuiet();
      engine?.cancel();
    } else if (effects.ask) {
      open = effects.ask;
      ask();
    }
  });

  window.addEventListener('online', () => void (failed && retry()));

  return {
    prefetch: () => engine?.prefetch(),

    /**
     * Resolves once the first request, if there is one, has been dealt with.
     * @returns {Promise<void>}
     */
    start() {
      engine = createEngine({
        workerUrl: FILES.worker,
        async onReply(id, json) {
          const wait = msUntilSettled();
          if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
          if (id !== open?.id) return;
          if (!shell.run((page) => page.answer(id, json))) onFailure();
          onQuiet();
        },
        onFailure,
      });
      ask();
      return new Promise((resolve) => (open ? (onQuiet = resolve) : resolve()));
    },
  };
}
