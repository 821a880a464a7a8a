// How much a visit downloads, and how long it takes until the game can be played.

import { readFileSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';

import { PNG } from 'pngjs';

import { translations } from '../lib/catalogue.mjs';
import { ON_DEMAND } from '../lib/on-demand.mjs';
import { probe } from './probes.mjs';
import { gzipped, slowDown } from './slow-host.mjs';
import { inBrowser, inTurns, print, quantile } from './visits.mjs';

/** @import { Visit } from './visits.mjs' */

/** In KB. tests/browser/loading.test.js holds the site to them. */
export const BUDGETS = { firstMove: 350, offline: 1000 };

const FIRST_VISITS = 5;
const REPEAT_VISITS = 15;

/** @param {string} folder @param {string[]} paths */
function kilobytes(folder, paths) {
  return paths.reduce((sum, path) => sum + gzipped(join(folder, path)).length, 0) / 1000;
}

/** @param {Visit} visit */
async function beforeFirstMove({ game, site }) {
  /** @type {Map<string, number>} */
  const askedAt = new Map();
  site.intercept = (path) => void askedAt.set(path, askedAt.get(path) ?? Date.now());
  await game.open();
  await game.says(/Your move/);
  const readyAt = await probe(game.page, 'readyAt');
  const needed = [...askedAt].filter(([, time]) => time < readyAt).map(([p]) => p || 'index.html');
  return kilobytes(site.folder, needed);
}

/**
 * What is kept for offline play, in English and with the largest translation; then the weights of each
 * board that comes on demand.
 * @param {string} folder
 */
export function offline(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
  /** @param {(file: string) => boolean} test */
  const sizeOf = (test) => kilobytes(folder, files.filter(test));
  // The service worker holds the page, and the list of what it caches, each with its hash.
  const script = readFileSync(join(folder, 'sw.js'), 'utf8');
  const release = sizeOf(
    (file) => ['index.html', 'sw.js'].includes(file) || script.includes(`url:"${file}",revision:`),
  );
  const languages = ['en', ...translations()].map((code) => {
    // It also lists what each language needs, the parts of the font included.
    const needs = new RegExp(`[{,]"?${code}"?:{name:[^}]*`).exec(script)?.[0];
    if (!needs && code !== 'en') throw new Error(`sw.js does not list the language ${code}`);
    return sizeOf((file) => needs?.includes(`"${file}"`) || file.startsWith(`manifest.${code}.`));
  });
  const boards = ON_DEMAND.map((board) => sizeOf((file) => file.includes(`-${board}-`)));
  return [release + languages[0], release + Math.max(...languages), ...boards];
}

/** @param {string[]} folders */
export async function untilFirstMove(folders) {
  const sizes = await inBrowser([], (visit) =>
    inTurns(folders, 1, async (folder) => beforeFirstMove(await visit(folder))),
  );
  return sizes.flat();
}

/** @param {string[]} folders */
export async function downloads(folders) {
  const first = await untilFirstMove(folders);
  print('First visit, until the computer has opened', first, 'KB', BUDGETS.firstMove);
  const sizes = folders.map(offline);
  const figure = (/** @type {number} */ index) => sizes.map((each) => each[index]);
  print('Everything offline, in English', figure(0), 'KB');
  print('Everything offline, in the largest language', figure(1), 'KB', BUDGETS.offline);
  ON_DEMAND.forEach((board, index) => print(`${board}, when wanted`, figure(2 + index), 'KB'));
}

/** @param {string} picture a PNG in base64, of which the board's blue should be over a tenth */
function showsBoard(picture) {
  const { data } = PNG.sync.read(Buffer.from(picture, 'base64'));
  let blue = 0;
  for (let at = 0; at < data.length; at += 4) blue += Number(data[at + 2] - data[at] > 120);
  return blue > data.length / 4 / 10;
}

/** @param {Visit} visit gives the times until a board is on screen and until a disc is drawn */
async function firstVisit({ site, page, devtools, slowed, close }) {
  slowDown(site);
  /** @type {{ data: string, metadata: { timestamp?: number } }[]} */
  const pictures = [];
  devtools.on('Page.screencastFrame', (picture) => {
    pictures.push(picture);
    devtools.send('Page.screencastFrameAck', { sessionId: picture.sessionId }).catch(() => {});
  });
  await devtools.send('Page.startScreencast', { format: 'png', maxWidth: 45, maxHeight: 80 });
  const disc = await slowed(async () => {
    await page.goto(site.url, { waitUntil: 'commit' });
    return probe(page, 'firstDiscAfter');
  });
  const origin = await page.evaluate(() => performance.timeOrigin);
  while (!pictures.some(({ data }) => showsBoard(data))) await page.waitForTimeout(100);
  const shown = pictures.find(({ data }) => showsBoard(data))?.metadata.timestamp ?? NaN;
  await close();
  return { board: shown * 1000 - origin, disc };
}

/** @param {string[]} folders @param {string[]} flags */
export async function firstVisits(folders, flags) {
  /** @type {{ board: number, disc: number }[][]} */
  const times = await inBrowser(flags, (visit) =>
    inTurns(folders, FIRST_VISITS, async (folder) => firstVisit(await visit(folder))),
  );
  /** @param {'board' | 'disc'} what */
  const medians = (what) =>
    times.map((visits) =>
      quantile(
        visits.map((each) => each[what]),
        0.5,
      ),
    );
  print(
    `First visit on a slow line, median of ${FIRST_VISITS}: a board`,
    medians('board'),
    'ms',
    1000,
  );
  print('  the first disc', medians('disc'), 'ms', 3000);
}

/** @param {Visit} visit */
async function repeatVisit({ game, page, site, slowed }, round = 0) {
  if (round === 0) {
    await game.open();
    await game.cached();
    await game.says(/Your move/);
    await game.saved();
    await page.goto('about:blank');
  }
  const time = await slowed(async () => {
    await page.goto(site.url);
    return probe(page, 'playableAfter');
  });
  await game.saved();
  await page.goto('about:blank');
  return time;
}

/** @param {string[]} folders @param {string[]} flags */
export async function repeatVisits(folders, flags) {
  /** @type {number[][]} */
  const times = await inBrowser(flags, async (visit) =>
    inTurns(await Promise.all(folders.map((each) => visit(each))), REPEAT_VISITS, repeatVisit),
  );
  const at = (/** @type {number} */ share) => times.map((each) => quantile(each, share));
  print(`Playable on a repeat visit, median of ${REPEAT_VISITS}`, at(0.5), 'ms', 1000);
  print('  slowest', at(1), 'ms');
}
