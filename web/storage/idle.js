// Gives the app time to read and count a long history, in slices, while nothing else happens.

/** @import { Shell } from '../shell.js' */

const SLICE_MS = 6;
/** How many slices pass before the screen shows what they have found. */
const SLICES_UNSEEN = 25;

/**
 * Returns a function that says whether there is such work under way.
 * @param {Shell} shell
 * @param {() => Promise<void>} still resolves when nothing on screen is moving
 */
export function useIdleTime(shell, still) {
  let running = false;
  let busy = false;
  let disturbed = false;
  let showing = false;

  function slice() {
    const end = performance.now() + SLICE_MS;
    let worked = false;
    while (shell.page.idle()) {
      worked = busy = true;
      if (performance.now() > end) break;
    }
    return worked;
  }

  function show() {
    showing = true;
    shell.run((page) => page.wake());
    showing = false;
  }

  async function work() {
    running = true;
    for (let slices = 1; ; slices++) {
      if (disturbed) await still();
      disturbed = false;
      if (!slice()) break;
      if (slices % SLICES_UNSEEN === 0) show();
      await new Promise((resolve) => setTimeout(resolve));
    }
    if (busy) show();
    running = busy = false;
  }

  shell.onState(() => {
    if (showing) return;
    disturbed = true;
    if (!running) void work();
  });
  return () => busy;
}
