// What a killed browser leaves behind is enough. scripts/bench/closes.mjs times real kills.

import assert from 'node:assert/strict';

import { browserTest } from './support/browser.js';
import { readSaves } from './support/database.js';
import { eventually, poll } from './support/wait.js';

/** Adds entries to the journal's database, and returns all that it holds. */
function copies(page, added = []) {
  return page.evaluate(async (entries) => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const { name } = (await indexedDB.databases()).find((each) => each.name.endsWith('journal'));
    const database = await result(indexedDB.open(name));
    const store = database.transaction('entries', 'readwrite').objectStore('entries');
    for (const entry of entries) store.put(entry, entry[0]);
    const all = await result(store.getAll());
    database.close();
    return all;
  }, added);
}

/** From now on the tab is as one about to be killed: no save runs, and localStorage keeps nothing. */
async function doom(game) {
  await game.saved();
  await game.page.evaluate(() => {
    navigator.locks.request = () => new Promise(() => {});
    Storage.prototype.setItem = () => {};
  });
}

/** Waits for a copy of the game with these moves, and returns every entry. */
function copied(game, moves) {
  return eventually(async () => {
    const entries = await copies(game.page);
    assert.ok(entries.some(([, text]) => text.includes(`"moves":"${moves}"`)));
    return entries;
  });
}

const stored = async (game) => Object.values(await readSaves(game.page)).join();

browserTest('a killed browser keeps the last move and its result', {}, async ({ open }) => {
  const first = await open('play=two');
  await doom(first);
  await first.play('1212121');
  const entries = await copied(first, '1212121');
  assert.equal(entries.length, 1);
  await first.page.close();

  const second = await open();
  await second.hasBoard(['rrrr', 'ggg', '', '', '', '', '']);
  await second.shows('The score is 1–0');
  await poll(() => stored(second)).toContain('"moves":"1212121"');
  await poll(() => copies(second.page)).toEqual([]);
});

browserTest('a killed browser keeps the game of each tab', {}, async ({ open }) => {
  const tabs = { 123: await open('play=two'), 76543: await open('play=two&board=8x7') };
  for (const [moves, game] of Object.entries(tabs)) {
    await game.page.bringToFront();
    await game.play(moves[0]);
    await game.reload();
  }
  for (const game of Object.values(tabs)) await doom(game);
  for (const [moves, game] of Object.entries(tabs)) {
    await game.page.bringToFront();
    await game.play(moves.slice(1));
    await copied(game, moves);
  }
  for (const game of Object.values(tabs)) await game.page.close();

  const next = await open();
  for (const moves in tabs) await poll(() => stored(next)).toContain(`"moves":"${moves}"`);
});

browserTest('an old entry that turns up late undoes nothing', {}, async ({ open }) => {
  const first = await open('play=two');
  await doom(first);
  await first.play('12');
  const old = await copied(first, '12');
  await first.page.close();

  const game = await open();
  await game.play('34');
  await game.saved();
  const before = await eventually(() => stored(game));
  await copies(game.page, old);
  await game.reload();
  await game.hasDiscs(4);
  await poll(() => copies(game.page)).toEqual([]);
  await poll(() => stored(game)).toBe(before);
});

browserTest('an entry that cannot be read is left alone', {}, async ({ open }) => {
  const game = await open('play=two');
  await game.saved();
  const newer = [['newer', '{"format":"four-in-a-row","version":99}']];
  await copies(game.page, newer);
  await game.reload();
  await game.play('4');
  await game.saved();
  await poll(() => copies(game.page)).toEqual(newer);
});

browserTest('the journal opens a dropped connection again', {}, async ({ context, open }) => {
  await context.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      if (this.name.endsWith('journal')) window.connection = this;
      return transaction.apply(this, given);
    };
  });
  const game = await open('play=two');
  await doom(game);
  await game.page.evaluate('connection.close()');
  await game.play('4');
  await copied(game, '4');
});

browserTest('a silent journal holds up no save', {}, async ({ context, open }) => {
  await context.addInitScript(() => {
    const real = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name, version) => (name.endsWith('journal') ? {} : real(name, version));
  });
  const game = await open('play=two');
  await game.play('44');
  await poll(() => stored(game)).toContain('"moves":"44"');
  await game.lacks(/^Not saving$/);
});

browserTest('a tab of an older save format is not told of saves', {}, async ({ open }) => {
  const game = await open('play=two');
  const watcher = await open();
  await watcher.page.evaluate(async () => {
    const [{ name }] = await indexedDB.databases();
    window.told = 0;
    window.released = new BroadcastChannel(name.slice(1));
    window.released.onmessage = () => window.told++;
  });
  await game.play('44');
  await game.saved();
  await watcher.hasDiscs(2);
  await poll(() => watcher.page.evaluate('told')).toBe(0);
});
