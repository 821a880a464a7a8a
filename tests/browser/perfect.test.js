// Perfect on the big board, in the page and its worker.

import { browserTest } from './support/browser.js';

browserTest('Perfect punishes an edge opening, and the hints know it', {}, async ({ open }) => {
  const game = await open('play=perfect&side=red&board=8x7');
  await game.press('Hint');
  await game.says(/you win/);
  await game.play('1');
  await game.says(/Gold plays column 4/);
});

browserTest('Perfect says when a position was too hard to prove', {}, async ({ open }) => {
  const game = await open('moves=11&board=8x7');
  await game.press('Play from here');
  await game.page.getByRole('radio', { name: 'Perfect' }).check();
  await game.page.getByRole('radio', { name: /Gold/ }).check();
  await game.button('Start').click();
  await game.says(/could not work this position out/);
  await game.shows('A guess, not a proof');
});
