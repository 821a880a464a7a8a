// Prints the page's budgets beside what build/site/ measures. docs/budgets.md gives the methods.

import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

import { SITE } from '../../tests/browser/support/site.js';
import { frames } from './frames.mjs';
import { downloads, firstVisits, repeatVisits } from './loading.mjs';
import { SLOWDOWN, inBrowser, print } from './visits.mjs';

const USAGE = `Usage: node scripts/bench/budgets.mjs [download] [first] [repeat] [frames] [memory]

  speed            stands for first, repeat and frames
  --beside FOLDER  measures another site in turns with this one, and prints it in a second column
  --only RENDERER  webgl or software
  --rounds N       of ten moves each, for frames; 4 unless given
  --trace FILE     keeps the last of those rounds, for the browser's Performance panel`;

const PARTS = ['download', 'first', 'repeat', 'frames', 'memory'];
const RENDERERS = { WebGL: [], Software: ['--disable-3d-apis'] };

/** @param {import('./visits.mjs').Visit} visit */
async function memory({ game, browser }) {
  // Long reviews of hard games fill the search's tables.
  for (const link of ['131131311365222666722424776673737445544555', '4545364563721181&board=8x7']) {
    await game.open(`moves=${link}`);
    await game.page.waitForTimeout(10_000);
  }
  // The browser's own figures leave out WebAssembly's memory, so this asks Linux.
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const sizes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) =>
      readFileSync(`/proc/${id}/status`, 'utf8').matchAll(/Rss(?:Anon|Shmem):\s*(\d+)/g),
    )
    .map((lines) => [...lines].reduce((sum, [, kibibytes]) => sum + Number(kibibytes) * 1024, 0));
  return Math.max(...sizes) / 1e6;
}

const text = /** @type {const} */ ({ type: 'string' });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { beside: text, only: text, rounds: text, trace: text, help: { type: 'boolean' } },
});
const parts = (positionals.length > 0 ? positionals : PARTS).flatMap((part) =>
  part === 'speed' ? ['first', 'repeat', 'frames'] : [part],
);
const renderers = Object.entries(RENDERERS).filter(
  ([name]) => !values.only || name.toLowerCase() === values.only,
);
const rounds = Number(values.rounds ?? 4);
const understood =
  parts.every((part) => PARTS.includes(part)) && renderers.length > 0 && rounds >= 1;
if (values.help || !understood) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

const folders = values.beside ? [SITE, values.beside] : [SITE];
if (parts.includes('download')) await downloads(folders);
for (const [renderer, flags] of parts.some((part) => /first|repeat|frames/.test(part))
  ? renderers
  : []) {
  console.log(`${renderer}, with the CPU slowed ${SLOWDOWN} times:`);
  if (parts.includes('first')) await firstVisits(folders, flags);
  if (parts.includes('repeat')) await repeatVisits(folders, flags);
  if (parts.includes('frames')) await frames(folders, flags, { rounds, trace: values.trace });
}
if (parts.includes('memory')) {
  const sizes = [];
  for (const folder of folders) {
    sizes.push(await inBrowser([], async (visit) => memory(await visit(folder))));
  }
  print("The tab's process, after two reviews", sizes, 'MB', 128);
}
