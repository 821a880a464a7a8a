import assert from 'node:assert/strict';

import { browserTest } from './support/browser.js';
import { eventually, expect } from './support/wait.js';

browserTest('a match is chosen, survives a reload and has a result', {}, async ({ open }) => {
  const game = await open();
  const list = (name) => game.page.getByRole('combobox', { name });
  await game.button(/^Casual/).tap();
  await game.page.getByRole('radio', { name: 'Beside you' }).check();
  await game.button(/^Game options/).tap();
  await expect(list('Wins needed')).toBeHidden();
  await list('Match').selectOption('First to…');
  await list('Wins needed').selectOption('2');
  await game.lacks('Hints and undo');
  await game.button('Done').tap();
  await game.shows('First to 2 · Player 1 starts');
  await game.page.locator('#setup-dialog [type=submit]').tap();

  await game.play('121212');
  for (const key of 'uhn') await game.page.keyboard.press(key);
  await game.play('1');
  await game.says(/Red wins.*Player 1: 1 · Player 2: 0/);
  await game.reload();
  await game.press('Next game');
  await game.shows('Score 1');
  await game.button('New game').tap();
  await game.shows('The game under way stays in Your games.');
  await game.closeDialog();
  await game.play('12121232');
  await game.says(/Gold wins.*Player 1 wins the match/);
  await game.hasRecords({ 'Player 2': [1, 0, 0] }, 'Matches');
});

browserTest('the swap rule is answered by keyboard', {}, async ({ open }) => {
  const game = await open('play=two&opening=swap');
  await game.play('4');
  await game.says(/Player 2 chooses a colour/);
  await game.tabTo('Take red');
  await game.says(/Player 2 is red and Player 1 is gold/);
  await game.page.keyboard.press('Enter');
  await game.hasDiscs(2);
});

browserTest('an even opening is played twice, and its discs are given', {}, async ({ open }) => {
  const game = await open('play=two&opening=even&aids=off');
  await game.shows('Even opening');
  const given = await eventually(async () => {
    const board = await game.board();
    assert.ok(board.join('').length > 1);
    return board;
  });
  await game.play('1');
  await game.press('Resign');
  await game.dialog('Resign this game?').getByRole('button', { name: 'Resign' }).click();
  await game.press('Review');
  await game.page.getByRole('slider').waitFor();
  await expect(game.page).toHaveURL(new RegExp(`&start=${given.join('').length}`));
  await game.page.keyboard.press('Home');
  await game.shows('Move 1 was given');
  await game.back();
  await game.press('New game');
  await game.shows('The same opening again');
  await game.hasBoard(given);
});
