// The game drops a tap that closely follows another press, as the second half of a double tap, and a
// script is far quicker than a hand. So a locator's `tap` waits its turn. To tap twice on purpose,
// use `page.touchscreen`.

import { setTimeout as sleep } from 'node:timers/promises';

const DOUBLE_TAP_MS = 310;

let paced = false;
let pressedAt = -Infinity;

/** @param {import('@playwright/test').Page} page any page, as all locators share their methods */
export function paceTaps(page) {
  if (paced) return;
  paced = true;
  const methods = Object.getPrototypeOf(page.locator('html'));
  for (const name of ['tap', 'click', 'check']) {
    const press = methods[name];
    /** @param {object} [options] */
    methods[name] = async function (options) {
      const early = pressedAt + DOUBLE_TAP_MS - performance.now();
      if (name === 'tap' && early > 0) await sleep(early);
      await press.call(this, options);
      pressedAt = performance.now();
    };
  }
}
