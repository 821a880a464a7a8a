import assert from 'node:assert/strict';

import { DESKTOP, browserTest } from './support/browser.js';
import { eventually } from './support/game.js';

/** @param {string} result */
const tally = (result) =>
  ({ 'You win': [1, 0, 0, 1, 1, 1], 'Draw.': [0, 0, 1, 0, 0, 0] })[result] ?? [0, 1, 0, 0, 0, 0];

browserTest(
  'a first visit is played to the end by touch, and recorded',
  { webgl: true },
  async ({ open }) => {
    const game = await open();
    await game.says(/Move 1: Red plays column \d, row 1\. Your move/);
    await game.shows('You are gold');
    const result = await game.playToEnd((column) => game.column(column).tap());
    const board = await game.board();

    await game.reload();
    assert.deepEqual(await game.board(), board);
    assert.deepEqual(await game.record('Casual'), tally(result));
  },
);

browserTest('a game on the big board is played by mouse', DESKTOP, async ({ open }) => {
  const game = await open('play=strong&side=red&board=8x7');
  await game.column(8).click();
  await game.hasDiscs(2);
  await game.draws(8, 1, 'red');
  const result = await game.playToEnd((column) => game.column(column).click());
  assert.deepEqual(await game.record('Strong', 'Big'), tally(result));
  assert.deepEqual(await game.record('Strong'), [0, 0, 0, 0, 0, 0]);
});

browserTest(
  'the canvas shows what the DOM says',
  { deviceScaleFactor: 2.625, webgl: true },
  async ({ open }) => {
    const game = await open('play=two');
    await game.play('11224455');
    await game.draws(1, 1, 'red');
    await game.draws(5, 2, 'gold');
    await game.draws(3, 1, 'empty');
    await eventually(async () => assert.deepEqual(await game.pixel(5, 2, [0, 0]), [255, 255, 255]));
    const [drawn, shown] = await game.page
      .locator('canvas')
      .evaluate((canvas) => [canvas.width, canvas.clientWidth * devicePixelRatio]);
    assert.ok(Math.abs(drawn - shown) <= 1, `${drawn} pixels drawn for ${shown} shown`);

    const gold = await game.pixel(5, 2);
    await game.play('3');
    await game.says(/Red wins/);
    await eventually(async () => assert.notDeepEqual(await game.pixel(5, 2), gold));
    for (const column of [1, 2, 3, 4, 5]) {
      await game.draws(column, 1, 'red');
      assert.match(await game.hole(column, 1).innerText(), /winning line/);
    }
    await game.page.keyboard.press('7');
    assert.equal(await game.discs(), 9);
  },
);

browserTest('hovering previews the drop, and drops nothing', DESKTOP, async ({ open }) => {
  const game = await open('play=two');
  const empty = await game.pixel(3, 1);
  await game.column(3).hover();
  await eventually(async () => assert.notDeepEqual(await game.pixel(3, 1), empty));
  await game.page.mouse.move(1, 1);
  await eventually(async () => assert.deepEqual(await game.pixel(3, 1), empty));
  assert.equal(await game.discs(), 0);
});

browserTest('digits work on any layout, and a held key is one disc', DESKTOP, async ({ open }) => {
  const game = await open('play=two');
  const { keyboard } = game.page;
  for (let repeat = 0; repeat < 4; repeat++) await keyboard.down('1');
  await keyboard.up('1');
  await keyboard.press('Numpad3');
  const devtools = await game.page.context().newCDPSession(game.page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'Digit2', key: 'é' });
  await keyboard.press('8');
  await keyboard.press('Control+5');
  assert.deepEqual(await game.board(), ['r', 'r', 'g', '', '', '', '']);

  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowRight');
  for (let repeat = 0; repeat < 4; repeat++) await keyboard.down('Enter');
  await keyboard.up('Enter');
  await keyboard.press('ArrowRight');
  await keyboard.press('Space');
  assert.deepEqual(await game.board(), ['r', 'r', 'g', '', '', 'g', 'r']);
});

browserTest(
  'a finger slides to aim, lifts to drop, and slides off to cancel',
  {},
  async (visit) => {
    const game = await visit.open('play=two');
    const devtools = await visit.context.newCDPSession(game.page);
    const centre = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });

    await touch('touchStart', await centre(game.column(2)));
    await touch('touchMove', await centre(game.column(6)));
    assert.equal(await game.discs(), 0);
    await touch('touchEnd');
    await game.hasDiscs(1);

    await touch('touchStart', await centre(game.column(2)));
    await touch('touchMove', await centre(game.button('New game')));
    await touch('touchEnd');
    await touch('touchStart', await centre(game.column(2)));
    await touch('touchCancel');
    await game.column(1).tap();
    await game.hasDiscs(2);
    assert.deepEqual(await game.board(), ['g', '', '', '', '', 'r', '']);
  },
);

browserTest('sides switch with a tap; undo, redo and New game work', {}, async ({ open }) => {
  const game = await open('play=club');
  await game.hasDiscs(1);
  assert.ok(await game.button('Undo').isDisabled());
  await game.button('Play red').tap();
  await game.hasDiscs(0);
  await game.play('4');
  await game.hasDiscs(2);
  const board = await game.board();
  await game.button('Undo').tap();
  await game.hasDiscs(0);
  await game.button('Redo').tap();
  assert.deepEqual(await game.board(), board);

  await game.button('New game').tap();
  await game.reload();
  await game.shows('You are red');
  assert.equal(await game.discs(), 0);
});

browserTest('the opponent, board and colour are chosen in one dialog', {}, async ({ open }) => {
  const game = await open();
  await game.button(/^Casual/).tap();
  const choice = (name) => game.page.getByRole('radio', { name });
  await choice('Perfect').check();
  await choice('Big').check();
  assert.ok(await choice('Perfect').isDisabled());
  await game.shows('so Master is chosen');
  await choice('Standard,').check();
  assert.ok(await choice('Perfect').isChecked());
  await choice('Big').check();
  await choice(/^Red/).check();
  await game.button('Start').tap();
  await game.says(/You are red against Master/);
  assert.equal((await game.board()).length, 8);
});

browserTest('two players keep a score and swap colours', {}, async ({ open }) => {
  const game = await open('play=two');
  await game.play('1212121');
  await game.button('New game').tap();
  await game.says(/Player 2 is red/);
  await game.reload();
  await game.shows('The score is 1–0');
});

browserTest('people are added, paired, switched and removed', {}, async ({ open }) => {
  const game = await open();
  await game.button(/^Casual/).tap();
  await game.page.getByRole('radio', { name: 'Two players' }).check();
  await game.button('Names').tap();
  await game.page.getByLabel('Name of Player 1').fill('Ann');
  for (const name of ['<i>Ben</i>', 'ann']) {
    await game.page.getByLabel('New player’s name').fill(name);
    await game.page.keyboard.press('Enter');
  }
  await game.shows('already a player called Ann');
  await game.page.keyboard.press('Escape');
  await game.page.getByLabel('Second player').selectOption('<i>Ben</i>');
  await game.button('Start').tap();
  await game.play('12121232');
  await game.says(/Gold wins/);
  await eventually(async () => {
    const plates = await game.page.locator('#plates').innerText();
    assert.match(plates, /Ann\s+Won 0\s+<i>Ben<\/i>\s+Won 1/);
  });

  await game.button('Menu').tap();
  await game.button('Playing as Ann').tap();
  await game.page.getByLabel('Play as <i>Ben</i>').check();
  await game.page.keyboard.press('Escape');
  assert.deepEqual(await game.record('Ann', 'Head to head'), [1, 0, 0]);
  await game.button('Menu').click();
  await game.button(/^Playing as/).click();
  await game.button(/^Remove <i>/).tap();
  await game.button('Remove').tap();
  await game.page.keyboard.press('Escape');
  await game.reload();
  assert.equal(await game.discs(), 0);
  await game.shows('Player 2');
});

browserTest('a resignation asks first, counts as a loss and is reviewed', {}, async ({ open }) => {
  const game = await open('play=club&side=red');
  await game.play('4');
  await game.hasDiscs(2);
  await game.menu('Resign');
  await game.dialog('Resign this game?').getByRole('button', { name: 'Resign' }).tap();
  await game.says(/Gold wins/);
  assert.deepEqual(await game.record('Club'), tally('Gold wins.'));
  await game.button('Review').tap();
  await eventually(() => assert.match(game.page.url(), /resigned=red/));
});

browserTest('a link asks before it replaces a game, and a reload resumes', {}, async ({ open }) => {
  const game = await open('play=two');
  await game.play('44');
  await game.reload();
  assert.equal(await game.discs(), 2);

  await game.open('play=club&side=red');
  await game.button('Keep playing').tap();
  assert.equal(await game.discs(), 2);
  await eventually(async () => assert.equal(await game.page.evaluate('history.state.depth'), 0));
  await game.open('play=club&side=red');
  await game.button('Start').tap();
  await game.says(/You are red against Club/);
  assert.equal(await game.discs(), 0);
});

browserTest('text from a link stays text', {}, async ({ open }) => {
  const game = await open(`play=${encodeURIComponent('<img src=x>')}`);
  await game.shows('“<img src=x>”');
  assert.equal(await game.page.locator('img').count(), 0);
});

browserTest('Back closes a dialog, then a screen, and not the app', {}, async ({ open }) => {
  const game = await open('play=two');
  await game.play('44');
  await game.open('moves=123');
  await game.hasDiscs(3);
  await game.reload();
  await game.hasDiscs(3);
  await game.button(/^Paste/).tap();
  await game.page.goBack();
  await game.page.getByRole('dialog').waitFor({ state: 'hidden' });
  await game.hasDiscs(3);
  await game.page.goBack();
  await game.hasDiscs(2);
  assert.equal(game.page.url(), game.url);

  const records = await game.menu('Records');
  await game.page.goBack();
  await records.waitFor({ state: 'hidden' });
  await game.hasDiscs(2);
});

browserTest('sound and vibration each have a switch', {}, async ({ context, open }) => {
  await context.addInitScript(() => {
    window.felt = { sounds: 0, buzzes: 0 };
    navigator.vibrate = () => ++window.felt.buzzes > 0;
    AudioBufferSourceNode.prototype.start = () => void window.felt.sounds++;
  });
  const game = await open('play=two');
  const felt = () => game.page.evaluate('felt');
  const flip = async (name) => {
    await (await game.menu('Settings')).getByRole('switch', { name }).click();
    await game.closeDialog();
  };

  await flip('Sound');
  await game.play('4');
  await eventually(async () => assert.deepEqual(await felt(), { sounds: 0, buzzes: 1 }));
  await flip('Sound');
  await flip('Vibration');
  await game.play('4');
  await eventually(async () => assert.deepEqual(await felt(), { sounds: 1, buzzes: 1 }));
});
