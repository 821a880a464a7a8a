// What a first move downloads, and the empty board that stands in until the game has started.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PNG } from 'pngjs';

import { BUDGETS, offline, untilFirstMove } from '../../scripts/bench/loading.mjs';
import { DESKTOP, browserTest } from './support/browser.js';
import { ENGINE } from './support/engine.js';
import { hold, openHeld } from './support/loading.js';
import { SITE } from './support/site.js';
import { eventually, poll } from './support/wait.js';

const tapColumn = (game, { x, y, width, height }, column) =>
  game.page.touchscreen.tap(x + (width * (column - 0.5)) / 7, y + height / 2);

test('the first move is within its budget', async () => {
  const [size] = await untilFirstMove([SITE]);
  assert.ok(size > 0 && size <= BUDGETS.firstMove, `${size} KB`);
});

test('all that is kept offline is within its budget, in any language', () => {
  const [, largest] = offline(SITE);
  assert.ok(largest <= BUDGETS.offline, `${largest} KB`);
});

browserTest('the first move asks for no solver, weights or dialogs', {}, async ({ site, open }) => {
  const release = hold(site, ENGINE);
  const game = await open();
  await game.shows('thinking');
  await eventually(() => assert.ok(site.requests.some((path) => ENGINE.test(path))));
  const names = site.requests.map((path) => path.replace(/^assets\/(.*)-\w+\./, '$1.'));
  assert.deepEqual([...new Set(names)].filter((name) => !/^(icon|manifest)/.test(name)).sort(), [
    '',
    'chunk.js',
    'engine.wasm',
    'main.js',
    'nunito-bold.ttf',
    'page.wasm',
    'styles.css',
    'worker.js',
  ]);

  site.intercept = () => true;
  release();
  await game.says(/Move 1: Red/);
  await game.play('4');
  await game.hasDiscs(3);
});

browserTest('the rest follows the first move unasked', {}, async ({ site, open }) => {
  await open();
  for (const name of [/extras-/, /solver-.*wasm/, /networks-8x7/, /\.book/]) {
    await eventually(() => assert.match(site.requests.join('\n'), name));
  }
});

for (const [screen, options] of Object.entries({ phone: {}, desktop: DESKTOP })) {
  browserTest(`on a ${screen} the stand-in is where the board will be`, options, async (visit) => {
    const game = await visit.tab();
    // The second visit comes back to a game on the wide board.
    for (const isFirst of [true, false]) {
      const { release, box } = await openHeld(game, visit.site);
      const clip = { x: box.x + 1, y: box.y + box.height / 2, width: 1, height: 1 };
      await eventually(async () => {
        const [red, , blue] = PNG.sync.read(await game.page.screenshot({ clip })).data;
        assert.ok(blue - red > 120, 'the board is not blue');
      });

      release();
      await game.column(1).waitFor();
      const real = await game.boxOf(game.page.locator('#stage'));
      for (const side of Object.keys(box)) assert.ok(Math.abs(real[side] - box[side]) < 1, side);
      if (!isFirst) break;
      await game.follow('play=two&board=9x9');
      await game.column(9).waitFor();
      await game.play('9');
    }
    await poll(async () => (await game.board())[8]).toBe('r');
  });
}

browserTest('a tap on the stand-in is played in a new game', {}, async ({ site, tab }) => {
  const game = await tab();
  const { release, box } = await openHeld(game, site);
  await tapColumn(game, box, 2);
  await tapColumn(game, box, 7);
  release();
  const board = await game.hasDiscs(3);
  assert.match(board[6], /^g/);
  assert.doesNotMatch(board[1], /g/);
});

browserTest('a tap on the stand-in leaves a saved game alone', {}, async (visit) => {
  const { site, context, open } = visit;
  await context.clock.install();
  const game = await open('play=two');
  await game.play('44');
  const { release, box } = await openHeld(game, site);
  await tapColumn(game, box, 7);
  release();
  await game.hasDiscs(2);
  // The tap would be played after a pause.
  await context.clock.runFor(2000);
  await game.play('1');
  await game.hasBoard(['r', '', '', 'rg', '', '', '']);
});
