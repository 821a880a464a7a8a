// A few whole journeys, which `scripts/test quick` runs. The other files have the details.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { PNG } from 'pngjs';

import { CLIPBOARD, DESKTOP, MOVING, PHONE, browserTest } from './support/browser.js';
import { Friend } from './support/friend.js';
import { recordOf } from './support/game.js';
import { solveByEar } from './support/puzzles.js';
import { PATIENCE_MS, eventually, expect, poll } from './support/wait.js';

browserTest(
  'a first visit is played to the end by touch, and recorded',
  { webgl: true, ...MOVING },
  async ({ open }) => {
    const game = await open();
    await game.says(/Move 1: Red plays column \d, row 1\. Your move/);
    await game.shows('You are gold');
    const end = await game.playToEnd((column) => game.column(column).tap());

    await game.reload();
    await game.hasBoard(end.board);
    await game.hasRecords({ Casual: recordOf(end) });
  },
);

browserTest(
  'a game outlasts a reload, is reviewed and retried, and leads to a lesson',
  {},
  async ({ open }) => {
    const game = await open('play=two');
    // Red twice overlooks a double threat in column 3. Gold then fails to block it, at move 8.
    await game.play('4455');
    await game.reload();
    await game.hasDiscs(4);
    await game.play('17623');
    await game.press('Review');
    await game.shows('Turning point: move 8');

    await game.press(/^Retry/);
    let [, move] = await game.says(/^Move (\d)/);
    while (move !== '5') {
      await game.press('Skip');
      [, move] = await game.says(new RegExp(`^Move (?!${move})(\\d)`));
    }
    await game.play('7');
    await game.says(/Not column 7/);
    await game.hasDiscs(4);
    await game.play('6');
    await game.says(/Yes, column 6/);
    await game.back();
    await game.shows('Turning point: move 8');

    await game.press('8 · Decided');
    await game.hasDiscs(7);
    await game.reload();
    await game.shows('Column 3 would have blocked it.');
    await game.press('Lesson');
    await expect(game.page).toHaveURL(/#lesson=block/);
  },
);

browserTest(
  'a lesson and a puzzle work offline by keyboard, and are remembered',
  { ...DESKTOP, serviceWorkers: 'allow' },
  async ({ open, site }) => {
    const game = await open();
    await game.cached();
    site.offline = true;
    await game.reload();

    for (const name of ['Menu', /^Lessons/, /^4\. Block in time/]) {
      await game.tabTo(name);
    }
    await game.says(/Step 1 of 3\. You are Gold\. Look before you move/);
    await game.play('1');
    await game.says(/Red plays column 7, row 1\..*make four\. Choose Try again/);
    await poll(async () => (await game.board())[6]).toBe('r');
    await game.tabTo('Try again');
    await game.hasDiscs(5);
    for (const column of '77') {
      await game.play(column);
      await game.says(/Yes, column 7/);
      await game.tabTo('Continue');
    }
    await game.play('5');
    await game.says(/You have finished the lesson/);

    await game.page.keyboard.press('Escape');
    for (const name of ['Menu', /^Puzzles/, /^Threat after threat/, /^Puzzle 1:/]) {
      await game.tabTo(name);
    }
    await game.says(/Puzzle 1 of \d+\..*to play and win/);
    await solveByEar(game);
    await game.tabTo('Next puzzle');
    await game.says(/Puzzle 2 of \d+\./);

    await game.reload();
    await game.says(/Puzzle 2 of \d+\./);
    await game.button('Puzzles').click();
    await game.button(/^Threat after threat 1 of \d+ solved/).waitFor();
    await game.open();
    await game.menu('Lessons');
    await game.shows('1 of 8 finished');
  },
);

browserTest(
  'a study survives a reload, and goes out in every form',
  { ...CLIPBOARD, ...DESKTOP },
  async ({ open }) => {
    const game = await open('moves=4455');
    const { page } = game;
    await game.says(/Best: column/);
    const list = page.getByRole('listbox', { name: 'Moves and variations' });
    await page.keyboard.press('ArrowLeft');
    await game.play('3');
    await list.press('Enter');
    await page.getByRole('textbox').fill('<img src=x> blocks');
    await game.press('Done');
    await expect(page).toHaveURL(/n1=/);
    await game.reload();
    await list.getByRole('option', { name: /^Variation.*<img src=x> blocks/ }).waitFor();
    await expect(list.locator('img')).toHaveCount(0);
    await game.press('Promote');
    await page.keyboard.press('Home');
    await game.hasDiscs(0);
    await page.keyboard.press('End');
    await game.hasBoard(['', '', 'g', 'rg', 'r', '', '']);

    await game.press('Share');
    await game.press('Moves as text');
    await game.shows('The moves have been copied.');
    const text = '[Board "7x6"]\n1. d1 d2 2. e1 c1 {<img src=x> blocks} (2... e2)';
    await poll(() => game.clipboard()).toBe(text);

    const download = page.waitForEvent('download');
    await game.press('Picture');
    const picture = PNG.sync.read(readFileSync(await (await download).path()));
    // Inside the red disc at the foot of column 4, clear of its ring.
    const [x, y] = [picture.width / 2, picture.height * 0.865].map(Math.floor);
    const [red, green] = picture.data.subarray((y * picture.width + x) * 4);
    assert.ok(red > 200 && green < 100, `${red}, ${green}`);

    await game.press('Link');
    await game.shows('The link has been copied.');
    await eventually(async () =>
      assert.equal(await game.clipboard(), page.url().split('&stored=')[0]),
    );
  },
);

const MARKUP = '<b>{x}</b>&amp;';

// The site has no relay. tests/relay/ has the live games.
browserTest('two friends play by link, and bad links change nothing', {}, async (visit) => {
  const elsewhere = await visit.context
    .browser()
    .newContext({ ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce' });
  try {
    elsewhere.setDefaultTimeout(PATIENCE_MS);
    const game = await visit.open();
    const hana = new Friend(game.page);
    const gus = new Friend(await elsewhere.newPage());
    let sockets = 0;
    for (const { page } of [hana, gus]) page.on('websocket', () => sockets++);

    await hana.invite('Hana');
    await hana.play(1);
    await hana.press('Undo');
    await hana.play(4);
    await hana.press('QR code');
    await game.page.getByRole('img', { name: 'A QR code of the link' }).waitFor();
    await hana.press('Close');
    const invitation = await hana.link('Invite');

    await gus.visit(invitation);
    await gus.shows('Hana invites you');
    await gus.hasDiscs(1);
    await gus.join(MARKUP);
    await gus.play(5);
    const answer = await gus.link('Send');

    /** @param {Friend} friend @param {string} text */
    async function paste(friend, text) {
      await friend.press('Paste link');
      await friend.enter('friend-paste-text', text);
    }
    await paste(hana, answer.slice(0, -30));
    await hana.shows('cut off');
    await hana.enter(
      'friend-paste-text',
      answer.replace(/.(?=.{20}$)/, (was) => (was === 'x' ? 'y' : 'x')),
    );
    await hana.shows('altered');
    await hana.enter('friend-paste-text', `Your go! ${answer.replace(/.{70}/g, '$&\n> ')} Bye`);
    await hana.shows(`${MARKUP} played column 5`);
    await hana.hasDiscs(2);

    await game.settled();
    await game.page.goto(invitation);
    await hana.shows('your own link');
    await game.settled();
    await game.page.goto(answer);
    await hana.shows('already have everything');
    await hana.address();
    await game.reload();
    await hana.shows(`${MARKUP} played column 5`);
    await hana.hasDiscs(2);

    await game.page.locator('#back').click();
    const list = await game.menu('Your games');
    await list.getByRole('button', { name: `You and ${MARKUP} Your move` }).click();

    for (const [index, column] of [...'45454'].entries()) {
      const [mover, other] = index % 2 ? [gus, hana] : [hana, gus];
      await mover.play(column);
      await paste(other, await mover.link('Send'));
    }
    await gus.shows('Hana wins');
    await paste(gus, invitation);
    await gus.shows('earlier in the game');
    await gus.hasDiscs(7);
    await gus.press('Review');
    await gus.page.waitForURL(/moves=4545454/);
    assert.equal(sockets, 0);
  } finally {
    await elsewhere.close();
  }
});
