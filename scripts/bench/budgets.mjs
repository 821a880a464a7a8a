// Usage: node scripts/bench/budgets.mjs [download] [speed]
//
// Prints the page's budgets beside what build/site/ measures. docs/budgets.md gives the methods.

import { readFileSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';

import { PHONE, launch } from '../../tests/browser/support/browser.js';
import { Game } from '../../tests/browser/support/game.js';
import { SITE, serveSite } from '../../tests/browser/support/site.js';
import { installProbes, probe } from './probes.mjs';

/** @import { Browser, BrowserContext } from 'playwright-core' */
/** @import { Site } from '../../tests/browser/support/site.js' */

const SLOWDOWN = 4;
const VISITS = 9;
const MOVES = 40;

/** @param {number[]} values @param {number} share */
function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** @param {string} what @param {number} value @param {string} unit @param {number} [budget] */
function print(what, value, unit, budget) {
  const verdict = budget === undefined ? '' : `${value <= budget ? 'within' : 'OVER'} ${budget}`;
  console.log(`${what.padEnd(58)}${value.toFixed(1).padStart(8)} ${unit.padEnd(7)}${verdict}`);
}

/** @param {Iterable<string>} paths within the site */
function gzippedKilobytes(paths) {
  const sizes = [...paths].map((path) => gzipSync(readFileSync(join(SITE, path))).length);
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

/** @param {BrowserContext} context @param {Site} site */
async function openTab(context, site, slowdown = 1) {
  const game = new Game(await context.newPage(), site.url);
  const devtools = await context.newCDPSession(game.page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return { game, devtools };
}

/** @param {BrowserContext} context @param {Site} site */
async function download(context, site) {
  const { game } = await openTab(context, site);
  /** @type {Map<string, number>} */
  const askedAt = new Map();
  site.intercept = (path) => void askedAt.set(path, askedAt.get(path) ?? Date.now());
  await game.open();
  await game.says(/Your move/);
  const readyAt = await probe(game.page, 'readyAt');
  const needed = [...askedAt].filter(([, time]) => time < readyAt).map(([p]) => p || 'index.html');
  print('First visit, until the computer has opened', gzippedKilobytes(needed), 'KB', 450);

  const files = readdirSync(SITE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(SITE, join(entry.parentPath, entry.name)));
  print('Everything', gzippedKilobytes(files), 'KB', 900);
}

/** @param {BrowserContext} context @param {Site} site */
async function repeatVisits(context, site) {
  const { game } = await openTab(context, site, SLOWDOWN);
  await game.open();
  await game.cached();
  await game.says(/Your move/);
  const times = [];
  for (let visit = 0; visit < VISITS; visit++) {
    await game.saved();
    await game.page.goto('about:blank');
    await game.page.goto(site.url);
    times.push(await probe(game.page, 'playableAfter'));
  }
  print(`Playable on a repeat visit, median of ${VISITS}`, quantile(times, 0.5), 'ms', 1000);
  print('  slowest', quantile(times, 1), 'ms');
  await game.page.close();
}

/**
 * The main thread's CPU time from each frame to the next, while the computer was thinking.
 * @param {Buffer} trace
 */
function workPerFrame(trace) {
  /** @type {{ name: string, pid: number, tid: number, ts: number, tdur?: number }[]} */
  const events = JSON.parse(trace.toString()).traceEvents;
  const main = events.find(({ name }) => name === 'thinking');
  const own = events.filter(({ pid, tid }) => pid === main?.pid && tid === main.tid);
  /** @type {number[][]} */
  const turns = [];
  let thinking = false;
  for (const { name, tdur = 0 } of own.sort((a, b) => a.ts - b.ts)) {
    const frames = turns.at(-1) ?? [];
    if (name === 'thinking') turns.push([]);
    if (name === 'thinking' || name === 'replied') thinking = name === 'thinking';
    if (thinking && name === 'RunTask') frames.push(tdur / 1000);
    if (thinking && name === 'FireAnimationFrame') frames.push(NaN);
  }
  return turns.flatMap(splitAtFrames);
}

/** @param {number[]} tasks durations, with NaN just after each task that drew a frame */
function splitAtFrames(tasks) {
  const frames = [];
  let work = 0;
  for (const task of tasks) {
    if (!Number.isNaN(task)) {
      work += task;
    } else if (work > 0) {
      frames.push(work);
      work = 0;
    }
  }
  return frames;
}

/** @param {Browser} browser @param {BrowserContext} context @param {Site} site */
async function play(browser, context, site) {
  const { game, devtools } = await openTab(context, site, SLOWDOWN);
  const { page } = game;
  await game.open('play=master&side=red');
  const targets = await Promise.all([1, 2, 3, 4, 5, 6, 7].map((n) => game.column(n).boundingBox()));

  const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
  await browser.startTracing(page, { categories: [...categories, 'blink.user_timing'] });
  for (let move = 0; move < MOVES; move++) {
    if (/wins|You win|Draw/.test(await game.status())) await page.keyboard.press('n');
    const board = await game.board();
    const free = [3, 2, 4, 1, 5, 0, 6].filter((column) => board[column].length < 6);
    const { x = 0, y = 0 } = targets[free[move % free.length]] ?? {};
    await page.touchscreen.tap(x + 20, y + 100);
    await probe(page, 'nextReply');
    await page.waitForTimeout(600);
  }
  const frames = workPerFrame(await browser.stopTracing());
  print(`Frames until a tap is drawn, most of ${MOVES}`, await probe(page, 'slowestTap'), '', 1);
  print(
    `Main-thread work while Master thinks, p99 of ${frames.length} frames`,
    quantile(frames, 0.99),
    'ms',
    8,
  );
  print('  median', quantile(frames, 0.5), 'ms');

  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await page.waitForTimeout(3000);
  print('Frames and timers in 5 s of idling', await probe(page, 'idleWakeUps'), '', 0);
  await page.close();
}

/** @param {BrowserContext} context @param {Site} site */
async function memory(context, site) {
  // The browser reports memory only to a page that is isolated from other origins.
  site.intercept = (_, response) => {
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
  };
  const { game } = await openTab(context, site);
  // Long reviews of hard games fill the search's tables.
  for (const link of ['131131311365222666722424776673737445544555', '4545364563721181&board=8x7']) {
    await game.open(`moves=${link}`);
    await game.page.waitForTimeout(10_000);
  }
  print('Page and worker, after two reviews', (await probe(game.page, 'memory')) / 1e6, 'MB', 128);
}

const parts = process.argv.length > 2 ? process.argv.slice(2) : ['download', 'speed'];
const browser = await launch(['--enable-blink-features=ForceEagerMeasureMemory']);

/** @param {(context: BrowserContext, site: Site) => Promise<void>} measure */
async function onFreshProfile(measure) {
  const site = await serveSite();
  const context = await browser.newContext({ ...PHONE, deviceScaleFactor: 2 });
  context.setDefaultTimeout(120_000);
  await context.addInitScript(installProbes);
  await measure(context, site);
  await context.close();
  await site.close();
}

if (parts.includes('download')) await onFreshProfile(download);
if (parts.includes('speed')) {
  console.log(`With the CPU slowed ${SLOWDOWN} times:`);
  await onFreshProfile(repeatVisits);
  await onFreshProfile((context, site) => play(browser, context, site));
  await onFreshProfile(memory);
}
await browser.close();
