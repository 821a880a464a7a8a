// The packaged site, unzipped under a sub-path, in the two engines besides Chromium.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { PNG } from 'pngjs';

import { firefox, webkit } from './support/engines.js';
import { RESULT, eventually } from './support/game.js';
import { ROOT, serveSite } from './support/site.js';

const unzipped = mkdtempSync(join(tmpdir(), 'four-package-'));
execFileSync('cmake', ['-E', 'tar', 'xf', `${ROOT}build/four-in-a-row.zip`], { cwd: unzipped });
after(() => rmSync(unzipped, { recursive: true }));

/** A player who has only the page's public names to go by. */
class Player {
  /** @param {import('./support/engines.js').Engine} engine */
  constructor(engine) {
    this.engine = engine;
  }

  /** The middle of the visible element of a kind whose name starts with `name`. */
  async find(selector, name) {
    const point = await this.engine.evaluate(
      (kind, start) => {
        const box = [...document.querySelectorAll(kind)]
          .filter((each) =>
            (each.getAttribute('aria-label') ?? each.textContent).trim().startsWith(start),
          )
          .map((each) => each.getBoundingClientRect())
          .find(({ width }) => width > 0);
        return box && { x: box.x + box.width / 2, y: box.y + box.height / 2, size: box.width };
      },
      selector,
      name,
    );
    assert.ok(point, `no ${selector} named ${name}`);
    return point;
  }

  async press(name) {
    await eventually(async () => {
      // A dialog may still be sliding in.
      const before = await this.find('button', name);
      await this.engine.evaluate(() =>
        new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))).then(
          () => null,
        ),
      );
      assert.deepEqual(await this.find('button', name), before);
      await this.engine.click(before.x, before.y);
    });
  }

  says(pattern) {
    return eventually(async () => {
      const status = await this.engine.evaluate(
        () => document.querySelector('[role=status]').textContent,
      );
      assert.match(status, pattern);
      return status;
    });
  }

  /** The labels of the holes that hold a disc, top row first. */
  discs() {
    return this.engine.evaluate(() =>
      [...document.querySelectorAll('[aria-label=Board] [aria-label^=Column]')]
        .map((hole) => hole.getAttribute('aria-label'))
        .filter((label) => !label.endsWith('empty')),
    );
  }

  /** Fills the columns from the left until the game ends, and returns how it ended. */
  async playToEnd() {
    for (;;) {
      const result = RESULT.exec(await this.says(new RegExp(`Your move|${RESULT.source}`)));
      if (result) return result[0];
      const discs = await this.discs();
      const hasRoom = (column) => !discs.some((disc) => disc.startsWith(`Column ${column}, row 6`));
      await this.press(`Column ${[1, 2, 3, 4, 5, 6, 7].find(hasRoom)}`);
      await eventually(async () => assert.ok((await this.discs()).length > discs.length));
    }
  }

  /** Waits for the canvas to show red in a hole, clear of the disc's emblem. */
  seesRed(hole) {
    return eventually(async () => {
      const { x, y, size } = await this.find('[aria-label]', hole);
      const shot = PNG.sync.read(await this.engine.screenshot());
      const ratio = await this.engine.evaluate(() => devicePixelRatio);
      const at = 4 * (Math.round((y + size / 3) * ratio) * shot.width + Math.round(x * ratio));
      const [red, green, blue] = shot.data.subarray(at, at + 3);
      assert.ok(red > 170 && green < 110 && blue < 110, `${hole} is ${[red, green, blue]}`);
    });
  }

  /** Wins, losses and draws against a level on the standard board. */
  async record(level) {
    await this.press('Menu');
    await this.press('Records');
    await eventually(() => this.find('dialog th', level));
    return this.engine.evaluate((name) => {
      const rows = [...document.querySelectorAll('dialog[open] tr')];
      const { cells } = rows.find((row) => row.cells[0].textContent.trim() === name);
      return [...cells].slice(1, 4).map((cell) => Number(cell.textContent));
    }, level);
  }

  saved() {
    return eventually(async () => {
      const { held, pending } = await this.engine.evaluate(() => navigator.locks.query());
      assert.equal(held.length + pending.length, 0);
    });
  }
}

test('the package carries the third-party licences', () => {
  const licence = (name) => readFileSync(join(unzipped, 'licences', `${name}.txt`), 'utf8');
  assert.match(licence('SDL2'), /Sam Lantinga/);
  assert.match(licence('FreeType'), /The FreeType Project LICENSE/);
  assert.match(licence('Nunito'), /SIL OPEN FONT LICENSE/);
});

const engines = [
  { name: 'Firefox', start: firefox },
  { name: 'WebKit', start: webkit, skip: process.platform !== 'linux' && 'WebKitGTK needs Linux' },
];

for (const { name, start, skip } of engines) {
  const title = `${name} plays a game against the worker, and keeps its record over a reload`;
  test(title, { skip, timeout: 600_000 }, async (t) => {
    const site = await serveSite(unzipped);
    t.after(() => site.close());
    const engine = await start();
    t.after(() => engine.close());
    const player = new Player(engine);

    await engine.open(`${site.url}#play=club&side=red&board=7x6`);
    await player.press('Column 4');
    await player.seesRed('Column 4, row 1: red');
    await eventually(async () => assert.equal((await player.discs()).length, 2));
    assert.ok(site.requests.some((path) => /engine.*\.wasm/.test(path)));

    const result = await player.playToEnd();
    const discs = await player.discs();
    await player.saved();
    await engine.reload();

    await eventually(async () => assert.deepEqual(await player.discs(), discs));
    const expected = ['You win', 'Gold wins.', 'Draw.'].map((each) => Number(each === result));
    assert.deepEqual(await player.record('Club'), expected);
  });
}
