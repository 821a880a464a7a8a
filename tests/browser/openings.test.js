// The opening trainer in the real page.

import { browserTest } from './support/browser.js';
import { eventually, expect } from './support/wait.js';

/** @import { Game } from './support/game.js' */

/**
 * Plays red's moves of the line in the address, by keys.
 * @param {Game} game
 * @param {number} from the discs on the board
 * @param {number} [to]
 */
async function follow(game, from, to = 9) {
  const [, line] = await eventually(async () => {
    const found = /line=(\d+)/.exec(game.page.url());
    if (!found) throw new Error('The address has no line');
    return found;
  });
  for (let discs = from; discs < to; discs += 2) {
    await game.hasDiscs(discs);
    await game.ready();
    await game.page.keyboard.press(line[discs]);
  }
}

browserTest(
  'an opening is learned offline, across a reload, and played on against Master',
  { serviceWorkers: 'allow' },
  async ({ open, context }) => {
    const game = await open();
    await game.cached();
    await context.setOffline(true);
    await game.menu('Lessons');
    await game.press(/^Opening trainer/);
    await game.press(/^Learn this line/);
    await game.says(/Play column 4/);
    await follow(game, 0, 4);
    await game.hasDiscs(4);
    await game.reload();
    await follow(game, 4);
    await game.says(/You have a won game/);

    await game.press('Test me');
    await game.hasDiscs(0);
    await game.ready();
    await game.page.keyboard.press('1');
    await game.says(/Column 1 loses/);
    await game.press('Try again');
    await follow(game, 0);
    await game.says(/You have a won game/);
    await game.press('Map');
    await expect(game.button(/^Line [\d, ]+: missed/)).toHaveCount(1);
    await game.closeDialog();

    await game.press('Play Master');
    await game.press('Start');
    await game.hasDiscs(10);
    await game.says(/Gold plays column/);
  },
);
