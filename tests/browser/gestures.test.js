// One gesture is one action, and nothing deliberate is lost.

import { DESKTOP, browserTest } from './support/browser.js';
import { eventually, expect, poll } from './support/wait.js';

const BACKDATED_MS = 2000;

async function middleOf(locator) {
  await locator.hover({ trial: true });
  const { x, y, width, height } = await eventually(() => locator.boundingBox());
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps bear their own times, so that a busy machine cannot stretch the gaps between them. */
async function fingerOn(game) {
  const { page } = game;
  const devtools = await page.context().newCDPSession(page);
  // A time from before the page began would be read as its beginning.
  await page.waitForFunction((least) => performance.now() > least, BACKDATED_MS);
  let time = 0;
  async function tap(point, gapMs) {
    time = gapMs ? time + gapMs : Math.max(time + 1000, Date.now() - BACKDATED_MS);
    const send = (type, touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: time / 1000 });
    await send('touchStart', [point]);
    time += 40;
    await send('touchEnd', []);
    await game.settled();
  }
  return {
    tap,
    async double(locator) {
      const { x, y } = await middleOf(locator);
      await tap({ x, y });
      await tap({ x: x + 6, y: y - 5 }, 150);
    },
  };
}

/** So do clicks. */
async function mouseOn(game) {
  const devtools = await game.page.context().newCDPSession(game.page);
  let time = 0;
  return {
    /** `clickCount` is the system's own, and `gapMs` the time since the last click. */
    async click(point, clickCount = 1, gapMs = 0) {
      time = gapMs ? time + gapMs : Math.max(time + 1000, Date.now());
      const shared = { ...point, button: 'left', clickCount, timestamp: time / 1000 };
      for (const type of ['mousePressed', 'mouseReleased']) {
        await devtools.send('Input.dispatchMouseEvent', { ...shared, type });
      }
      await game.settled();
    },
    async double(locator) {
      const shared = { ...(await middleOf(locator)), button: 'left', timestamp: Date.now() / 1000 };
      for (const clickCount of [1, 2]) {
        for (const type of ['mousePressed', 'mouseReleased']) {
          await devtools.send('Input.dispatchMouseEvent', { ...shared, type, clickCount });
        }
      }
      await game.settled();
    },
  };
}

/** Notes the buttons whose clicks get through. The result checks their names, and starts afresh. */
async function watchClicks(game) {
  const { page } = game;
  await page.evaluate(() => {
    window.clicked = [];
    const note = ({ target }) => window.clicked.push(target.ariaLabel ?? target.textContent.trim());
    document.addEventListener('click', note, true);
  });
  return async (names) => {
    await game.settled();
    await poll(() => page.evaluate('clicked')).toEqual(names);
    await page.evaluate('clicked = []');
  };
}

for (const [gesture, pointerOn] of [
  ['tap', fingerOn],
  ['click', mouseOn],
]) {
  browserTest(`a double ${gesture} is one move`, {}, async ({ open }) => {
    const game = await open('play=two');
    const pointer = await pointerOn(game);
    await pointer.double(game.column(4));
    await game.hasDiscs(1);
  });

  browserTest(`a double ${gesture} is one move against a quick reply`, {}, async ({ open }) => {
    const solo = await open('play=rookie&side=red');
    await solo.play('1');
    await solo.hasDiscs(2);
    await (await pointerOn(solo)).double(solo.column(4));
    await solo.says(/Move 4: Gold/);
    await solo.hasDiscs(4);
  });

  browserTest(`a double ${gesture} misses what appears under it`, {}, async ({ open }) => {
    const game = await open('play=two');
    const pointer = await pointerOn(game);
    await game.button(/^2 players/).click();
    await game.button('Play together').waitFor();
    const clicked = await watchClicks(game);
    await pointer.double(game.button('Play together'));
    await clicked(['Play together']);

    await pointer.double(game.button('Menu'));
    await clicked(['Menu']);
    await game.button(/^Settings/).click();
    const threats = game.dialog('Settings').getByRole('switch').first();
    const before = await eventually(() => threats.isChecked());
    await pointer.double(threats);
    await expect(threats).toBeChecked({ checked: !before });
    await game.closeDialog();

    await pointer.double((await game.menu('Lessons')).getByRole('button').nth(4));
    await game.button('Leave this screen').waitFor();
    await game.settled();
    await expect(game.page.getByRole('status')).not.toContainText('plays column');
  });

  browserTest(`a double ${gesture} on Undo, Back or Next is two steps`, {}, async ({ open }) => {
    const game = await open('play=two');
    const pointer = await pointerOn(game);
    await game.play('112233');
    await pointer.double(game.button('Undo'));
    await game.hasDiscs(4);

    await game.play('334');
    await game.button('Review').click();
    await game.button('Next').waitFor();
    await game.page.keyboard.press('Home');
    await game.hasDiscs(0);
    await pointer.double(game.button('Next'));
    await game.hasDiscs(2);
    await pointer.double(game.button('Back'));
    await game.hasDiscs(0);
  });
}

for (const gapMs of [390, 900]) {
  browserTest(`a double click ${gapMs} ms apart is one action`, DESKTOP, async ({ open }) => {
    const game = await open('play=two');
    const { click } = await mouseOn(game);
    const column = await middleOf(game.column(4));
    await click(column);
    await click(column, 2, gapMs);
    await game.hasDiscs(1);

    const clicked = await watchClicks(game);
    const menu = await middleOf(game.button('Menu'));
    await click(menu);
    await click(menu, 2, gapMs);
    await clicked(['Menu']);
  });
}

browserTest('a slow double click is one move, though the reply has come', {}, async ({ open }) => {
  const game = await open('play=rookie&side=red');
  const { click } = await mouseOn(game);
  const column = await middleOf(game.column(4));
  await click(column);
  await game.says(/Move 2: Gold/);
  await click(column, 2, 390);
  await game.hasDiscs(2);
});

browserTest('steady clicking in one column loses only its second click', {}, async ({ open }) => {
  const game = await open('play=two');
  const { click } = await mouseOn(game);
  const column = await middleOf(game.column(4));
  await click(column);
  for (const count of [2, 3, 4]) await click(column, count, 390);
  await game.hasDiscs(3);
  await click(column, 1, 520);
  await game.hasDiscs(4);
});

browserTest('a click out of turn does not spoil the next', {}, async ({ context, open }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(/engine-.*\.wasm/, async (route) => {
    await released;
    await route.continue();
  });
  const game = await open('play=rookie&side=gold');
  const { click } = await mouseOn(game);
  const column = await middleOf(game.page.locator('#columns'));
  await click(column);
  await game.hasDiscs(0);
  release();
  await game.ready();
  await click(column, 2, 390);
  await game.says(/Move 3: Red/);
});

browserTest('fast play is not taken for a double tap', {}, async ({ open }) => {
  const game = await open('play=two');
  const { tap } = await fingerOn(game);
  const [first, second] = [await middleOf(game.column(1)), await middleOf(game.column(2))];
  await tap(first);
  await tap(second, 60);
  await tap(second, 320);
  // Steady tapping, each too soon after the last, still gets a move in.
  await tap(second, 200);
  await tap(second, 200);
  await game.column(7).click();
  await game.column(7).click();
  await game.page.keyboard.type('55');
  await game.settled();
  await poll(async () => (await game.board()).map(({ length }) => length)).toEqual([
    1, 3, 0, 0, 2, 0, 2,
  ]);
});

browserTest('a tap that waited for the turn always counts', {}, async ({ open }) => {
  const game = await open('play=rookie&side=red');
  const point = await middleOf(game.column(1));
  for (const move of [2, 4, 6]) {
    await game.page.touchscreen.tap(point.x, point.y);
    await game.says(new RegExp(`Move ${move}: Gold`));
  }
});

browserTest('VoiceOver drops a disc in the column that it named', {}, async ({ open }) => {
  const game = await open('play=two');
  const elsewhere = await middleOf(game.column(1));
  for (const [column, size] of [
    [6, 0],
    [3, 1 / 3],
  ]) {
    await game.column(column).evaluate(
      (button, pointer) => {
        const shared = { bubbles: true, isPrimary: true, pointerType: 'touch', ...pointer };
        button.dispatchEvent(new PointerEvent('pointerdown', shared));
        button.dispatchEvent(new PointerEvent('pointerup', shared));
        button.click();
      },
      { width: size, height: size, clientX: elsewhere.x, clientY: elsewhere.y },
    );
  }
  await game.settled();
  await game.hasBoard(['', '', 'g', '', '', 'r', '']);
});

browserTest('Enter starts a new game only if it was meant to', DESKTOP, async ({ open }) => {
  const game = await open('play=two');
  const { keyboard } = game.page;
  await game.play('1');
  const clicked = await watchClicks(game);
  const enterPresses = async (names) => {
    await keyboard.press('Enter');
    await clicked(names);
  };

  await game.button('New game').click();
  await clicked(['New game']);
  await enterPresses([]);
  await game.hasDiscs(1);

  await game.button('New game').focus();
  await game.play('2');
  await enterPresses([]);
  await game.hasDiscs(3);

  await game.button('Hint').focus();
  await keyboard.press('Tab');
  await enterPresses(['New game']);
  await enterPresses([]);
});
