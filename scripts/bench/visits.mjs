// What the page's benchmarks share: browsers on the sites being compared, and a table to print.

import { PHONE, launch } from '../../tests/browser/support/browser.js';
import { Game } from '../../tests/browser/support/game.js';
import { serveSite } from '../../tests/browser/support/site.js';
import { installProbes } from './probes.mjs';

export const SLOWDOWN = Number(process.env.FOUR_SLOWDOWN ?? 4);

/** @typedef {Awaited<ReturnType<typeof openVisit>>} Visit */

/**
 * A phone's tab with a new profile, which has not been anywhere yet.
 * @param {import('@playwright/test').Browser} browser
 * @param {string} folder the site
 */
async function openVisit(browser, folder) {
  const site = await serveSite(folder);
  const context = await browser.newContext({ ...PHONE, deviceScaleFactor: 2 });
  context.setDefaultTimeout(120_000);
  await context.addInitScript(installProbes);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  /**
   * A slowed tab keeps a core busy even at rest, so only the one being measured is slowed.
   * @template T
   * @param {() => Promise<T>} work
   */
  async function slowed(work) {
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const result = await work();
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    return result;
  }
  async function close() {
    await context.close();
    await site.close();
  }
  return { browser, site, page, game: new Game(page, site.url), devtools, slowed, close };
}

/**
 * @template T
 * @param {string[]} flags
 * @param {(visit: (folder: string) => Promise<Visit>) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function inBrowser(flags, work) {
  const browser = await launch(flags);
  /** @type {Visit[]} */
  const visits = [];
  try {
    return await work(async (folder) => {
      const visit = await openVisit(browser, folder);
      visits.push(visit);
      return visit;
    });
  } finally {
    await browser.close();
    for (const { site } of visits) await site.close();
  }
}

/**
 * Measures each subject in turn, over and over, so that a busy spell falls on all of them.
 * @template Subject, Result
 * @param {Subject[]} subjects
 * @param {number} rounds
 * @param {(subject: Subject, round: number) => Promise<Result>} measure
 * @returns {Promise<Result[][]>} by subject, then by round
 */
export async function inTurns(subjects, rounds, measure) {
  const results = subjects.map(() => /** @type {Result[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) {
      results[index].push(await measure(subject, round));
    }
  }
  return results;
}

/** @param {number[]} values @param {number} share */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/**
 * @param {string} what
 * @param {number[]} values one for each site. The verdict is on the first.
 * @param {string} unit
 * @param {number} [budget]
 */
export function print(what, values, unit, budget) {
  const verdict =
    budget === undefined ? '' : `${values[0] <= budget ? 'within' : 'OVER'} ${budget}`;
  const cells = values.map((value) => value.toFixed(1).padStart(9)).join('');
  console.log(`${what.padEnd(56)}${cells} ${unit.padEnd(4)}${verdict}`);
}
