// Inlined at the top of the page, so that it works when nothing else has arrived.

import { noteEarlyTaps } from './input/early.js';
import { showStandIn } from './screen/stand-in.js';
import { startupFiles } from './startup.js';

(() => {
  const root = document.documentElement;
  root.dataset.phase = 'loading';
  showStandIn();

  /** @param {string} id the message to show in place of the board */
  function fail(id) {
    if (document.readyState === 'loading') {
      document.addEventListener('DOMContentLoaded', () => fail(id));
    } else if (root.dataset.phase === 'loading') {
      root.dataset.phase = 'stopped';
      document.getElementById(id)?.removeAttribute('hidden');
      document.getElementById('retry')?.addEventListener('click', () => location.reload());
    }
  }

  if (typeof WebAssembly !== 'object' || typeof HTMLDialogElement !== 'function') {
    fail('unsupported');
  } else {
    startupFiles();
    noteEarlyTaps();
  }
  // A script or style sheet that did not arrive, or an error that main.js let through.
  window.addEventListener(
    'error',
    ({ target }) => {
      if (!(target instanceof HTMLLinkElement) || target.rel === 'stylesheet') fail('failed');
    },
    true,
  );
  window.addEventListener('unhandledrejection', () => fail('failed'));
})();
