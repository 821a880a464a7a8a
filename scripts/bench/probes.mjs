// Measurements that have to be made inside the page.

/** Runs before the page's own scripts. */
export function installProbes() {
  const nextFrame = window.requestAnimationFrame.bind(window);
  const wait = window.setTimeout.bind(window);
  let wakeUps = 0;
  let draws = 0;
  let slowestTap = 0;
  let thinking = false;
  /** @type {(value: number) => void} */
  let onReply = () => {};
  /** @type {(value: number) => void} */
  let onReady = () => {};
  /** @type {Promise<number>} */
  const readyAt = new Promise((resolve) => (onReady = resolve));

  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const original = Reflect.get(window, name);
    /** @param {Function} callback @param {number} delay */
    const counted = (callback, delay) =>
      original((/** @type {unknown} */ time) => {
        wakeUps += 1;
        callback(time);
      }, delay);
    Reflect.set(window, name, counted);
  }

  /** @type {Promise<number>} */
  const firstDrawn = new Promise((resolve) => {
    for (const [owner, name] of /** @type {[object, string][]} */ ([
      [WebGLRenderingContext.prototype, 'drawArrays'],
      [CanvasRenderingContext2D.prototype, 'putImageData'],
    ])) {
      const original = Reflect.get(owner, name);
      /** @param {unknown[]} given @this {unknown} */
      const counted = function (...given) {
        // The timer fires once the frame's task is over.
        if (draws++ === 0) wait(() => resolve(performance.now()));
        original.apply(this, given);
      };
      Reflect.set(owner, name, counted);
    }
  });

  // The computer's disc is on the board once it is the player's move, and the next frame draws it.
  const firstDisc = readyAt
    .then(() => new Promise(nextFrame))
    .then(() => new Promise((resolve) => wait(() => resolve(performance.now()))));

  // Added last and on the window, so this frame callback runs after the game's.
  const timeTap = async () => {
    const before = draws;
    let frames = 0;
    for (; draws === before; frames++) await new Promise(nextFrame);
    slowestTap = Math.max(slowestTap, frames);
  };

  async function followTurn() {
    await new Promise((resolve) => (onReply = resolve));
    for (let still = 0, before = draws; still < 3; before = draws) {
      await new Promise(nextFrame);
      still = draws === before ? still + 1 : 0;
    }
    performance.mark('rested');
    wait(() => console.log('rested'), 300);
  }

  function watchHeadline() {
    const headline = document.getElementById('headline')?.textContent ?? '';
    if (headline === 'Your move') onReady(Date.now());
    if (thinking === headline.includes('thinking')) return;
    thinking = !thinking;
    performance.mark(thinking ? 'thinking' : 'replied');
    if (!thinking) onReply(0);
  }

  window.addEventListener('DOMContentLoaded', () => {
    const headline = document.getElementById('headline');
    if (!headline) return;
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(watchHeadline).observe(headline, changes);
    watchHeadline();
    void readyAt.then(() => window.addEventListener('pointerup', timeTap));
  });

  Reflect.set(window, 'probes', {
    readyAt: () => readyAt,
    playableAfter: async () => Math.max(await firstDrawn, (await readyAt) - performance.timeOrigin),
    firstDiscAfter: () => firstDisc,
    /** Called before the tap, so that the driver's own work falls in no frame of the turn. */
    awaitTurn: () => void followTurn(),
    slowestTap: () => slowestTap,
    async idleWakeUps() {
      const before = wakeUps;
      await new Promise((resolve) => wait(resolve, 5000));
      return wakeUps - before;
    },
  });
}

/**
 * @param {import('@playwright/test').Page} page
 * @param {string} name one of the probes above
 * @returns {Promise<number>}
 */
export function probe(page, name) {
  return page.evaluate(`probes.${name}()`);
}
