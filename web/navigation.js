// Keeps one entry in the browser's history for each open screen and dialog, so that Back closes
// the top one, and follows links.

/** @import { Dialogs } from './dialogs/stack.js' */
/** @import { Shell } from './shell.js' */

import { byId, onClickOf } from './dom.js';

/**
 * @param {Shell} shell
 * @param {Dialogs} dialogs
 */
export function setUpNavigation(shell, dialogs) {
  /** The depth of the browser's present entry. */
  let entered = 0;
  /** Our own `history.go` is under way. */
  let traversing = false;

  const depth = () => shell.state.depth + dialogs.count();
  /** @param {string} fragment */
  const address = (fragment) => location.pathname + location.search + (fragment && `#${fragment}`);

  function syncHistory() {
    if (traversing) return;
    if (depth() < entered) {
      traversing = true;
      history.go(depth() - entered);
      return;
    }
    const { fragment } = shell.state;
    while (entered < depth()) history.pushState({ depth: ++entered }, '', address(fragment));
    if (location.hash.slice(1) !== fragment) {
      history.replaceState({ depth: entered }, '', address(fragment));
    }
  }

  /** @param {number} target */
  function closeDownTo(target) {
    while (depth() > target) {
      if (dialogs.count() > 0) dialogs.closeTop();
      else shell.run((page) => page.back());
    }
  }

  /** Takes the fragment out of the address, so that a reload does not start a game again. */
  function followAddress() {
    const fragment = location.hash.slice(1);
    entered = 0;
    history.replaceState({ depth: 0 }, '', address(''));
    shell.run((page) => fragment && page.openLink(fragment));
  }

  window.addEventListener('popstate', ({ state }) => {
    const ours = traversing;
    traversing = false;
    if (Number.isInteger(state?.depth) && state.depth < entered) {
      entered = state.depth;
      if (!ours) closeDownTo(entered);
      syncHistory();
    } else {
      closeDownTo(0);
      followAddress();
    }
  });

  // After the whole of an event, so that swapping one dialog for another leaves history alone.
  const syncSoon = () => queueMicrotask(syncHistory);
  shell.onState(syncSoon);
  dialogs.onChange(syncSoon);
  byId('back').addEventListener('click', () => shell.run((page) => page.back()));
  onClickOf('data-link', (fragment) => {
    dialogs.closeAll();
    shell.run((page) => page.openLink(fragment));
  });

  return { start: followAddress };
}
