// What a long history costs the main thread. docs/saved-data.md gives the method.

import { parseArgs } from 'node:util';

import { replaceSaves } from '../../tests/browser/support/database.js';
import { importFile } from '../../tests/browser/support/files.js';
import { exportOf, filesOf, household } from '../../tests/browser/support/household.js';
import { SITE } from '../../tests/browser/support/site.js';
import { inBrowser, print } from './visits.mjs';

const USAGE = `Usage: node scripts/bench/history.mjs [mixed] [results]

  --beside FOLDER  measures another site too, and prints it in a second column
  --sizes N,N      numbers of facts; 2000,20000,190000 unless given
  --import         brings them through Import, and not as stored files`;

const MIXES = /** @type {const} */ (['mixed', 'results']);

/**
 * @param {import('./visits.mjs').Visit} visit
 * @param {ReturnType<typeof household>} facts
 * @param {boolean} imported
 */
async function settleIn({ game }, facts, imported) {
  await game.open();
  if (imported) {
    await game.menu('Your data');
    await importFile(game, exportOf(facts));
    await game.dialog('Import this file?').getByRole('button', { name: 'Import' }).click();
    await game.page.getByText('has been imported').waitFor();
    await game.page.goto(new URL('manifest.webmanifest', game.url).href);
  } else {
    await replaceSaves(game, filesOf(facts));
  }
}

/**
 * The main thread's CPU time for each step of a visit, in milliseconds.
 * @param {import('./visits.mjs').Visit} visit
 */
async function measure({ game, page, devtools }) {
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function used() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN);
  }
  /** Until nothing is moving, and the page has next to nothing to do. */
  async function rest() {
    for (let before = -Infinity; ; await page.waitForTimeout(400)) {
      const now = await used();
      if (now - before < 5 && !(await page.evaluate('fourIsSaving()'))) return;
      before = now;
    }
  }
  /** @type {Record<string, number>} */
  const costs = {};
  /**
   * @param {string} name
   * @param {() => Promise<unknown>} work
   */
  async function step(name, work) {
    const before = await used();
    await work();
    costs[name] = (await used()) - before;
  }
  /** @param {string} item */
  async function openList(item, name = item) {
    await game.button('Menu').click();
    await game.settled();
    await step(name, async () => {
      await page.locator(`#menu-dialog [data-open=${item.toLowerCase()}]`).dispatchEvent('click');
      await page.locator('dialog[open] :is(#records-rating, #puzzles-list) h3').first().waitFor();
      await game.settled();
    });
    await page.keyboard.press('Escape');
    await rest();
  }

  await step('Start-up, until a move can be played', async () => {
    await page.goto(`${game.url}#play=two`);
    await game.ready();
  });
  await step('The first move, at once', () => game.play('1'));
  await step('Afterwards, until at rest', rest);
  await step('A move, and its save', () => game.play('2').then(rest));
  await game.play('1212');
  await rest();
  await step("A game's end", () => game.play('1'));
  await step('Its save', rest);
  await openList('Records', 'Opening Records');
  await openList('Puzzles', 'Opening the puzzle list');
  return costs;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    beside: { type: 'string' },
    sizes: { type: 'string', default: '2000,20000,190000' },
    import: { type: 'boolean', default: false },
    help: { type: 'boolean' },
  },
});
const mixes = MIXES.filter((mix) => positionals.length === 0 || positionals.includes(mix));
const sizes = values.sizes.split(',').map(Number);
if (values.help || mixes.length < positionals.length || !sizes.every((size) => size >= 100)) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

await inBrowser(['--disable-3d-apis'], async (open) => {
  for (const mix of mixes) {
    for (const size of sizes) {
      const facts = household(size, mix);
      /** @type {Record<string, number>[]} */
      const costs = [];
      for (const folder of values.beside ? [SITE, values.beside] : [SITE]) {
        const visit = await open(folder);
        await visit.page.emulateMedia({ reducedMotion: 'reduce' });
        await settleIn(visit, facts, values.import);
        costs.push(await measure(visit));
        await visit.page.close();
      }
      console.log(`${size} facts, ${mix}:`);
      for (const name of Object.keys(costs[0])) {
        print(
          name,
          costs.map((each) => each[name]),
          'ms',
        );
      }
    }
  }
});
