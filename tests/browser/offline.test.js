// Installing, playing offline, and updating.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';

import { PNG } from 'pngjs';

import { browserTest } from './support/browser.js';
import { eventually } from './support/game.js';
import { ROOT, SITE } from './support/site.js';

const INSTALLABLE = { serviceWorkers: 'allow' };

const scratch = mkdtempSync(join(tmpdir(), 'four-release-'));
const nextRelease = join(scratch, 'site');

/** A second release through the real bundler, from modules that differ by a custom section. */
before(() => {
  for (const file of ['page.js', 'page.wasm', 'engine.js', 'engine.wasm']) {
    cpSync(join(ROOT, 'build/wasm', file), join(scratch, file));
    if (file.endsWith('.wasm')) appendFileSync(join(scratch, file), Buffer.from([0, 2, 1, 0x32]));
  }
  const bundler = join(ROOT, 'scripts/lib/bundle.mjs');
  execFileSync(process.execPath, [bundler, scratch, nextRelease, join(ROOT, 'build/licences')]);
});
after(() => rmSync(scratch, { recursive: true }));

/** Checks that everything the page has loaded belongs to the release in `folder`. */
async function assertRuns(game, folder) {
  const loaded = await game.page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name.split('/assets/')[1]),
  );
  const files = readdirSync(join(folder, 'assets'));
  assert.ok(loaded.some((name) => name?.endsWith('.wasm')));
  assert.deepEqual(
    loaded.filter((name) => name && !files.includes(name)),
    [],
  );
}

/** Resolves to the state in which the new service worker ends up. */
function checkForUpdate(game) {
  return game.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  });
}

browserTest('the manifest and icons are complete', INSTALLABLE, async ({ context, open }) => {
  const game = await open();
  await game.cached();
  const devtools = await context.newCDPSession(game.page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  const manifest = JSON.parse(data);
  assert.equal(manifest.display, 'standalone');
  assert.deepEqual(
    manifest.icons.map(({ sizes, purpose }) => `${sizes} ${purpose}`),
    ['192x192 any', '512x512 any', '512x512 maskable'],
  );

  const apple = await game.page.locator('[rel=apple-touch-icon]').getAttribute('href');
  for (const { src, sizes, purpose } of [...manifest.icons, { src: apple, sizes: '180x180' }]) {
    const { width, height, data: pixels } = PNG.sync.read(readFileSync(join(SITE, src)));
    assert.equal(`${width}x${height}`, sizes);
    if (purpose !== 'any') assert.equal(pixels[3], 255, `${src} has a clear corner`);
  }
});

browserTest('Install is offered when the browser allows it', {}, async ({ open }) => {
  const game = await open();
  await game.button('Menu').tap();
  assert.equal(await game.button('Install').count(), 0);
  await game.page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await game.button('Install').tap();
  assert.equal(await game.page.evaluate('prompted'), true);
});

browserTest('on iOS, Install explains the steps', {}, async ({ context, open }) => {
  await context.addInitScript(() => (navigator.standalone = false));
  const game = await open();
  await game.menu('Install');
  await game.shows('Add to Home Screen');
});

browserTest('after one visit everything works offline', INSTALLABLE, async ({ site, open }) => {
  const first = await open();
  await first.cached();
  site.offline = true;
  await first.page.close();

  const game = await open('play=perfect');
  await game.says(/Move 1: Red plays column 4/);
  await game.button('Hint').tap();
  await game.says(/^Hint/);
  await game.menu('Puzzles');
  await game.shows('Daily');
  await game.closeDialog();
  await game.menu('About');
  await game.shows('FreeType');
  await game.page.goto(`${site.url}index.html?from=home`);
  await game.hasDiscs(1);
});

browserTest('an update waits for one tap, and keeps the game', INSTALLABLE, async (visit) => {
  const other = await visit.open('play=two');
  await other.cached();
  const game = await visit.open();
  await game.play('44');
  await other.play('123');
  await other.page.evaluate('window.uninterrupted = true');

  visit.site.folder = nextRelease;
  assert.equal(await checkForUpdate(game), 'installed');
  await game.button('Update').waitFor();
  await game.play('5');
  await game.reload();
  await assertRuns(game, SITE);

  visit.site.offline = true;
  await Promise.all([game.page.waitForEvent('load'), game.button('Update').tap()]);
  await game.hasDiscs(3);
  await assertRuns(game, nextRelease);
  await game.button('Hint').tap();
  await game.says(/^Hint/);

  await other.play('4');
  assert.ok(await other.page.evaluate('window.uninterrupted'));
  await Promise.all([other.page.waitForEvent('load'), other.button('Update').tap()]);
  await other.hasDiscs(4);
  await assertRuns(other, nextRelease);
});

browserTest('an update that is cut off changes nothing', INSTALLABLE, async ({ site, open }) => {
  const game = await open('play=club&side=red');
  await game.cached();
  site.folder = nextRelease;
  const half = (path) => {
    const whole = readFileSync(join(nextRelease, path));
    return whole.subarray(0, whole.length / 2);
  };
  // Once with the connection lost, and once with a proxy that calls half a file complete.
  for (const cut of [(response) => response.destroy(), (response) => response.end()]) {
    site.intercept = (path, response) => {
      if (path.includes('engine-')) response.write(half(path), () => cut(response));
      return path.includes('engine-');
    };
    assert.equal(await checkForUpdate(game), 'redundant');
  }

  site.offline = true;
  await game.reload();
  await game.play('4');
  await game.hasDiscs(2);
  await assertRuns(game, SITE);
  assert.equal(await game.button('Update').count(), 0);

  site.offline = false;
  site.intercept = () => false;
  await eventually(async () => {
    await game.page.evaluate(() => dispatchEvent(new Event('online')));
    assert.equal(await game.button('Update').count(), 1);
  });
});
