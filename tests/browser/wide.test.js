// The wide board: by thumb, by key, and in the records.

import assert from 'node:assert/strict';

import { browserTest } from './support/browser.js';
import { eventually, expect, poll } from './support/wait.js';

/** Touches bear their own times, so that a busy machine cannot stretch the gaps between them. */
async function thumbOn(game) {
  const devtools = await game.page.context().newCDPSession(game.page);
  let time = Date.now();
  const send = (type, touchPoints, afterMs) => {
    time += afterMs;
    return devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: time / 1000 });
  };
  return {
    press: (x, y) => game.ready().then(() => send('touchStart', [{ x, y }], 1000)),
    slide: (x, y, afterMs = 200) => send('touchMove', [{ x, y }], afterMs),
    lift: (afterMs = 200) => send('touchEnd', [], afterMs).then(() => game.settled()),
  };
}

browserTest('a thumb plays the column that it was shown', {}, async ({ open }) => {
  const game = await open('play=two&board=9x9');
  const board = await game.boxOf(game.page.locator('#board'));
  assert.ok(board.width >= 340, `the board is ${board.width} px wide`);
  const cell = board.width / 9;
  const edge = (column) => board.x + column * cell;
  const y = board.y + board.height / 2;
  const thumb = await thumbOn(game);
  const heights = () => game.board().then((all) => all.map(({ length }) => length).join(''));

  // It lands in the wrong column and slides to the right one, where the disc waits above the board.
  await thumb.press(edge(6.5), y);
  await thumb.slide(edge(8.5), y);
  await eventually(async () => {
    const [red, , blue] = await game.pixel(9, 9, [0, -1.25]);
    assert.ok(red > 180 && red - blue > 80);
  });
  await thumb.lift();
  await poll(heights).toBe('000000001');

  // It rests near an edge, and rolls over it as it lifts.
  await thumb.press(edge(0.5), y);
  await thumb.slide(edge(3) - 2, y);
  await thumb.slide(edge(3) + 10, y + 4);
  await thumb.lift(30);
  await poll(heights).toBe('001000001');

  // It strays just over an edge, and stays.
  await thumb.press(edge(0.5), y);
  await thumb.slide(edge(5) - 10, y);
  await thumb.slide(edge(5) + 4, y);
  await thumb.lift();
  await poll(heights).toBe('001010001');

  // A small slide that is meant, and a quick long one, both count.
  await thumb.press(edge(0.5), y);
  await thumb.slide(edge(3) - 2, y);
  await thumb.slide(edge(3) + 10, y);
  await thumb.lift();
  await thumb.press(edge(0.5), y);
  await thumb.slide(edge(1.5), y, 20);
  await thumb.lift(20);
  await poll(heights).toBe('011110001');

  await thumb.press(edge(4.5), y);
  await thumb.slide(edge(4.5), board.y + board.height + 40);
  await thumb.lift();
  await poll(heights).toBe('011110001');
});

browserTest(
  'a game on the wide board is resumed, recorded and learned from',
  {},
  async ({ open }) => {
    const game = await open('play=club&side=red&board=9x9');
    await game.play('9');
    await game.hasDiscs(2);
    await game.reload();
    await expect(game.hole(9, 1)).toHaveAccessibleName(/red/);
    await expect(game.hole(9, 9)).toHaveAccessibleName(/empty/);
    const { result } = await game.playToEnd();
    await game.hasRecords({ Club: result === 'You win' ? [1, 0] : [0, 1] }, 'Wide');
    await game.menu('Your games');
    await game.shows(/wide board/);
    await game.closeDialog();

    await game.menu('Puzzles');
    await game.button(/^Your mistakes \d+ mistakes? to put right/).click();
    await game.says(/you played column \d here/);
    await game.page.keyboard.press('h');
    await game.says(/The idea/);
    await game.page.keyboard.press('h');
    const [, column] = await game.says(/Play column (\d)/);
    await game.play(column);
    await game.says(/Yes, column/);
  },
);

browserTest('a pasted game on the wide board is printed', {}, async ({ open }) => {
  const game = await open('moves=-');
  await game.press('Paste moves');
  await game.page.locator('#paste-dialog textarea').fill('e1 e2 i1 i2');
  await game.shows(/The board is 9x9/);
  await game.press('Show');
  await game.hasBoard(['', '', '', '', 'rg', '', '', '', 'rg']);
  await game.page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(game.page.locator('#paper canvas')).toHaveAttribute('aria-label', /Column 9/i);
});
