// Safari's week: the offer to install or export, and the way into the installed app. Chromium stands
// in for it, with the one property by which the game knows it.

import assert from 'node:assert/strict';

import { CLIPBOARD, DESKTOP, browserTest } from './support/browser.js';
import { download } from './support/files.js';
import { Game } from './support/game.js';
import { eventually, expect, poll } from './support/wait.js';

const OFFER = 'may clear your games';
const WELCOME = 'Played in the browser before?';
const WIN = '1212121';

const asTab = (context) => context.addInitScript(() => (navigator.standalone = false));
const asApp = (context) => context.addInitScript(() => (navigator.standalone = true));

/** The offer comes with the extras. */
async function withExtras(game) {
  await game.page.locator('#install-dialog').waitFor({ state: 'attached' });
  return game;
}

async function winAndStartAgain(open) {
  const game = await withExtras(await open('play=two'));
  await game.play(WIN);
  await game.button('New game').click();
  await game.hasDiscs(0);
  return game;
}

browserTest('the offer waits for a calm moment, and comes once', {}, async ({ context, open }) => {
  await asTab(context);
  const game = await withExtras(await open('play=two'));
  for (const column of WIN) {
    await game.lacks(OFFER);
    await game.play(column);
  }
  await game.says(/Red wins/);
  await game.reload();
  await withExtras(game);
  await game.lacks(OFFER);

  await game.button('New game').click();
  await game.shows(OFFER);
  await game.play('4');
  await game.lacks(OFFER);
  await game.play('545454');
  await game.reload();
  await withExtras(game);
  await game.button('New game').click();
  await game.hasDiscs(0);
  await game.lacks(OFFER);
});

browserTest('with nothing to lose there is nothing to carry', {}, async ({ context, open }) => {
  await asTab(context);
  const game = await open();
  await game.ready();
  await game.menu('Install');
  await game.shows('Add to Home Screen');
  await game.lacks('Copy my data');
  await game.closeDialog();
  await game.lacks(OFFER);
});

browserTest('other browsers get no offer', {}, async ({ open }) => {
  await (await winAndStartAgain(open)).lacks(OFFER);
});

browserTest('data goes from a tab into the installed app', CLIPBOARD, async (visit) => {
  await asTab(visit.context);
  const tab = await winAndStartAgain(visit.open);
  await tab.button('Keep them').click();
  await tab.shows('Add to Home Screen');
  await tab.button('Copy my data').click();
  await tab.shows('Copied.');
  const copied = await eventually(() => tab.clipboard());

  // The installed app shares nothing with the tab but the clipboard.
  const context = await visit.context.browser().newContext({ ...DESKTOP, ...CLIPBOARD });
  try {
    await asApp(context);
    const app = await new Game(await context.newPage(), visit.site.url).open();
    await app.page.evaluate((text) => navigator.clipboard.writeText(text), copied);
    await app.button('Paste my data').click();
    await app.page.locator('#import-confirm').click();
    await app.shows('has been imported');
    await poll(() => app.clipboard()).toBe('');
    await app.closeDialog();
    await app.reload();
    await withExtras(app);
    await app.lacks(WELCOME);
    const games = await app.menu('Your games');
    await expect(games.getByText('7 moves')).toHaveCount(1);
  } finally {
    await context.close();
  }
});

browserTest('pasting anything else says what to do', CLIPBOARD, async ({ context, open }) => {
  await asApp(context);
  const game = await open();
  await game.shows(WELCOME);
  const link = 'https://example.org/four-in-a-row/';
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), link);
  await game.button('Paste my data').click();
  await game.shows('None of the game’s data was pasted');
  await expect(game.button('Import')).toBeVisible();
  await expect(game.button('Paste my data')).toBeVisible();
  await poll(() => game.clipboard()).toBe(link);
});

browserTest('where copying is refused, a file is the way', DESKTOP, async ({ context, open }) => {
  await asTab(context);
  const game = await winAndStartAgain(open);
  await game.page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject()));
  await game.button('Keep them').click();
  await game.shows('Add to Dock');
  await game.lacks('Home Screen');
  await game.button('Copy my data').click();
  await game.shows('did not allow copying');
  const file = await download(game, 'Export a file instead');
  assert.ok(file.includes(WIN));
});

const SAFARI_16 = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/16.6 Safari/605.1.15';

browserTest(
  'a Safari that cannot install is offered an export',
  { ...DESKTOP, userAgent: SAFARI_16 },
  async ({ open }) => {
    const game = await winAndStartAgain(open);
    await game.button('Keep them').click();
    await expect(game.button('Export')).toBeVisible();
  },
);
