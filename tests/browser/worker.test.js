// The search worker and its host: death, silence, late replies, and downloads that fail or are late.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

import { browserTest } from './support/browser.js';
import { BOOK, ENGINE, SOLVER, WORKER, assetOf, openEngine } from './support/engine.js';
import {
  WORKER_FATES,
  ageWorker,
  doomWorker,
  holdMove,
  scaleWorkerWaits,
  watchWorkers,
} from './support/inside.js';
import { eventually, expect, poll } from './support/wait.js';

const FAULTY = { expectErrors: true };
const BLOCK = { type: 'move', moves: '11223', level: 'club', seed: 1 };
const OPENING_HINT = { type: 'hint', moves: '-' };
const LONG_HINT = { type: 'hint', moves: '51434445', board: '8x7' };

/** Makes the worker give a download up four times as soon, and passes requests to `intercept`. */
function hurryDownloads(site, intercept) {
  scaleWorkerWaits(site, 1 / 4);
  site.intercept = intercept;
}

/** A worker on a bare page, which waits for the book however busy the machine is. */
async function openPatientEngine({ site, context }) {
  scaleWorkerWaits(site, 30);
  const page = await context.newPage();
  return { page, ...(await openEngine(page, site)) };
}

/** Waits for the reply to a request, and checks these of its members. */
async function answers(engine, request, members) {
  const { reply } = await engine.ask(request);
  expect(reply).toMatchObject(members);
  return reply;
}

const requestsFor = (site, name) => site.requests.filter((path) => name.test(path)).length;

for (const fate of WORKER_FATES) {
  browserTest(`a worker that ${fate} is replaced, and the game goes on`, FAULTY, async (visit) => {
    doomWorker(visit.site, fate);
    const game = await visit.open('play=club&side=red');
    await game.play('4');
    await game.hasDiscs(2);
    assert.equal(requestsFor(visit.site, WORKER), 2);
  });
}

browserTest(
  'an engine that cannot load is reported, and can be tried again',
  FAULTY,
  async (visit) => {
    visit.site.intercept = (path, response) => ENGINE.test(path) && response.writeHead(503).end();
    const game = await visit.open('play=club&side=red');
    await game.play('4');
    await game.shows('could not start');
    await game.hasDiscs(1);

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
    FAULTY,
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

browserTest('a slow download of the engine is not cut off', FAULTY, async ({ site, open }) => {
  async function trickle(response, bytes) {
    response.writeHead(200, { 'content-type': 'application/wasm' });
    // For twice as long as a stall may last.
    for (let sent = 0; sent < 60; sent++) {
      response.write(bytes.subarray(sent, sent + 1));
      // eslint-disable-next-line no-restricted-syntax -- The line is meant to be slow.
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

browserTest('a reply that comes after Undo is dropped', FAULTY, async ({ site, context, open }) => {
  const heldMove = holdMove(site);
  const workers = await watchWorkers(context);
  await context.clock.install();
  const game = await open('play=club&side=red');
  await game.play('4');
  const send = await heldMove(game.page);
  await game.button('Undo').click();
  await game.hasDiscs(0);
  await send();
  await poll(() => workers.replies(game.page)).toBe(1);
  // A reply waits for the last click to settle.
  await context.clock.runFor(2000);
  await game.hasDiscs(0);
});

browserTest('only the latest request is answered', FAULTY, async ({ site, context }) => {
  const engine = await openPatientEngine({ site, context });
  await engine.begin(LONG_HINT);
  await answers(engine, BLOCK, { column: 3 });
  await engine.begin(LONG_HINT);
  await engine.cancel();
  const refused = await engine.ask({ type: 'hint', moves: '1212121' });
  assert.equal(refused.reply, null);
  await answers(engine, LONG_HINT, { type: 'hint' });
  await poll(engine.answered).toEqual([2, 5]);
  assert.equal(requestsFor(site, WORKER), 1);
});

browserTest('with the book, the first move is proven', FAULTY, async ({ site, context }) => {
  const engine = await openPatientEngine({ site, context });
  await answers(engine, OPENING_HINT, { column: 3, outcome: 'win', score: 1 });
});

/** The worker's own downloads so far, without their hashes. */
const downloads = (site) =>
  site.requests.map((path) => /^assets\/(.*)-\w+\./.exec(path)?.[1]).filter(Boolean);

browserTest('a request downloads only what it needs', FAULTY, async ({ site, context }) => {
  const engine = await openPatientEngine({ site, context });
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
  await answers(engine, OPENING_HINT, { outcome: 'win' });
  assert.ok(!downloads(site).includes('networks-9x9'));
  await answers(engine, { type: 'hint', moves: '99887', board: '9x9' }, { type: 'hint' });
  assert.ok(downloads(site).includes('networks-9x9'));
  assert.deepEqual(downloads(site), [...new Set(downloads(site))]);
});

browserTest('a move is the same whenever the solver arrives', FAULTY, async ({ site, context }) => {
  const requests = ['casual', 'club', 'strong', 'master'].flatMap((level) =>
    ['7x6', '8x7'].flatMap((board) =>
      [1, 2].map((seed) => ({ type: 'move', moves: '4453', level, board, seed })),
    ),
  );
  const engine = await openPatientEngine({ site, context });
  async function columns() {
    const played = [];
    for (const request of requests) played.push((await engine.ask(request)).reply.column);
    return played;
  }
  const before = await columns();
  assert.ok(new Set(before).size > 1);
  assert.equal(requestsFor(site, SOLVER), 0);
  await engine.prefetch();
  const meanwhile = await columns();
  await engine.ask(OPENING_HINT);
  const after = await columns();
  assert.deepEqual([meanwhile, after], [before, before]);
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
  browserTest(`with a ${fault} book nothing is claimed`, FAULTY, async ({ site, context }) => {
    const book = assetOf(site, BOOK);
    site.intercept = (path, response) => {
      if (path === book) serve(response, readFileSync(`${site.folder}/${book}`));
      return path === book;
    };
    const engine = await openEngine(await context.newPage(), site);
    await answers(engine, BLOCK, { column: 3 });
    await answers(engine, { ...BLOCK, moves: '-', level: 'perfect' }, { type: 'move' });
    const reply = await answers(engine, OPENING_HINT, { outcome: null });
    assert.match(JSON.stringify(reply), /estimate/);
    assert.ok(requestsFor(site, BOOK) > 0);
  });
}

browserTest('a book that failed is fetched again later', FAULTY, async ({ site, context }) => {
  site.intercept = (path, response) => BOOK.test(path) && response.writeHead(503).end();
  const engine = await openPatientEngine({ site, context });
  await answers(engine, OPENING_HINT, { outcome: null });
  site.intercept = () => false;
  await ageWorker(engine.page, 60_000);
  await answers(engine, OPENING_HINT, { outcome: 'win' });
});

browserTest('the wide network holds up only its own board', FAULTY, async ({ site, open }) => {
  const held = [];
  site.intercept = (path, response) => path.includes('-9x9-') && held.push(response);
  const game = await open('play=club&side=red&board=9x9');
  await game.play('9');
  await poll(() => held.length).toBe(1);
  await game.follow('moves=445566');
  await game.shows(/^Best: column [37]/);

  site.intercept = (path, response) => path.includes('-9x9-') && response.writeHead(503).end();
  held[0].writeHead(503).end();
  await game.page.locator('#back').click();
  await game.shows('could not start');
  await game.hasDiscs(1);
  site.intercept = () => false;
  await game.button('Try again').click();
  await game.hasDiscs(2);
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
  browserTest(`a ${fault} network holds the move up, and no more`, FAULTY, async (visit) => {
    const mend = spoilFiles(visit.site, /networks-7x6/, serve);
    const game = await visit.open('play=club&side=red');
    await game.play('4');
    await game.shows('could not start');
    await game.hasDiscs(1);

    mend();
    await game.button('Try again').click();
    await game.hasDiscs(2);
    assert.equal(requestsFor(visit.site, WORKER), 1);
  });
}

browserTest('without the solver a game goes on, and hints come back', FAULTY, async (visit) => {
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

browserTest('a request that waits for a download can be replaced', FAULTY, async (visit) => {
  const { site, context } = visit;
  let release;
  site.intercept = (path, response) =>
    SOLVER.test(path) && (release = () => response.end(readFileSync(`${site.folder}/${path}`)));
  const engine = await openPatientEngine({ site, context });
  await engine.begin(OPENING_HINT);
  await poll(() => release).toBeDefined();
  await answers(engine, BLOCK, { column: 3 });
  const hint = answers(engine, OPENING_HINT, { outcome: 'win' });
  release();
  await hint;
  await poll(engine.answered).toEqual([2, 3]);
});
