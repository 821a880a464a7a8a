// Usage: node scripts/bench/closes.mjs [closes] [kills] [ms before a kill]...
//
// Plays a move, then closes or reloads the tab, or kills the whole browser, and counts the moves that
// were on screen but are gone afterwards. The site must have been built.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { chromium } from '@playwright/test';

import { chromiumOptions } from '../../tests/browser/support/browser.js';
import { Game } from '../../tests/browser/support/game.js';
import { serveSite } from '../../tests/browser/support/site.js';

const [closes = 200, kills = 50, ...killDelays] = process.argv.slice(2).map(Number);
const CLOSE_DELAYS_MS = [0, 0, 0, 5, 15, 40, 100, 300];
const KILL_DELAYS_MS = killDelays.length > 0 ? killDelays : [250];
/** A win, so that every seventh move also changes the score. */
const MOVES = '1212121';

const site = await serveSite();
const folder = mkdtempSync(join(tmpdir(), 'four-closes-'));
const launch = () =>
  chromium.launchPersistentContext(folder, {
    ...chromiumOptions(['--disable-3d-apis']),
    serviceWorkers: 'block',
  });
let context = await launch();
const openTab = async (fragment = '') => new Game(await context.newPage(), site.url).open(fragment);
let game = await openTab('play=two');

/**
 * Returns whether the move was lost.
 * @param {number} delay
 * @param {() => Promise<unknown>} interrupt leaves `game` open again
 */
async function trial(delay, interrupt) {
  if ((await game.discs()) === MOVES.length) await game.page.keyboard.press('n');
  const column = MOVES[await game.discs()];
  await game.saved();
  const devtools = await context.newCDPSession(game.page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  // One call, so that nothing comes between the move and the interruption.
  const shown = await game.page.evaluate((key) => {
    window.dispatchEvent(new KeyboardEvent('keydown', { key }));
    return document.querySelectorAll('td:not([aria-label$=empty])[aria-label]').length;
  }, column);
  await sleep(delay);
  await interrupt();
  return (await game.discs()) !== shown;
}

async function close() {
  await game.page.close({ runBeforeUnload: false });
  game = await openTab();
}

async function reload() {
  await game.page.reload();
  await game.column(1).waitFor();
}

/** Returns a function that kills the processes which the browser has now, and starts another. */
async function killer() {
  const session = await context.browser()?.newBrowserCDPSession();
  if (!session) throw new Error('The browser does not name its processes');
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return async () => {
    const closed = context.waitForEvent('close');
    for (const { id } of processInfo) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It went with its parent.
      }
    }
    await closed;
    context = await launch();
    game = await openTab();
  };
}

let lost = 0;
for (let count = 0; count < closes; count++) {
  const delay = CLOSE_DELAYS_MS[Math.floor(count / 2) % CLOSE_DELAYS_MS.length];
  lost += Number(await trial(delay, count % 2 ? reload : close));
}
console.log(`Closes and reloads: ${lost} of ${closes} moves lost`);

for (const delay of kills > 0 ? KILL_DELAYS_MS : []) {
  lost = 0;
  for (let count = 0; count < kills; count++) lost += Number(await trial(delay, await killer()));
  console.log(`Browser killed after ${delay} ms: ${lost} of ${kills} moves lost`);
}
await context.close();
await site.close();
rmSync(folder, { recursive: true, force: true });
