import assert from 'node:assert/strict';

import { PNG } from 'pngjs';

import { CLIPBOARD, DESKTOP, MOVING, browserTest } from './support/browser.js';
import { clippingOf } from './support/clipping.js';
import { download } from './support/files.js';
import { eventually, expect, poll } from './support/wait.js';

/** Beats Rookie however many games that takes. */
async function beatRookie(game) {
  while ((await game.playToEnd()).result !== 'You win') await game.button('New game').click();
}

browserTest('the picker remembers its options, and offers who can play', {}, async ({ open }) => {
  const game = await open();
  const choice = (name) => game.page.getByRole('radio', { name });
  async function setOption(name) {
    await game.button(/^Game options/).tap();
    await choice(name).check();
    await game.button('Done').tap();
  }
  await game.button(/^Casual/).tap();
  await choice('Perfect').check();
  await game.shows('You are red, and start');
  await setOption('Wide');
  await expect(choice('Perfect')).toBeDisabled();
  await game.shows('so Master is chosen');
  await setOption('Big');
  await expect(choice('Perfect')).toBeChecked();
  await choice('Master').check();
  await setOption(/^Red/);
  await game.closeDialog();

  await game.reload();
  await game.button(/^Casual/).tap();
  await choice('Master').check();
  await game.button('Play Master').tap();
  await game.says(/You are red against Master/);
  await poll(() => game.board()).toHaveLength(8);
});

browserTest('a first win has a star, and the next opponent is a tap away', {}, async ({ open }) => {
  const game = await open('play=rookie&side=red');
  await beatRookie(game);
  await game.shows('You beat Rookie!');
  await game.says(/For the first time/);
  await expect(game.page.getByRole('img', { name: '2 stars of 3' })).toBeVisible();
  await game.page.setViewportSize({ width: 320, height: 568 });
  await poll(() => clippingOf(game.page)).toEqual([]);
  await game.button('Play Casual').click();
  await game.says(/against Casual/);
  await game.button(/^Casual/).click();
  await expect(game.page.getByRole('radio', { name: 'Rookie 2 stars of 3' })).toBeVisible();
});

for (const [name, options, moves] of [
  ['a face moves while it thinks', MOVING, true],
  ['with reduced motion a face keeps still', {}, false],
]) {
  browserTest(name, options, async ({ site, open }) => {
    site.intercept = (path) => path.includes('engine-');
    const game = await open('play=club&side=red');
    await game.play('4');
    const face = game.page.locator('#plates .face.thinking');
    await poll(() => face.evaluate((svg) => svg.getAnimations().length > 0)).toBe(moves);
  });
}

browserTest('a face that changes its mood is the same as a new one', MOVING, async (visit) => {
  visit.site.intercept = (path) => path.includes('engine-');
  const game = await visit.open('play=master&side=red');
  await game.play('4');
  const shapes = () =>
    game.page
      .locator('#plates .face.thinking')
      .evaluate((svg) =>
        [...svg.children].map(({ attributes }) =>
          Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
        ),
      );
  const changed = await shapes();
  await game.page.reload();
  await poll(shapes).toEqual(changed);
});

browserTest(
  'Share gives a picture, and a link that replays the game',
  { ...DESKTOP, ...CLIPBOARD },
  async ({ open, tab }) => {
    const game = await open('play=two');
    await game.play('1212121');
    await game.button('Share').click();
    const { width, height } = PNG.sync.read(await download(game, 'Save picture'));
    assert.ok(width > 400 && height > width);
    await game.button('Copy link').click();
    const [, link] = await eventually(async () =>
      /#(.+replay)$/.exec(await game.clipboard()).slice(),
    );

    const friend = await (await tab()).open(link);
    // Until the replay opens, this tab shows the same game from storage.
    await friend.button('Again').waitFor();
    await friend.says(/Move 7: Red plays column 1, row 4/);
    await friend.button('Review').click();
    await expect(friend.page).not.toHaveURL(/replay/);
  },
);

browserTest('a phone shares the picture and the link together', {}, async ({ context, open }) => {
  await context.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files, text }) => void (window.shared = `${files[0].type} ${text}`);
  });
  const game = await open('play=two');
  await game.play('1212121');
  await game.button('Share').tap();
  await game.button('Share picture and link').tap();
  await poll(() => game.page.evaluate('window.shared')).toMatch(/^image.png Red wins!\n.*&replay$/);
});

browserTest(
  'an invitation takes three taps and no name',
  { ...DESKTOP, ...CLIPBOARD },
  async ({ open }) => {
    const game = await open();
    for (const button of [/^Casual/, 'Far away', 'Send the invitation'])
      await game.button(button).click();
    await poll(() => game.clipboard()).toMatch(/#friend=/);
  },
);
