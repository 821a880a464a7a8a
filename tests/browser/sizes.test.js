// Every screen at every awkward size. FOUR_SHOTS names a folder for pictures of them, and
// FOUR_LOCALES the languages to try, such as "de,ar".

import assert from 'node:assert/strict';

import { browserTest } from './support/browser.js';
import { findClipping } from './support/clipping.js';
import { tour } from './support/tour.js';

const STILL = {
  viewport: { width: 360, height: 640 },
  reducedMotion: 'reduce',
};
const SIZES = ['375x553', '360x560', '667x375', '740x340', '320x568'];
const LARGE_TEXT_SIZES = ['320x568', '360x640', '667x375', '1000x640'];

/** Sets the size of the screen and of the text, and waits for the page to follow. */
async function resize(page, size, text) {
  const [width, height] = size.split('x').map(Number);
  await page.setViewportSize({ width, height });
  await page.evaluate(async (fontSize) => {
    document.documentElement.style.fontSize = fontSize;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  }, text);
}

async function walk({ site, tab }) {
  const game = await tab();
  const { page } = game;
  await page.goto(site.url);
  await page.locator('#columns[data-ready]').waitFor();
  const views = [
    ...LARGE_TEXT_SIZES.map((size) => [size, '200%']),
    ...SIZES.map((size) => [size, '100%']),
  ];
  const faults = [];
  for await (const screen of tour(game)) {
    for (const [size, text] of views) {
      await resize(page, size, text);
      const view = `${screen} ${size} ${text}`;
      let found = await page.evaluate(findClipping);
      if (found.length > 0) {
        // Text that has just changed gets its sign of scrolling before it is painted.
        await resize(page, size, text);
        found = await page.evaluate(findClipping);
      }
      faults.push(...found.map((fault) => `${view}: ${fault}`));
      if (process.env.FOUR_SHOTS) {
        await page.screenshot({ path: `${process.env.FOUR_SHOTS}/${view}.png` });
      }
    }
  }
  assert.equal(faults.join('\n'), '');
}

browserTest('the whole menu fits the smallest phone', STILL, async ({ open }) => {
  const game = await open();
  await resize(game.page, '320x568', '100%');
  await game.button('Menu').click();
  const body = game.dialog('Menu').locator('.body');
  assert.equal(await body.evaluate((each) => each.scrollHeight - each.clientHeight), 0);
});

for (const locale of (process.env.FOUR_LOCALES ?? 'en,de,ru,ar,ja').split(',')) {
  browserTest(`no screen clips its text or hides an action: ${locale}`, { ...STILL, locale }, walk);
}

browserTest('each kind of clipping is noticed', STILL, async ({ open }) => {
  const game = await open('play=two');
  const spoil = (id, style) =>
    game.page.evaluate(
      ([at, css]) => (document.getElementById(at).style.cssText = css),
      [id, style],
    );
  const found = async () => (await game.page.evaluate(findClipping)).join();

  for (const [id, style, fault] of [
    ['actions', 'translate: 0 60px', /\[Undo\] is above or below the screen/],
    ['title', 'width: 20px', /"Four in a Row" is wider than title/],
  ]) {
    assert.equal(await found(), '');
    await spoil(id, style);
    assert.match(await found(), fault);
    await spoil(id, '');
  }

  await spoil('card-text', 'font-size: 60px');
  const words = game.page.locator('#card-words');
  await words.and(game.page.locator('[data-more]')).waitFor();
  assert.equal(await found(), '');
  await words.evaluate((element) => element.removeAttribute('data-more'));
  assert.match(await found(), /card-words gives no sign/);
});
