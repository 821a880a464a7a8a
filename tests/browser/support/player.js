// One tab of Firefox or WebKit.

import assert from 'node:assert/strict';

import { PNG } from 'pngjs';

import { RESULT } from './game.js';
import { eventually } from './wait.js';

/** A player who has only the page's public names to go by. */
export class Player {
  /** @param {import('./engines.js').Engine} engine */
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
    const { x, y } = await eventually(async () => {
      // A dialog may still be sliding in.
      const before = await this.find('button', name);
      await this.engine.evaluate(() =>
        new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))).then(
          () => null,
        ),
      );
      assert.deepEqual(await this.find('button', name), before);
      return before;
    });
    await this.engine.click(x, y);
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
      const discs = await this.discs();
      if (result) return { result: result[0], discs };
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
  record(level) {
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
