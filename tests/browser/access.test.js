// Accessibility, and the layout at every size.

import assert from 'node:assert/strict';

import axe from 'axe-core';

import { DESKTOP, browserTest } from './support/browser.js';
import { RESULT } from './support/game.js';
import { tour } from './support/tour.js';
import { eventually, poll } from './support/wait.js';

/** Controls on show that are smaller than a fingertip, or lie off the side of the screen. */
function badTargets(page) {
  return page.evaluate(() => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    return [...scope.querySelectorAll('button, input, summary')]
      .filter((control) => control.checkVisibility())
      .filter((control) => {
        const { width, height, left, right } = control.getBoundingClientRect();
        // Nine columns of 44 px do not fit a phone: wide.test.js has how they are kept safe.
        const ofNine = control.matches('#columns button') && control.parentElement.children[8];
        return (
          width < (ofNine ? 30 : 43.9) || height < 43.9 || left < -0.1 || right > innerWidth + 0.1
        );
      })
      .map((control) => control.outerHTML.slice(0, 120));
  });
}

const scrolls = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth > innerWidth, down: scrollHeight > innerHeight };
  });

for (const colorScheme of ['light', 'dark']) {
  const name = `every ${colorScheme} screen passes axe, with targets of 44 px`;
  browserTest(name, { colorScheme }, async ({ open }) => {
    const game = await open();
    await game.page.evaluate(axe.source);
    const audit = () =>
      game.page.evaluate(async () => {
        const rules = { 'target-size': { enabled: true } };
        const { violations } = await window.axe.run({
          preload: false,
          resultTypes: ['violations'],
          rules,
        });
        return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      });
    const faults = [];
    for await (const screen of tour(game)) {
      const found = [...(await audit()), ...(await badTargets(game.page))];
      faults.push(...found.map((fault) => `${screen}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}

browserTest('a game is played by keyboard and the accessibility tree', DESKTOP, async (visit) => {
  const game = await visit.open('play=rookie&side=red');
  const { page } = game;
  const devtools = await visit.context.newCDPSession(page);
  const tree = async () =>
    (await devtools.send('Accessibility.getFullAXTree')).nodes.filter(({ ignored }) => !ignored);
  const names = (nodes, role) =>
    nodes.filter((node) => node.role.value === role).map(({ name }) => name.value);

  const hears = (pattern) =>
    eventually(async () => {
      const nodes = await tree();
      const [status, ...others] = nodes.filter(({ role }) => role.value === 'status');
      assert.deepEqual(others, []);
      const said = names(
        nodes.filter(({ parentId }) => parentId === status.nodeId),
        'StaticText',
      ).join('');
      assert.match(said, pattern);
      return said;
    });
  const focused = async () =>
    (await tree()).findLast((node) => node.properties.some(({ name }) => name === 'focused'))?.name
      .value;
  const press = async (pattern) => {
    await game.settled();
    for (let stops = 0; !pattern.test(await focused()); stops++) {
      assert.ok(stops < 30, `Tab never reaches ${pattern}`);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  };

  await hears(/You are red against Rookie\. Your move/);
  await press(/^Column 4/);
  const [, column, row] = /Gold plays column (\d), row (\d)/.exec(await hears(/Move 2.*Your move/));
  const holes = names(await tree(), 'cell');
  assert.equal(holes.length, 42);
  assert.ok(holes.includes('Column 4, row 1: red'));
  assert.ok(holes.includes(`Column ${column}, row ${row}: gold`));
  await press(/^Undo$/);
  await hears(/Undone: move 1 in column 4/);
  await press(/^Hint$/);
  await hears(/^Hint\. Play column 4/);

  for (let move = 1, said = ''; !RESULT.test(said); move += 2) {
    const free = names(await tree(), 'button').find((name) => /^Column \d, (?!full)/.test(name));
    await press(new RegExp(`^${free.slice(0, 8)}`));
    said = await hears(new RegExp(`Move ${move + 1}: Gold|${RESULT.source}`));
  }

  await page.goto(`${visit.site.url}#play=two`);
  await hears(/Player 1 is red/);
  for (let move = 1; move <= 6; move++) {
    await press(/^Column 1/);
    await hears(
      new RegExp(`Move ${move}: ${move % 2 ? 'Red' : 'Gold'} plays column 1, row ${move}`),
    );
  }
  await press(/^Column 1, full/);
  await hears(/Column 1 is full/);
});

browserTest("the browser's keys are left alone", DESKTOP, async ({ open }) => {
  const game = await open('play=two');
  await game.page.evaluate(() => {
    window.taken = [
      { key: 'Tab' },
      { key: 'F5' },
      { key: 'Backspace' },
      { key: 'r', ctrlKey: true },
      { key: '1', metaKey: true },
      { key: 'ArrowLeft', altKey: true },
      { key: '4' },
    ]
      .map((key) => new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true }))
      .filter((event) => !document.body.dispatchEvent(event))
      .map(({ key }) => key);
  });
  await poll(() => game.page.evaluate('taken')).toEqual(['4']);
  await game.hasDiscs(1);

  // U, on a Russian keyboard.
  await game.page.locator('body').dispatchEvent('keydown', { key: 'г', code: 'KeyU' });
  await game.hasDiscs(0);
  await game.play('4');

  await (await game.menu('Settings')).getByRole('switch', { name: 'keys' }).click();
  await game.closeDialog();
  await game.page.keyboard.press('4');
  await game.settled();
  await game.hasDiscs(1);
});

browserTest('it fits every size, turns mid-game and never shifts', {}, async ({ open }) => {
  const game = await open('play=two&board=8x7');
  const board = () => game.boxOf(game.page.getByRole('table', { name: 'Board' }));
  await game.play('1818');
  for (const size of ['360x640', '844x390', '768x1024', '1440x900', '320x568']) {
    const [width, height] = size.split('x').map(Number);
    await game.page.setViewportSize({ width, height });
    await game.draws(1, 2, 'red');
    await game.draws(8, 1, 'gold');
    await poll(() => scrolls(game.page), size).toEqual({ across: false, down: false });
    // Eight columns of 44 px do not fit in 320.
    if (width > 320) await poll(() => badTargets(game.page), size).toEqual([]);

    const before = await board();
    await game.play('181');
    await game.says(/Red wins/);
    await poll(board, size).toEqual(before);
    for (let undone = 0; undone < 3; undone++) await game.page.keyboard.press('u');
    await poll(board, size).toEqual(before);
  }
});

const ZOOMED = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 };

browserTest('at 200% zoom, or with text twice the size, all is in reach', ZOOMED, async (visit) => {
  const game = await visit.open('play=two');
  await game.settled();
  await poll(() => scrolls(game.page)).toEqual({ across: false, down: false });
  await game.page.setViewportSize({ width: 390, height: 664 });
  await game.page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await game.settled();
  await poll(() => scrolls(game.page)).toMatchObject({ across: false });
  await game.column(7).click();
  await game.hole(7, 1).scrollIntoViewIfNeeded();
  await game.draws(7, 1, 'red');
  await game.button('Undo').click();
  await game.hasDiscs(0);
});

browserTest('the theme follows the system until one is chosen', {}, async ({ open }) => {
  const game = await open('play=two');
  const pageIs = (colour) => poll(() => game.pixel(1, 1)).toEqual(colour);
  await pageIs([0xf5, 0xf2, 0xea]);
  await game.page.emulateMedia({ colorScheme: 'dark' });
  await pageIs([0x0f, 0x16, 0x30]);
  await (await game.menu('Settings')).getByRole('radio', { name: 'Light' }).check();
  await game.closeDialog();
  await game.reload();
  await pageIs([0xf5, 0xf2, 0xea]);
});

browserTest('discs differ in greyscale and in forced colours', {}, async ({ open }) => {
  const game = await open('play=two');
  await game.play('127');
  const brightness = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue;
  const differ = () =>
    eventually(async () => {
      const points = [0, 0.12, 0.24, 0.33].map((offset) => [offset, 0]);
      const gaps = [];
      for (const point of points) {
        const [red, gold] = [await game.pixel(1, 1, point), await game.pixel(2, 1, point)];
        gaps.push(Math.abs(brightness(red) - brightness(gold)));
      }
      assert.ok(Math.max(...gaps) > 60, `${gaps}`);
    });
  await differ();
  await game.page.emulateMedia({ forcedColors: 'active' });
  await eventually(async () => assert.equal(new Set(await game.pixel(1, 1)).size, 1));
  await differ();
});

browserTest(
  'with reduced motion a disc does not fall',
  { reducedMotion: 'reduce' },
  async ({ open }) => {
    const game = await open('play=two');
    await game.draws(4, 1, 'empty');
    // With the clock stopped, a falling disc would never arrive.
    await game.page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
    await game.play('4');
    await game.draws(4, 1, 'red');
  },
);

browserTest('play cannot select text, zoom by double tap or pull to refresh', {}, async (visit) => {
  const game = await visit.open('play=two');
  await game.page.getByText('Who will win first?').dblclick();
  await game.settled();
  const found = () =>
    game.page.evaluate(() => [
      getSelection().toString(),
      getComputedStyle(document.documentElement).overscrollBehaviorY,
      getComputedStyle(document.querySelector('#actions button')).touchAction,
      getComputedStyle(document.querySelector('#columns button')).touchAction,
    ]);
  await poll(found).toEqual(['', 'none', 'manipulation', 'pinch-zoom']);
});

browserTest('the safe areas are kept clear', {}, async ({ context, open }) => {
  const game = await open('play=two');
  await game.page.setViewportSize({ width: 390, height: 844 });
  const devtools = await context.newCDPSession(game.page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await eventually(async () => {
    const { y, height } = await game.button('Undo').boundingBox();
    assert.ok(y + height <= 844 - 34);
    assert.ok((await game.button('Menu').boundingBox()).y >= 47);
  });
  await game.play('1');
  await game.draws(1, 1, 'red');
});
