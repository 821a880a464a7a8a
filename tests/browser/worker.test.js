// The search worker and its host: death, silence, late replies, and downloads that fail or are late.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

import { browserTest } from './support/browser.js';
import { BOOK, ENGINE, SOLVER, WORKER, assetOf, openEngine } from './support/engine.js';
import { eventually } from './support/game.js';

const QUIET = { reducedMotion: 'reduce', expectErrors: true };
const BLOCK = { type: 'move', moves: '11223', level: 'club', seed: 1 };
const OPENING_HINT = { type: 'hint', moves: '-' };
const LONG_HINT = { type: 'hint', moves: '51434445', board: '8x7' };

/**
 * Runs `fault` at the end of the worker's script, and `prelude` at its start, in the first `count` workers.
 * @param {import('./support/site.js').Site} site
 * @param {string} fault
 */
function spoilWorkers(site, fault, count = 1, prelude = '') {
  let left = count;
  site.intercept = (path, response) => {
    if (!WORKER.test(path) || left-- <= 0) return false;
    response.writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'no-store' });
    return response.end(`${prelude};${readFileSync(`${site.folder}/${path}`)};${fault}`);
  };
}

/**
 * Makes the worker's timers run four times as fast, and passes other requests to `intercept`.
 * @param {import('./support/site.js').Site} site
 */
function hurryDownloads(site, intercept) {
  const hurry = '{ const set = setTimeout; self.setTimeout = (run, ms) => set(run, ms / 4); }';
  spoilWorkers(site, '', Infinity, hurry);
  const spoil = site.intercept;
  site.intercept = (path, response) => spoil(path, response) || intercept(path, response);
}

const requestsFor = (site, name) => site.requests.filter((path) => name.test(path)).length;

/** Replaces the worker's handling of a request. */
const onAsk = (code) => `{ const serve = onmessage;
  onmessage = (event) => { if (event.data.type === 'ask') { ${code} } else serve(event); }; }`;

for (const [fate, fault] of [
  ['throws', onAsk('throw new Error("spoilt")')],
  ['dies without a word', onAsk('postMessage({ type: "busy" }); close()')],
  ['hangs', onAsk('postMessage({ type: "busy" }); for (;;);')],
]) {
  browserTest(`a worker that ${fate} is replaced, and the game goes on`, QUIET, async (visit) => {
    spoilWorkers(visit.site, fault);
    const game = await visit.open('play=club&side=red');
    await game.play('4');
    await game.hasDiscs(2);
    assert.equal(requestsFor(visit.site, WORKER), 2);
  });
}

browserTest(
  'an engine that cannot load is reported, and can be tried again',
  QUIET,
  async (visit) => {
    visit.site.intercept = (path, response) => ENGINE.test(path) && response.writeHead(503).end();
    const game = await visit.open('play=club&side=red');
    await game.play('4');
    await game.shows('could not start');
    assert.equal(await game.discs(), 1);

    visit.site.intercept = () => false;
    await game.button('Try again').click();
    await game.hasDiscs(2);
  },
);

for (const [when, hang] of [
  ['before its first byte', () => true],
  ['halfway', (response) => response.writeHead(200).write('\0asm') || true],
]) {
  browserTest(
    `thinking ends if the engine stops arriving ${when}`,
    QUIET,
    async ({ site, open }) => {
      hurryDownloads(site, (path, response) => ENGINE.test(path) && hang(response));
      const game = await open('play=club&side=red');
      await game.play('4');
      await game.shows('could not start');

      site.intercept = () => false;
      await game.button('Try again').click();
      await game.hasDiscs(2);
    },
  );
}

browserTest('a slow download of the engine is not cut off', QUIET, async ({ site, open }) => {
  async function trickle(response, bytes) {
    response.writeHead(200, { 'content-type': 'application/wasm' });
    // For twice as long as a stall may last.
    for (let sent = 0; sent < 60; sent++) {
      response.write(bytes.subarray(sent, sent + 1));
      await sleep(100);
    }
    response.end(bytes.subarray(60));
  }
  hurryDownloads(
    site,
    (path, response) =>
      ENGINE.test(path) && trickle(response, readFileSync(`${site.folder}/${path}`)),
  );
  const game = await open('play=club&side=red');
  await game.play('4');
  await game.hasDiscs(2);
  assert.equal(requestsFor(site, ENGINE), 1);
});

browserTest('a reply that comes after Undo is dropped', QUIET, async ({ site, open }) => {
  spoilWorkers(
    site,
    `{ const post = postMessage.bind(self);
       self.postMessage = (message) =>
         message.reply?.includes('"move"') ? (self.release = () => post(message)) : post(message); }`,
  );
  const game = await open('play=club&side=red');
  await game.play('4');
  const worker = await eventually(async () => {
    const [held] = game.page.workers();
    assert.ok(await held.evaluate(() => 'release' in self));
    return held;
  });
  await game.button('Undo').click();
  await worker.evaluate(() => self.release());
  await sleep(300);
  assert.equal(await game.discs(), 0);
});

browserTest('only the latest request is answered', QUIET, async ({ site, context }) => {
  const engine = await openEngine(await context.newPage(), site);
  await engine.begin(LONG_HINT);
  assert.equal((await engine.ask(BLOCK)).reply.column, 3);
  await engine.begin(LONG_HINT);
  await engine.cancel();
  assert.equal((await engine.ask({ type: 'hint', moves: '1212121' })).reply, null);
  assert.equal((await engine.ask(LONG_HINT)).reply.type, 'hint');
  assert.deepEqual(await engine.answered(), [2, 5]);
  assert.equal(requestsFor(site, WORKER), 1);
});

browserTest('with the book, the first move is proven', QUIET, async ({ site, context }) => {
  const engine = await openEngine(await context.newPage(), site);
  const { reply } = await engine.ask(OPENING_HINT);
  assert.deepEqual([reply.column, reply.outcome, reply.score], [3, 'win', 1]);
});

/** The worker's own downloads so far, without their hashes. */
const downloads = (site) =>
  site.requests.map((path) => /^assets\/(.*)-\w+\./.exec(path)?.[1]).filter(Boolean);

browserTest('a request downloads only what it needs', QUIET, async ({ site, context }) => {
  const engine = await openEngine(await context.newPage(), site);
  await engine.ask({ ...BLOCK, level: 'casual' });
  await engine.ask({ ...BLOCK, level: 'master', moves: '-' });
  assert.deepEqual(downloads(site), ['worker', 'engine']);
  await engine.ask(BLOCK);
  await engine.ask(BLOCK);
  assert.deepEqual(downloads(site).slice(2), ['networks-7x6']);
  await engine.ask({ ...BLOCK, board: '8x7' });
  assert.deepEqual(downloads(site).slice(2), ['networks-7x6', 'networks-8x7']);

  await engine.prefetch();
  await eventually(() => assert.ok(requestsFor(site, SOLVER) && requestsFor(site, BOOK)));
  assert.equal((await engine.ask(OPENING_HINT)).reply.outcome, 'win');
  assert.deepEqual(downloads(site), [...new Set(downloads(site))]);
});

browserTest('a move is the same whenever the solver arrives', QUIET, async ({ site, context }) => {
  const requests = ['casual', 'club', 'strong', 'master'].flatMap((level) =>
    ['7x6', '8x7'].flatMap((board) =>
      [1, 2].map((seed) => ({ type: 'move', moves: '4453', level, board, seed })),
    ),
  );
  const engine = await openEngine(await context.newPage(), site);
  async function columns() {
    const played = [];
    for (const request of requests) played.push((await engine.ask(request)).reply.column);
    return played;
  }
  const before = await columns();
  assert.ok(new Set(before).size > 1);
  assert.equal(requestsFor(site, SOLVER), 0);
  await engine.prefetch();
  assert.deepEqual(await columns(), before);
  await engine.ask(OPENING_HINT);
  assert.deepEqual(await columns(), before);
});

const FAULTS = {
  missing: (response) => response.writeHead(404).end(),
  damaged(response, bytes) {
    bytes[bytes.length >> 1] ^= 1;
    return response.end(bytes);
  },
  'cut short': (response, bytes) => response.end(bytes.subarray(0, bytes.length >> 1)),
  stalled: (response) => response.writeHead(200).write(''),
};

for (const [fault, serve] of Object.entries(FAULTS)) {
  browserTest(`with a ${fault} book nothing is claimed`, QUIET, async ({ site, context }) => {
    const book = assetOf(site, BOOK);
    site.intercept = (path, response) => {
      if (path === book) serve(response, readFileSync(`${site.folder}/${book}`));
      return path === book;
    };
    const engine = await openEngine(await context.newPage(), site);
    assert.equal((await engine.ask(BLOCK)).reply.column, 3);
    assert.equal((await engine.ask({ ...BLOCK, moves: '-', level: 'perfect' })).reply.type, 'move');
    const { reply } = await engine.ask(OPENING_HINT);
    assert.equal(reply.outcome, null);
    assert.match(JSON.stringify(reply), /estimate/);
    assert.ok(requestsFor(site, BOOK) > 0);
  });
}

browserTest('a book that failed is fetched again later', QUIET, async ({ site, context }) => {
  site.intercept = (path, response) => BOOK.test(path) && response.writeHead(503).end();
  const engine = await openEngine(await context.newPage(), site);
  assert.equal((await engine.ask(OPENING_HINT)).reply.outcome, null);
  site.intercept = () => false;
  await eventually(async () => {
    await sleep(2000);
    assert.equal((await engine.ask(OPENING_HINT)).reply.outcome, 'win');
  });
});

/** Serves files whose names match with a fault, until the returned function is called. */
function spoilFiles(site, name, serve) {
  let spoilt = true;
  hurryDownloads(site, (path, response) => {
    if (!spoilt || !name.test(path)) return false;
    serve(response, readFileSync(`${site.folder}/${path}`));
    return true;
  });
  return () => (spoilt = false);
}

for (const [fault, serve] of Object.entries(FAULTS)) {
  browserTest(`a ${fault} network holds the move up, and no more`, QUIET, async (visit) => {
    const mend = spoilFiles(visit.site, /networks-7x6/, serve);
    const game = await visit.open('play=club&side=red');
    await game.play('4');
    await game.shows('could not start');
    assert.equal(await game.discs(), 1);

    mend();
    await game.button('Try again').click();
    await game.hasDiscs(2);
    assert.equal(requestsFor(visit.site, WORKER), 1);
  });
}

browserTest('without the solver a game goes on, and hints come back', QUIET, async (visit) => {
  const mend = spoilFiles(visit.site, SOLVER, FAULTS.missing);
  const game = await visit.open('play=master&side=red');
  await game.button('Hint').click();
  await game.shows('could not start');
  await game.play('4');
  await game.hasDiscs(2);

  await game.button('Hint').click();
  await game.shows('could not start');
  mend();
  await game.page.evaluate(() => dispatchEvent(new Event('online')));
  await game.says(/^Hint/);
});

browserTest('a request that waits for a download can be replaced', QUIET, async (visit) => {
  const { site, context } = visit;
  let release;
  site.intercept = (path, response) =>
    SOLVER.test(path) && (release = () => response.end(readFileSync(`${site.folder}/${path}`)));
  const engine = await openEngine(await context.newPage(), site);
  await engine.begin(OPENING_HINT);
  await eventually(() => assert.ok(release));
  assert.equal((await engine.ask(BLOCK)).reply.column, 3);
  const hint = engine.ask(OPENING_HINT);
  release();
  assert.equal((await hint).reply.outcome, 'win');
  assert.deepEqual(await engine.answered(), [2, 3]);
});
