// The main thread's work per frame in games against Master, with and without a clock, beside a blank page's.

import { writeFileSync } from 'node:fs';

import { probe } from './probes.mjs';
import { CATEGORIES, workPerFrame } from './trace.mjs';
import { inBrowser, inTurns, print, quantile } from './visits.mjs';

/** @import { Visit } from './visits.mjs' */
/** @typedef {{ visit: Visit, run: (round: number) => Promise<unknown> }} Subject */

const MOVES_IN_ROUND = 10;
const BLANK_FRAMES_IN_ROUND = 150;
/** Master's face reacts in both. The increment changes the clock's digits with every move. */
const GAMES = {
  'With no clock': 'play=master&side=red',
  'With a clock': 'play=master&side=red&clock=1800+2',
};

/**
 * What the browser itself costs: a blank page that only touches a canvas the size of the game's.
 * @param {Visit} visit
 * @param {Visit} game
 * @returns {Promise<Subject>}
 */
async function blankPage(visit, game) {
  const { page } = visit;
  const { width, height, cssWidth } = await game.page
    .locator('canvas')
    .first()
    .evaluate((/** @type {HTMLCanvasElement} */ canvas) => ({
      width: canvas.width,
      height: canvas.height,
      cssWidth: canvas.clientWidth,
    }));
  await page.setContent(`<meta name="viewport" content="width=device-width"><body style="margin:0">
    <canvas width="${width}" height="${height}" style="width:${cssWidth}px;display:block"></canvas>`);
  /** @param {HTMLCanvasElement} canvas @param {number} count */
  async function touch(canvas, count) {
    const webgl = canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
    for (let frame = -30; frame < count; frame++) {
      if (frame === 0) performance.mark('thinking');
      webgl?.clear(webgl.COLOR_BUFFER_BIT);
      canvas.getContext('2d')?.fillRect(frame, 0, 1, 1);
      await new Promise(requestAnimationFrame);
    }
  }
  return { visit, run: () => page.locator('canvas').evaluate(touch, BLANK_FRAMES_IN_ROUND) };
}

/**
 * @param {Visit} visit
 * @param {string} link
 * @returns {Promise<Subject>}
 */
async function gameAgainstMaster(visit, link) {
  const { game, page } = visit;
  await game.open(link);
  const targets = await Promise.all([1, 2, 3, 4, 5, 6, 7].map((n) => game.column(n).boundingBox()));

  /** @param {number} move */
  async function play(move) {
    if (/wins|You win|Draw/.test(await game.status())) await page.keyboard.press('n');
    await game.says(/Your move/);
    const board = await game.board();
    const free = [3, 2, 4, 1, 5, 0, 6].filter((column) => board[column].length < 6);
    const { x = 0, y = 0 } = targets[free[move % free.length]] ?? {};
    await probe(page, 'awaitTurn');
    await Promise.all([
      page.waitForEvent('console', (message) => message.text() === 'rested'),
      page.touchscreen.tap(x + 20, y + 100),
    ]);
  }

  /** @param {number} round */
  async function run(round) {
    for (let move = 0; move < MOVES_IN_ROUND; move++) await play(round * MOVES_IN_ROUND + move);
  }
  return { visit, run };
}

/** @param {Visit} visit */
async function idleWakeUps({ page }) {
  await page.waitForTimeout(3000);
  return probe(page, 'idleWakeUps');
}

/**
 * @param {string} kind of game
 * @param {ReturnType<typeof workPerFrame>[][]} played by site, then by round
 * @param {number} floor the blank page's p99
 */
function printWork(kind, played, floor) {
  for (const [stretch, title, budget] of /** @type {const} */ ([
    ['thinking', "from the player's tap to Master's reply", 8],
    ['whole', "with the tap and the reply, until Master's disc rests", undefined],
  ])) {
    const work = played.map((site) => site.flatMap((round) => round[stretch]));
    const at = (/** @type {number} */ share) => work.map((each) => quantile(each, share));
    const above = at(0.99).map((ms) => ms - floor);
    console.log(`${kind}, ${title}, ${work.map(({ length }) => length).join(' and ')} frames:`);
    print('  p99', at(0.99), 'ms');
    print("  p99, above the blank page's", above, 'ms', budget);
    print('  median', at(0.5), 'ms');
  }
}

/**
 * @param {string[]} folders
 * @param {string[]} flags
 * @param {{ rounds: number, trace?: string }} options `trace` gets the first site's last round
 */
export function frames(folders, flags, { rounds, trace }) {
  return inBrowser(flags, async (openVisit) => {
    const games = [];
    for (const link of Object.values(GAMES)) {
      for (const folder of folders)
        games.push(await gameAgainstMaster(await openVisit(folder), link));
    }
    const subjects = [await blankPage(await openVisit(folders[0]), games[0].visit), ...games];

    const [blank, ...played] = await inTurns(subjects, rounds, async ({ visit, run }, round) => {
      await visit.browser.startTracing(visit.page, { categories: CATEGORIES });
      await visit.slowed(() => run(round));
      const recorded = await visit.browser.stopTracing();
      if (trace && visit === subjects[1].visit) writeFileSync(trace, recorded);
      return workPerFrame(recorded);
    });

    const floor = blank.flatMap(({ thinking }) => thinking);
    print('Main-thread work per frame on a blank page, p99', [quantile(floor, 0.99)], 'ms');
    print('  median', [quantile(floor, 0.5)], 'ms');
    for (const kind of Object.keys(GAMES)) {
      printWork(kind, played.splice(0, folders.length), quantile(floor, 0.99));
    }

    const untimed = games.slice(0, folders.length);
    const slowest = await Promise.all(games.map(({ visit }) => probe(visit.page, 'slowestTap')));
    const taps = untimed.map((_, site) => Math.max(slowest[site], slowest[site + folders.length]));
    print(`Frames until a tap is drawn, most of ${2 * rounds * MOVES_IN_ROUND}`, taps, '', 1);
    const wakeUps = await Promise.all(untimed.map(({ visit }) => idleWakeUps(visit)));
    print('Frames and timers in 5 s of idling', wakeUps, '', 0);
  });
}
