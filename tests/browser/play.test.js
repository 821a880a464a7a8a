import { DESKTOP, MOVING, browserTest } from './support/browser.js';
import { recordOf } from './support/game.js';
import { expect, poll } from './support/wait.js';

browserTest('a game on the big board is played by mouse', DESKTOP, async ({ open }) => {
  const game = await open('play=strong&side=red&board=8x7');
  await game.column(8).click();
  await game.hasDiscs(2);
  await game.draws(8, 1, 'red');
  const end = await game.playToEnd((column) => game.column(column).click());
  await game.hasRecords({ Strong: recordOf(end) }, 'Big');
  await game.hasRecords({ Strong: [0, 0, 0, 0, 0, 0] });
});

browserTest(
  'the canvas shows what the DOM says',
  { deviceScaleFactor: 2.625, webgl: true, ...MOVING },
  async ({ open }) => {
    const game = await open('play=two');
    await game.play('11224455');
    await game.draws(1, 1, 'red');
    await game.draws(5, 2, 'gold');
    await game.draws(3, 1, 'empty');
    await poll(() => game.pixel(5, 2, [0, 0])).toEqual([255, 255, 255]);
    const canvas = game.page.locator('canvas');
    const spare = () =>
      canvas.evaluate((it) => Math.abs(it.width - it.clientWidth * devicePixelRatio));
    await poll(spare, 'pixels drawn, against those shown').toBeLessThanOrEqual(1);

    const gold = await game.draws(5, 2, 'gold');
    await game.play('3');
    await game.says(/Red wins/);
    await poll(() => game.pixel(5, 2)).not.toEqual(gold);
    for (const column of [1, 2, 3, 4, 5]) {
      await game.draws(column, 1, 'red');
      await expect(game.hole(column, 1)).toContainText('winning line');
    }
    await game.page.keyboard.press('7');
    await game.settled();
    await game.hasDiscs(9);
  },
);

browserTest('hovering previews the drop, and drops nothing', DESKTOP, async ({ open }) => {
  const game = await open('play=two');
  await game.still();
  const empty = await game.draws(3, 1, 'empty');
  await game.column(3).hover();
  await poll(() => game.pixel(3, 1)).not.toEqual(empty);
  await game.page.mouse.move(1, 1);
  await poll(() => game.pixel(3, 1)).toEqual(empty);
  await game.hasDiscs(0);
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
  await game.settled();
  await game.hasBoard(['r', 'r', 'g', '', '', '', '']);

  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowRight');
  for (let repeat = 0; repeat < 4; repeat++) await keyboard.down('Enter');
  await keyboard.up('Enter');
  await keyboard.press('ArrowRight');
  await keyboard.press('Space');
  await game.hasBoard(['r', 'r', 'g', '', '', 'g', 'r']);
});

browserTest(
  'a finger slides to aim, lifts to drop, and slides off to cancel',
  {},
  async (visit) => {
    const game = await visit.open('play=two');
    const devtools = await visit.context.newCDPSession(game.page);
    const centre = async (locator) => {
      const { x, y, width, height } = await game.boxOf(locator);
      return { x: x + width / 2, y: y + height / 2 };
    };
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });

    await touch('touchStart', await centre(game.column(2)));
    await touch('touchMove', await centre(game.column(6)));
    await game.settled();
    await game.hasDiscs(0);
    await touch('touchEnd');
    await game.hasDiscs(1);

    await touch('touchStart', await centre(game.column(2)));
    await touch('touchMove', await centre(game.button('New game')));
    await touch('touchEnd');
    await touch('touchStart', await centre(game.column(2)));
    await touch('touchCancel');
    await game.column(1).tap();
    await game.hasDiscs(2);
    await game.hasBoard(['g', '', '', '', '', 'r', '']);
  },
);

browserTest('sides switch with a tap; undo, redo and New game work', {}, async ({ open }) => {
  const game = await open('play=club');
  await game.hasDiscs(1);
  await game.settled();
  await expect(game.button('Undo')).toBeDisabled();
  await game.button('Play red').tap();
  await game.hasDiscs(0);
  await game.play('4');
  const board = await game.hasDiscs(2);
  await game.button('Undo').tap();
  await game.hasDiscs(0);
  await game.button('Redo').tap();
  await game.hasBoard(board);

  await game.button('New game').tap();
  await game.reload();
  await game.shows('You are red');
  await game.hasDiscs(0);
});

browserTest('two players keep a score and swap colours', {}, async ({ open }) => {
  const game = await open('play=two');
  await game.play('1212121');
  await game.button('New game').click();
  await game.says(/Player 2 is red/);
  await game.reload();
  await game.shows('The score is 1–0');
});

browserTest('people are added, paired, switched and removed', {}, async ({ open }) => {
  const game = await open();
  await game.button(/^Casual/).click();
  await game.page.getByRole('radio', { name: 'Beside you' }).check();
  await game.button(/^Game options/).click();
  await game.button('Names').click();
  await game.page.getByLabel('Name of Player 1').fill('Ann');
  for (const name of ['<i>Ben</i>', 'ann']) {
    await game.page.getByLabel('New player’s name').fill(name);
    await game.page.keyboard.press('Enter');
  }
  await game.shows('already a player called Ann');
  await game.page.keyboard.press('Escape');
  await game.page.getByRole('combobox', { name: 'Ann plays against' }).selectOption('<i>Ben</i>');
  await game.button('Done').click();
  await game.button('Play together').click();
  await game.play('12121232');
  await game.says(/Gold wins/);
  await expect(game.page.locator('#plates b, #plates small')).toHaveText([
    'Ann',
    'Red',
    '<i>Ben</i>',
    'Won 1',
  ]);

  await game.button('Menu').click();
  await game.button('Playing as Ann').click();
  await game.page.getByLabel('Play as <i>Ben</i>').check();
  await game.page.keyboard.press('Escape');
  await game.hasRecords({ Ann: [1, 0, 0] }, 'Head to head');
  await game.button('Menu').click();
  await game.button(/^Playing as/).click();
  await game.button(/^Remove <i>/).click();
  await game.button('Remove').click();
  await game.page.keyboard.press('Escape');
  await game.reload();
  await game.hasRecords({ '<i>Ben</i>': [0, 1, 0] }, 'Head to head');
});

browserTest('a resignation asks first, counts as a loss and is reviewed', {}, async ({ open }) => {
  const game = await open('play=club&side=red');
  await game.play('4');
  await game.hasDiscs(2);
  await game.menu('Resign');
  await game.dialog('Resign this game?').getByRole('button', { name: 'Resign' }).click();
  await game.says(/Gold wins/);
  await game.hasRecords({ Club: [0, 1, 0, 0, 0, 0] });
  await game.button('Review').click();
  await expect(game.page).toHaveURL(/resigned=red/);
});

browserTest('a link asks before it replaces a game, and a reload resumes', {}, async ({ open }) => {
  const game = await open('play=two');
  await game.play('44');
  await game.reload();
  await game.hasDiscs(2);

  await game.open('play=club&side=red');
  await game.button('Keep playing').click();
  await game.settled();
  await game.hasDiscs(2);
  await poll(() => game.page.evaluate('history.state.depth')).toEqual(0);
  await game.open('play=club&side=red');
  await game.button('Start').click();
  await game.says(/You are red against Club/);
  await game.hasDiscs(0);
});

browserTest('text from a link stays text', {}, async ({ open }) => {
  const game = await open(`play=${encodeURIComponent('<img src=x>')}`);
  await game.shows('“<img src=x>”');
  await expect(game.page.locator('img')).toHaveCount(0);
});

browserTest('Back closes a dialog, then a screen, and not the app', {}, async ({ open }) => {
  const game = await open('play=two');
  await game.play('44');
  await game.open('moves=123');
  await game.hasDiscs(3);
  await game.reload();
  await game.hasDiscs(3);
  await game.button(/^Paste/).click();
  await game.back();
  await game.page.getByRole('dialog').waitFor({ state: 'hidden' });
  await game.hasDiscs(3);
  await game.back();
  await game.hasDiscs(2);
  await expect(game.page).toHaveURL(game.url);

  const records = await game.menu('Records');
  await game.back();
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
  await poll(() => felt()).toEqual({ sounds: 0, buzzes: 1 });
  await flip('Sound');
  await flip('Vibration');
  await game.play('4');
  await poll(() => felt()).toEqual({ sounds: 1, buzzes: 1 });
});
