// Browsers and devices that lack something, or lose it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { MOVING, browserTest } from './support/browser.js';
import { ROOT } from './support/site.js';
import { eventually, expect, poll } from './support/wait.js';

browserTest('without WebAssembly there is a plain message', {}, async ({ context, site, tab }) => {
  await context.addInitScript(() => delete window.WebAssembly);
  const game = await tab();
  await game.page.goto(site.url);
  await game.shows('needs WebAssembly');
});

browserTest('a failed download is explained', { expectErrors: true }, async ({ site, tab }) => {
  const game = await tab();
  for (const file of [/main-.*\.js/, /styles-/, /page-.*\.wasm/, /\.ttf/]) {
    site.intercept = (path, response) => file.test(path) && response.writeHead(404).end();
    await game.page.goto(site.url);
    await game.shows('could not be downloaded');
  }
  site.intercept = () => false;
  await game.button('Try again').tap();
  await game.says(/Your move/);
});

browserTest('loading shows its progress', {}, async ({ site, tab }) => {
  site.intercept = (path) => path.endsWith('.wasm');
  const { page } = await tab();
  await page.goto(site.url, { waitUntil: 'commit' });
  await eventually(async () => {
    const done = await page.getByRole('progressbar').evaluate((bar) => bar.value);
    assert.ok(done > 0 && done < 1);
  });
});

browserTest('the module and the font are each fetched once', {}, async ({ site, open }) => {
  const { page } = await open();
  assert.equal(site.requests.filter((path) => /page-.*\.wasm|\.ttf/.test(path)).length, 2);
  // Safari does not hand a preloaded file to `fetch`.
  await expect(page.locator('link[rel=preload]:not([as=style])')).toHaveCount(0);
});

browserTest('a first game never needs the rest of the module', {}, async ({ site, open }) => {
  const isRest = (path) => /rest-.*\.wasm/.test(path);
  site.intercept = (path, response) => isRest(path) && response.writeHead(503).end();
  const game = await open();
  await game.says(/Your move/);
  await game.play('4');
  await game.hasDiscs(3);
  await game.button('Undo').click();
  await game.hasDiscs(1);
  await game.reload();
  await game.hasDiscs(1);
  await game.play('1');
  await game.hasDiscs(3);
  await game.playToEnd();
  const tries = () => site.requests.filter(isRest).length;
  const earlier = tries();
  await game.reload();
  // Each page tries once unasked. If that came later, it would leave nothing to try again.
  await poll(tries, 'the module was not split').toBeGreaterThan(earlier);

  await game.button('Review').click();
  await game.button('Try again').waitFor();
  site.intercept = () => false;
  await game.button('Try again').click();
  await game.button('Leave this screen').waitFor();
});

test('the type declarations are those of the built modules', () => {
  for (const name of ['page.d.ts', 'engine.d.ts']) {
    const [built, kept] = ['build/wasm', 'web/wasm'].map((folder) =>
      readFileSync(`${ROOT}${folder}/${name}`, 'utf8'),
    );
    assert.ok(built === kept, `run: cp build/wasm/${name} web/wasm/`);
  }
});

browserTest('a host need not know the media type of wasm', {}, async ({ site, open }) => {
  site.intercept = (path, response) => {
    if (path.endsWith('.wasm')) response.setHeader('Content-Type', 'application/octet-stream');
  };
  await (await open()).says(/Move 1: Red/);
});

const NO_WEBGL = { deviceScaleFactor: 2 };

browserTest('without WebGL the whole board is still drawn', NO_WEBGL, async ({ open }) => {
  const game = await open('play=two');
  await game.play('1777777');
  await game.draws(1, 1, 'red');
  await game.draws(7, 6, 'red');
  await game.draws(7, 1, 'gold');
  await poll(() => game.page.locator('canvas').evaluate((it) => !!it.getContext('2d'))).toBe(true);
});

async function leavesNoTrace({ open }) {
  const game = await open('play=two');
  const { page } = game;
  const pixels = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  async function isAsIfPaintedWhole() {
    await game.still();
    const patched = await pixels();
    await page.locator('canvas').evaluate((canvas) => {
      canvas.getContext('2d')?.fillRect(0, 0, canvas.width, canvas.height);
      canvas.getContext('webgl')?.clear(WebGLRenderingContext.COLOR_BUFFER_BIT);
      canvas.dispatchEvent(new Event('contextrestored'));
    });
    await game.still();
    await poll(async () => patched === (await pixels()), 'a trace is left').toBe(true);
  }

  await game.play('4455');
  await game.button('Hint').click();
  await game.says(/^Hint/);
  await isAsIfPaintedWhole();
  await game.play('337');
  await game.button('Undo').click();
  await game.play('2');
  await game.says(/Red wins/);
  await isAsIfPaintedWhole();
  await game.button('Review').click();
  await game.shows('Turning point');
  for (let step = 0; step < 3; step++) await game.button('Back').click();
  await game.shows(/^Move 5/);
  await game.says(/Column 7: /);
  await isAsIfPaintedWhole();
}

browserTest(
  'in software, repainting what changed leaves no trace',
  { ...NO_WEBGL, ...MOVING },
  leavesNoTrace,
);
browserTest(
  'with WebGL, repainting what changed leaves no trace',
  { webgl: true, ...MOVING },
  leavesNoTrace,
);

browserTest(
  'a lost WebGL context is replaced, again and again',
  { webgl: true },
  async ({ open }) => {
    const game = await open('play=two');
    const lose = (canvas) =>
      canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext();
    for (const column of [1, 2]) {
      await game.play(`${column}`);
      await game.page.locator('canvas').evaluate(lose);
      await game.play(`${column}`);
      await game.draws(column, 1, 'red');
      await game.draws(column, 2, 'gold');
    }
  },
);

browserTest('a disc lands with a short, quiet sound', MOVING, async ({ context, open }) => {
  await context.addInitScript(() => {
    window.sounds = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds.push([this.buffer.duration, Math.max(...this.buffer.getChannelData(0))]);
    };
  });
  const game = await open('play=two');
  await game.column(4).tap();
  await game.hasDiscs(1);
  await game.still();
  await eventually(async () => {
    const [[seconds, peak], ...others] = await game.page.evaluate('sounds');
    assert.ok(seconds > 0.05 && seconds < 0.15 && peak > 0.1 && peak < 0.25, `${[seconds, peak]}`);
    assert.deepEqual(others, []);
  });
});

browserTest('an idle page has no frames and no timers', MOVING, async ({ context, open }) => {
  await context.addInitScript(() => {
    window.wakeUps = 0;
    for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
      const original = window[name];
      window[name] = (callback, delay) =>
        original((...given) => {
          window.wakeUps += 1;
          callback(...given);
        }, delay);
    }
  });
  const game = await open('play=master&side=red');
  await game.play('4');
  await game.hasDiscs(2);
  await game.still();
  await game.saved();
  await eventually(async () => {
    const before = await game.page.evaluate('wakeUps');
    assert.ok(before > 0);
    // eslint-disable-next-line no-restricted-syntax -- A quiet spell is what is looked for.
    await game.page.waitForTimeout(3000);
    assert.equal(await game.page.evaluate('wakeUps'), before);
  });
});

browserTest('the policy forbids inline and foreign code', {}, async ({ open }) => {
  const { page } = await open();
  const policy = page.locator('[http-equiv=Content-Security-Policy]');
  await expect(policy).toHaveAttribute('content', /default-src 'none'/);
  await expect(policy).not.toHaveAttribute('content', /'unsafe-|\*|https?:|data:/);
});
