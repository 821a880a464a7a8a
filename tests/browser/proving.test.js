// The long proofs of the analysis board and the review.

import { browserTest } from './support/browser.js';
import { watchWorkers } from './support/inside.js';
import { expect, poll } from './support/wait.js';

/** Gold must block column 4, and loses in 10. That is beyond a first answer, but only just. */
const NEARLY = 'moves=464635624&board=8x7';
/** No test lasts long enough to prove this. */
const ENDLESS = 'moves=1818&board=8x7';

/**
 * Opens a link, and notes what the worker is told: the type of each request, or "cancel".
 * @param {import('./support/browser.js').Visit} visit
 * @param {string} fragment
 */
async function openWatched({ context, open }, fragment) {
  const workers = await watchWorkers(context);
  const game = await open(fragment);
  const told = () => workers.told(game.page);
  /** @param {string} type */
  const lastTold = (type) => poll(async () => (await told()).at(-1)).toBe(type);
  return { game, told, lastTold };
}

browserTest('an estimate on the analysis board turns into a proof', {}, async (visit) => {
  const { game, told } = await openWatched(visit, NEARLY);
  await game.says(/The proof is complete.*Column 4: loss in 10/);
  await poll(told).toContain('prove');
  await game.shows('Best: column 4');
  await game.button(/Column 4.*Loss in 10/).waitFor();
  await expect(game.button('Stop proving')).toHaveCount(0);
});

browserTest('a proof stops, goes on, and waits while out of sight', {}, async (visit) => {
  const { game, lastTold } = await openWatched(visit, `${ENDLESS}&resigned=red&at=4`);
  const { page } = game;
  const board = page.getByRole('table', { name: 'Board' });
  /** @param {boolean} value */
  const hide = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);

  await game.shows('Proving: 0 of 8');
  await lastTold('prove');
  const place = await game.boxOf(board);
  await hide(true);
  await lastTold('cancel');
  await hide(false);
  await lastTold('prove');
  await game.button('Share').click();
  await lastTold('cancel');
  await game.closeDialog();
  await lastTold('prove');

  await game.button('Stop proving').press('Enter');
  await game.says(/Proving is stopped/);
  await game.shows('Stopped: 0 of 8');
  await lastTold('cancel');
  // The one button does both, and so keeps the focus.
  await page.keyboard.press('Enter');
  await game.button('Stop proving').waitFor();
  await lastTold('prove');

  await page.keyboard.press('End');
  await lastTold('cancel');
  await expect(page.locator('#proof')).toBeHidden();
  await expect(board).toBeFocused();
  await poll(() => game.boxOf(board)).toEqual(place);
});
