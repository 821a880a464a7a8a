import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { MOVING, browserTest } from './support/browser.js';
import { readSaves, writeSaves } from './support/database.js';
import { download, importFile } from './support/files.js';
import { tally } from './support/game.js';
import { usageOf } from './support/inside.js';
import { ROOT } from './support/site.js';
import { eventually, expect, poll } from './support/wait.js';

const fixture = (name) => readFileSync(`${ROOT}tests/fixtures/saves/v1/${name}`, 'utf8');
const saveFile = async (game, name) => (await readSaves(game.page))[name];

browserTest('a reload in the middle of a reply resumes it', {}, async ({ site, open }) => {
  site.intercept = (path) => path.includes('engine-');
  const game = await open('play=club&side=red');
  await game.play('4');
  await game.hasDiscs(1);
  site.intercept = () => false;
  await game.reload();
  await game.says(/Move 2: Gold/);
});

browserTest(
  'what is on screen survives a close, though IndexedDB has none of it',
  {},
  async ({ open }) => {
    const first = await open('play=two');
    await first.saved();
    await first.page.evaluate(() => (navigator.locks.request = () => new Promise(() => {})));
    await first.play('1212121');
    await first.page.close({ runBeforeUnload: false });

    const second = await open();
    await second.hasBoard(['rrrr', 'ggg', '', '', '', '', '']);
    await second.shows('The score is 1–0');
    await eventually(async () => {
      assert.match((await readSaves(second.page))['results.v3.json'], /"outcome":"win"/);
      assert.doesNotMatch(
        await second.page.evaluate('Object.keys(localStorage).join()'),
        /journal/,
      );
    });
  },
);

for (const [title, journal, expected] of [
  ['a save waits until the disc has come to rest', true, /^(draw )+(save )+$/],
  ['without the journal a save does not wait', false, /^save /],
]) {
  browserTest(title, MOVING, async ({ open }) => {
    const game = await open('play=two');
    await game.play('4');
    await game.still();
    await game.saved();
    await game.page.evaluate((works) => {
      window.steps = '';
      const watch = (owner, name, step) => {
        const original = owner[name];
        owner[name] = function (...given) {
          window.steps += `${step} `;
          return original.apply(this, given);
        };
      };
      watch(CanvasRenderingContext2D.prototype, 'putImageData', 'draw');
      watch(navigator.locks, 'request', 'save');
      if (!works) Storage.prototype.setItem = () => JSON.parse('full');
    }, journal);
    await game.play('5');
    await game.saved();
    await game.still();
    await poll(() => game.page.evaluate('steps')).toMatch(expected);
    await poll(() => saveFile(game, 'games.v3.json')).toMatch(/"moves":"45"/);
  });
}

browserTest(
  'a duplicated tab leaves the other its game, and both are listed',
  {},
  async (visit) => {
    const first = await visit.open('play=two');
    await first.play('44');
    await first.saved();
    const twin = await visit.tab();
    const session = await eventually(() => first.page.evaluate(() => ({ ...sessionStorage })));
    await twin.page.addInitScript(
      (copy) => sessionStorage.length || Object.assign(sessionStorage, copy),
      session,
    );
    await twin.open();
    await twin.play('7');
    await first.play('1');
    for (const [game, column] of [
      [first, 0],
      [twin, 6],
    ]) {
      await game.reload();
      const board = await game.hasDiscs(3);
      assert.equal(board[column], 'r');
      await game.page.close();
    }
    const games = await (await visit.open()).menu('Your games');
    await expect(games.getByText('3 moves')).toHaveCount(2);
  },
);

browserTest('a tap before slow storage opens overwrites nothing', {}, async ({ open, tab }) => {
  const first = await open('play=two');
  await first.play('44556');
  await first.saved();
  // Holding the lock stands in for a slow disk.
  await first.page.evaluate(async () => {
    const [{ name }] = await indexedDB.databases();
    const held = new Promise((resolve) => (window.release = resolve));
    await new Promise((granted) => navigator.locks.request(name.slice(1), () => (granted(), held)));
  });
  const late = await (await tab()).open();
  await late.shows('slow to load');
  await late.play('1');
  await first.page.evaluate('release()');
  await late.shows('have now loaded');
  await late.lacks(/^Not saving$/);
  await (await late.menu('Your games')).getByText('5 moves').click();
  await late.hasDiscs(5);
});

browserTest('two tabs neither erase nor double results', {}, async ({ open }) => {
  const tabs = [await open('play=rookie'), await open('play=rookie')];
  const ends = [];
  for (const game of tabs) {
    await game.page.bringToFront();
    ends.push(await game.playToEnd());
  }
  for (const [index, game] of tabs.entries()) {
    await game.page.bringToFront();
    await game.reload();
    await game.hasBoard(ends[index].board);
    await game.hasRecords({ Rookie: tally(...ends) });
  }
});

browserTest('without storage the game plays and says so', {}, async ({ context, open }) => {
  await context.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage', 'BroadcastChannel']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  const game = await open('play=rookie');
  await game.shows('The game is not saving');
  await game.hasRecords({ Rookie: tally(await game.playToEnd()) });
  await game.shows(/^Not saving$/);
});

browserTest('storage that never answers does not hold the game up', {}, async (visit) => {
  await visit.context.addInitScript(() => (indexedDB.open = () => ({})));
  const game = await visit.open();
  await game.says(/Your move/);
  await game.shows(/^Not saving$/);
});

browserTest('a full quota loses nothing once there is room', {}, async ({ context, tab }) => {
  const game = await tab();
  const devtools = await context.newCDPSession(game.page);
  const { origin } = new URL(game.url);
  await game.page.goto(`${game.url}manifest.webmanifest`);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await game.open('play=two');
  await game.play('1212121');
  await game.shows(/^Not saving$/);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await game.button('New game').click();
  await game.lacks(/not saving/i);
  await game.reload();
  await game.shows('The score is 1–0');
});

browserTest('a dropped connection is opened again', {}, async ({ context, open }) => {
  await context.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      if (this.name.startsWith('/')) window.connection = this;
      return transaction.apply(this, given);
    };
  });
  const game = await open('play=two');
  await game.saved();
  await game.page.evaluate('connection.close()');
  await game.play('4');
  await game.saved();
  await game.lacks(/^Not saving$/);
  await game.reload();
  await game.hasDiscs(1);
});

for (const [kind, content, message] of [
  ['damaged', Buffer.from([0x7b, 0xff, 0x00, 0xfe]), 'was damaged'],
  ['newer', Buffer.from('{"format":"four-in-a-row","version":99,"results":{}}'), 'newer version'],
]) {
  browserTest(`a ${kind} save is kept aside untouched`, {}, async ({ open }) => {
    const game = await open('play=two');
    await game.play('44');
    await game.saved();
    await writeSaves(game.page, { 'results.v3.json': content });
    await game.reload();
    await game.shows(message);
    await game.hasDiscs(2);

    await game.play('5');
    await game.reload();
    await game.menu('Your data');
    const kept = await download(game, 'Download results.v3.json');
    assert.deepEqual(kept, content);
  });
}

browserTest('a later release’s facts keep their fractions', {}, async ({ open }) => {
  const game = await open('play=two');
  await game.saved();
  const fact = '{"id":"1","owner":0,"order":1,"time":1,"shares":[-1.25e-3,0.1,1E+30]}';
  const file = `{"format":"four-in-a-row","version":2,"future":[${fact}]}`;
  await writeSaves(game.page, { 'future.v2.json': file });
  await game.reload();
  await game.menu('Your data');
  const { future } = JSON.parse(await download(game, 'Export'));
  assert.deepEqual(future[0].shares, [-0.00125, 0.1, 1e30]);
});

browserTest('what version 1 stored opens whole, and a reset asks first', {}, async ({ open }) => {
  const game = await open('moves=1');
  await game.saved();
  const names = ['settings', 'tables', 'results', 'history', 'progress'].map((n) => `${n}.json`);
  // With the game closed, the browser is left holding only what that release stored.
  await game.page.goto(new URL('sw.js', game.page.url()).href);
  const files = Object.fromEntries(names.map((name) => [name, fixture(name)]));
  await writeSaves(game.page, files, true);
  await game.open();
  await game.hasDiscs(2);
  await game.hasRecords({ Rookie: [2, 0, 0, 2, 2, 1] });
  const games = await game.menu('Your games');
  await expect(games.getByRole('listitem')).toHaveCount(5);
  await game.closeDialog();
  for (const [list, progress] of [
    ['Lessons', /1 of \d+ finished/],
    ['Puzzles', /\b1 of [\d,]+ solved/],
  ]) {
    await game.menu(list);
    await game.shows(progress);
    await game.closeDialog();
  }

  await game.menu('Records');
  await game.button('Reset records').click();
  await game.button('Cancel').click();
  await game.saved();
  await poll(() => saveFile(game, 'results.v3.json')).not.toMatch(/deleted/);
  await game.button('Reset records').click();
  await game.button('Reset').click();
  await game.closeDialog();
  await game.reload();
  await game.hasRecords({ Rookie: [0, 0, 0, 0, 0, 0] });
  await game.menu('Your data');
  await game.page.getByRole('button', { name: /^Bring back: Results/ }).click();
  await game.closeDialog();
  await game.hasRecords({ Rookie: [2, 0, 0, 2, 2, 1] });
});

browserTest('an import is previewed, doubles nothing, and exports again', {}, async ({ open }) => {
  const game = await open();
  const original = JSON.parse(fixture('export.json'));
  const edited = `\ufeff${JSON.stringify(original, null, '\t').replaceAll('\n', '\r\n')}`;
  await game.menu('Your data');
  await importFile(game, edited);
  await game.shows('3 results are added');
  await game.button('Cancel').click();
  const untouched = JSON.parse(await download(game, 'Export'));
  assert.equal(untouched.results, undefined);
  await game.shows(/^Exported as four-in-a-row-/);

  await importFile(game, edited);
  await game.dialog('Import this file?').getByRole('button', { name: 'Import' }).click();
  await game.shows('has been imported');
  await importFile(game, Buffer.from(edited, 'utf16le'));
  await game.shows('already here');

  for (const [content, cause] of [
    ['name,score\n', 'not valid JSON'],
    ['{"a":1}', 'not a Four in a Row export.'],
    [`{"format":"four-in-a-row","version":2,"results":[${'0,'.repeat(999)}0]}`, '1,000 entries'],
    [`[${'[],'.repeat(1_400_000)}[]]`, 'not a Four in a Row export'],
  ]) {
    await importFile(game, content);
    await game.shows(cause);
  }
  await poll(async () => (await usageOf(game.page)).bytes).toBeLessThan(32 << 20);
  const { results, history, games } = JSON.parse(await download(game, 'Export'));
  // A game between two people is there for each.
  const ids = (list) => new Set(list.map(({ id }) => `${id}`));
  assert.deepEqual(ids(results), ids(original.results));
  assert.deepEqual(ids(history), ids(original.history));
  assert.equal(games[0].moves, original.tables[0].game.moves);
});

browserTest(
  'an installed iOS app exports through the share sheet, by its own date',
  { timezoneId: 'Pacific/Kiritimati' },
  async ({ context, open }) => {
    await context.clock.setFixedTime('2027-03-01T20:00:00Z');
    await context.addInitScript(() => {
      navigator.standalone = true;
      navigator.canShare = () => true;
      navigator.share = async ({ files }) =>
        void (window.shared = [files[0].name, await files[0].text()]);
    });
    const game = await open('play=two');
    await game.play('44');
    await game.menu('Your data');
    await game.button('Export').click();
    await game.shows('Exported as four-in-a-row-2027-03-02.json.');
    const [name, text] = await eventually(() => game.page.evaluate('shared'));
    assert.equal(name, 'four-in-a-row-2027-03-02.json');
    assert.equal(JSON.parse(text).games[0].moves, '44');
  },
);

browserTest('persistent storage is asked for after a game', {}, async ({ context, open }) => {
  await context.addInitScript(() => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.asked < 0;
  });
  const game = await open('play=two');
  await game.play('121212');
  await poll(() => game.page.evaluate('asked')).toBe(0);
  await game.play('1');
  await poll(() => game.page.evaluate('asked')).toEqual(1);
});
