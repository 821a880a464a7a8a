// Usage: node scripts/bench/worker.mjs [--games N] [--hints]
//
// Times the built site's search worker in Chromium, from the page's request to its reply.
// It takes under 4 minutes. Every count grows with --games, and --hints times nothing but hints.

import { createHash } from 'node:crypto';
import { parseArgs } from 'node:util';
import { setTimeout as sleep } from 'node:timers/promises';

import { launch } from '../../tests/browser/support/browser.js';
import { BOOK, assetOf, openEngine } from '../../tests/browser/support/engine.js';
import { serveSite } from '../../tests/browser/support/site.js';

const OPPONENTS = ['rookie', 'casual', 'club', 'strong', 'master'];
const OPENING_DISCS = 8;
const INTERRUPTIONS = 40;
const BIG_HINT_DISCS = [8, 10, 12];

const { values } = parseArgs({
  options: { games: { type: 'string', default: '100' }, hints: { type: 'boolean' } },
});
const gameCount = Number(values.games);
if (!Number.isInteger(gameCount) || gameCount < 1) {
  console.error(`--games takes a whole number from 1, not "${values.games}".`);
  process.exit(2);
}

const site = await serveSite();
const browser = await launch();

/** @typedef {(request: object) => Promise<{ reply: Record<string, any>, ms: number }>} Ask */

/**
 * Runs `work` on a new worker that has loaded its book and searched nothing.
 * @template T
 * @param {(ask: Ask, engine: Awaited<ReturnType<typeof openEngine>>) => Promise<T>} work
 */
async function withWorker(work) {
  const page = await browser.newPage();
  const engine = await openEngine(page, site);
  /** @type {Ask} */
  const ask = async (request) => {
    const { reply, ms } = await engine.ask(request);
    if (!reply) throw new Error(`The worker failed on ${JSON.stringify(request)}`);
    return { reply, ms };
  };
  await ask({ type: 'hint', moves: '112233' });
  const result = await work(ask, engine);
  await page.close();
  return result;
}

/**
 * @param {string} title
 * @param {number[]} times
 * @param {string} note
 */
function report(title, times, note = '') {
  const sorted = times.toSorted((first, second) => first - second);
  const cells = [0.5, 0.95, 0.99, 1].map((share) =>
    sorted[Math.ceil(share * sorted.length) - 1].toFixed(1),
  );
  printRow(title, [String(times.length), ...cells], note);
}

/** @param {string} title @param {string[]} cells @param {string} note */
function printRow(title, cells, note = '') {
  console.log(`${title.padEnd(28)}${cells.map((cell) => cell.padStart(9)).join('')}  ${note}`);
}

/**
 * Plays `level` against each opponent in turn, with each colour.
 * @param {string} level
 * @param {string} board
 * @param {number} count
 * @param {'red' | 'gold'} [colour] the only one that it plays
 */
async function playGames(level, board, count, colour) {
  const cells = Number(board[0]) * Number(board[2]);
  /** @type {number[]} */
  const times = [];
  /** @type {string[]} */
  const games = [];
  let guesses = 0;
  await withWorker(async (ask) => {
    for (let seed = 0; seed < count; seed++) {
      const side = colour ? Number(colour === 'gold') : seed % 2;
      let moves = '';
      for (let over = false; !over;) {
        const own = moves.length % 2 === side;
        const player = own ? level : OPPONENTS[seed % OPPONENTS.length];
        const { reply, ms } = await ask({ type: 'move', moves, board, level: player, seed });
        if (own) times.push(ms);
        if (reply.guessed) guesses += 1;
        moves += reply.column + 1;
        over = moves.length === cells || endsInFour(moves);
      }
      games.push(moves);
    }
  });
  const title = `${level} reply, ${board}${colour ? `, ${colour}` : ''}`;
  if (!values.hints) report(title, times, level === 'perfect' ? `${guesses} guessed` : '');
  return games;
}

/**
 * @param {string} moves
 * @param {number} side 0 or 1: whose the last disc is taken to be
 */
function endsInFour(moves, side = (moves.length - 1) % 2) {
  /** @type {number[][]} */
  const columns = [];
  [...moves].forEach((column, index) => (columns[Number(column)] ??= []).push(index % 2));
  const x = Number(moves.at(-1));
  const y = columns[x].length - 1;
  columns[x][y] = side;
  const steps = [-3, -2, -1, 0, 1, 2, 3];
  return [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ].some(([across, up]) =>
    steps
      .map((step) => Number(columns[x + step * across]?.[y + step * up] === columns[x][y]))
      .join('')
      .includes('1111'),
  );
}

/** @param {string[]} games */
async function timeHints(games) {
  const positions = games.flatMap((game) => [...game].map((_, discs) => game.slice(0, discs)));
  /** @type {number[]} */
  const times = [];
  /** @type {string[]} */
  const reasons = [];
  let unproven = 0;
  await withWorker(async (ask) => {
    // Fullest boards first, so that no hint finds its answer left in the table by an earlier one.
    for (const moves of positions.toSorted((first, second) => second.length - first.length)) {
      const { reply, ms } = await ask({ type: 'hint', moves });
      times.push(ms);
      if (reply.score === null) unproven += 1;
      if (moves.length >= OPENING_DISCS) reasons.push(reply.reason);
    }
  });
  report('hint, 7x6', times);
  const share = (/** @type {string[]} */ ...ids) =>
    `${((100 * reasons.filter((id) => ids.includes(id)).length) / reasons.length).toFixed(1)}%`;
  return (
    `${unproven} hints were unproven. From ${OPENING_DISCS} discs on, ${share('best', 'estimate')} ` +
    `had only a generic reason, and ${share('holds-longest')} only that they hold out longest.`
  );
}

/**
 * As `four match`'s careful player on the big board: it wins, or else blocks, or else plays at
 * random, each column twice as often as the next one out.
 * @param {string} moves
 * @param {number} seed
 */
function carefulColumn(moves, seed) {
  const open = [1, 2, 3, 4, 5, 6, 7, 8].filter((column) => moves.split(`${column}`).length <= 7);
  const urgent = [moves.length % 2, 1 - (moves.length % 2)].flatMap((side) =>
    open.filter((column) => endsInFour(moves + column, side)),
  );
  const tickets = open.flatMap((column) =>
    Array(2 ** Math.min(column - 1, 8 - column)).fill(column),
  );
  const lot = createHash('sha256').update(`${seed} ${moves}`).digest().readUInt32LE();
  return urgent[0] ?? tickets[lot % tickets.length];
}

/**
 * Asks for a hint in `count` different unfinished games of the careful player against Strong, who
 * take turns to begin.
 * @param {number} discs
 * @param {number} count
 */
async function timeBigHints(discs, count) {
  const board = '8x7';
  /** @type {number[]} */
  const times = [];
  let proven = 0;
  await withWorker(async (ask) => {
    const positions = new Set();
    for (let seed = 0; positions.size < count; seed++) {
      let moves = '';
      do {
        moves +=
          (moves.length + seed) % 2 === 0
            ? carefulColumn(moves, seed)
            : (await ask({ type: 'move', moves, board, level: 'strong', seed })).reply.column + 1;
      } while (moves.length < discs && !endsInFour(moves));
      if (!endsInFour(moves)) positions.add(moves);
    }
    for (const moves of positions) {
      const { reply, ms } = await ask({ type: 'hint', moves, board });
      times.push(ms);
      if (reply.outcome !== null) proven += 1;
    }
  });
  const share = ((100 * proven) / count).toFixed(0);
  report(`hint, 8x7, ${discs} discs`, times, `${share}% proven`);
}

/** @param {string[]} games */
async function timeReviews(games) {
  const graded = [];
  const valued = [];
  for (const game of games) {
    const [grades, columnValues] = await withWorker(async (ask) => {
      const pass = async (/** @type {boolean} */ everyColumn) => {
        let total = 0;
        for (let discs = game.length - 1; discs >= 0; discs--) {
          const played = everyColumn ? null : Number(game[discs]) - 1;
          const moves = game.slice(0, discs);
          total += (await ask({ type: 'assess', moves, played, everyColumn })).ms;
        }
        return total;
      };
      return [await pass(false), await pass(true)];
    });
    graded.push(grades);
    valued.push(grades + columnValues);
  }
  report('review, 7x6', graded);
  report('  and all column values', valued);
}

async function timeInterruptions() {
  const known = { low: -56, high: 56 };
  /** @type {number[]} */
  const times = [];
  await withWorker(async (ask, engine) => {
    for (let round = 0; round < INTERRUPTIONS; round++) {
      // Far too hard to finish, so the search is always under way.
      await engine.begin({ type: 'prove', moves: '4545', board: '8x7', known, round: 9 });
      await sleep(20 + 7 * round);
      times.push((await ask({ type: 'move', moves: '4', level: 'rookie', seed: round })).ms);
    }
  });
  report('interruption', times);
}

try {
  console.log(`Chromium ${browser.version()}, ${assetOf(site, BOOK) ? 'with' : 'NO'} book`);
  printRow('milliseconds', ['count', 'median', 'p95', 'p99', 'max']);
  const percent = (/** @type {number} */ share) => Math.ceil((gameCount * share) / 100);
  const master = await playGames('master', '7x6', gameCount);
  const perfect = await playGames('perfect', '7x6', gameCount);
  const hintNote = await timeHints([...master, ...perfect]);
  for (const discs of BIG_HINT_DISCS) await timeBigHints(discs, percent(40));
  if (!values.hints) {
    await playGames('master', '8x7', percent(10));
    await playGames('master', '9x9', percent(10));
    await playGames('perfect', '8x7', percent(5), 'red');
    await playGames('perfect', '8x7', percent(5), 'gold');
    await timeReviews([...master.slice(0, percent(5)), ...perfect.slice(0, percent(5))]);
    await timeInterruptions();
  }
  console.log(hintNote);
} finally {
  await browser.close();
  await site.close();
}
