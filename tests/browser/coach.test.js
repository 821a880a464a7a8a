// Hints, the review and the analysis board, as a player meets them.

import assert from 'node:assert/strict';

import { DESKTOP, browserTest } from './support/browser.js';
import { eventually } from './support/game.js';

const QUIET = { reducedMotion: 'reduce' };
/** Red twice overlooks a double threat in column 3. Gold then fails to block it, at move 8. */
const BLUNDERS = '445517623';

/**
 * Presses a button by keyboard.
 * @param {import('./support/game.js').Game} game
 * @param {string | RegExp} name
 */
async function press(game, name) {
  await game.button(name).and(game.page.locator(':not([aria-disabled])')).press('Enter');
}

/** @param {import('./support/browser.js').Visit} visit */
async function reviewBlunders({ open }) {
  const game = await open('play=two');
  await game.play(BLUNDERS);
  await press(game, 'Review');
  await game.shows('Turning point: move 8');
  return game;
}

browserTest('a hint says why, marks its holes, and can be watched', QUIET, async ({ open }) => {
  const game = await open('play=two');
  await game.play('4455');
  await press(game, 'Hint');
  await game.says(/Play column 3: a double threat.*win in column 2 or column 6/);
  await game.shows('Gold can block only one.');
  for (const [column, marked] of [
    [2, true],
    [6, true],
    [7, false],
  ]) {
    assert.equal(Boolean(await game.hole(column, 1).getAttribute('aria-description')), marked);
  }

  await press(game, 'Watch');
  await game.hasDiscs(7);
  await press(game, 'Return to game');
  await game.hasDiscs(4);
});

browserTest('an unproven hint says that it is an estimate', QUIET, async ({ open }) => {
  const game = await open('play=two&board=8x7');
  await press(game, 'Hint');
  await game.says(/estimate/);
  assert.doesNotMatch(await game.status(), /win|draw|lose/i);
});

browserTest('a review is stepped through by keys, buttons and graph', QUIET, async (visit) => {
  const game = await reviewBlunders(visit);
  const { page } = game;
  await game.says(/Gold lost the game with column 2; column 3 was better/);
  await press(game, 'Show me');
  await game.says(/Move 8.*Losing move.*Column 2: loss in 1\. Column 3: win in 14\./);
  await game.button(/^Column 3.*Win in 14/).waitFor();
  assert.equal(await game.discs(), 7);

  await page.keyboard.press('ArrowRight');
  await game.says(/Move 9.*Best/);
  await page.keyboard.press('Home');
  await game.hasDiscs(0);
  await game.button('Next').click();
  await game.hasDiscs(1);

  const graph = page.getByRole('slider');
  const box = await graph.boundingBox();
  await page.touchscreen.tap(box.x + box.width * 0.45, box.y + box.height / 2);
  await game.hasDiscs(4);
  assert.equal(await graph.getAttribute('aria-valuetext'), 'Before move 5: Red is winning.');

  await game.play('6');
  await game.says(/If Red plays column 6.*Best/);
  await press(game, 'Return');
  await game.hasDiscs(4);

  await press(game, 'Play from here');
  await game.dialog('Play from here').getByRole('radio', { name: /^Club/ }).check();
  await press(game, 'Start');
  await game.play('3');
  await game.hasDiscs(6);
});

browserTest('mistakes can be retried, and lead to their lesson', QUIET, async (visit) => {
  const game = await reviewBlunders(visit);
  await press(game, /^Retry/);
  while (!/^Move 5/.test(await game.status())) await press(game, 'Skip');
  await game.play('7');
  await game.says(/Not column 7/);
  await game.hasDiscs(4);
  await game.play('6');
  await game.says(/Yes, column 6/);
  await press(game, 'Review');
  await game.says(/You mended 1 of/);

  await press(game, 'Take the lesson');
  await eventually(() => assert.match(game.page.url(), /#lesson=block$/));
});

browserTest(
  'moves are pasted, refused with the cause, and shared as a link',
  { ...QUIET, ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] },
  async ({ open }) => {
    const game = await open();
    await game.menu('Analysis board');
    await press(game, 'Paste moves');
    const box = game.page.getByRole('textbox');
    await box.fill('4 <b>4</b>');
    await box.press('Enter');
    await game.shows('Move 2 is “<b”, which is not a column.');
    await box.fill('1. D1 d2 2. e1 e2');
    await box.press('Enter');
    await game.says(/Best: column 3.*Column 3: win in 2/);

    await press(game, 'Share');
    await game.shows('The link has been copied.');
    const link = await game.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, `${game.url}#moves=4455&board=7x6`);
    const friend = await open(link.split('#')[1]);
    assert.deepEqual(await friend.board(), ['', '', '', 'rg', 'rg', '', '']);
  },
);

browserTest('it all works offline', { ...QUIET, serviceWorkers: 'allow' }, async (visit) => {
  const game = await visit.open('play=two');
  await game.cached();
  visit.site.offline = true;
  await game.reload();
  await press(game, 'Hint');
  await game.says(/Play column 4.*you win in 21/);
  await game.play(BLUNDERS);
  await press(game, 'Review');
  await game.says(/Turning point: move 8.*Mistakes: Red \d, Gold \d/);
});
