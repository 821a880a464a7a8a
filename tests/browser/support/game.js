// One tab, driven as a player would: through roles, names and what is on the screen.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

import { PNG } from 'pngjs';

import { paceTaps } from './pace.js';

/** Generous, because a busy machine must not fail a test. */
export const PATIENCE_MS = Number(process.env.FOUR_PATIENCE_MS ?? 60_000);

export const RESULT = /You win|(Red|Gold) wins\.|Draw\./;

/**
 * Waits for `check` to stop throwing, and returns what it returns.
 * @template T
 * @param {() => Promise<T> | T} check
 */
export async function eventually(check, timeout = PATIENCE_MS) {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(40);
    }
  }
}

export class Game {
  /**
   * @param {import('playwright-core').Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
    paceTaps(page);
  }

  async open(fragment = '') {
    await this.page.goto(this.url + (fragment && `#${fragment}`));
    await this.column(1).waitFor();
    return this;
  }

  /** Reloads once the last change has been saved. */
  async reload() {
    await this.saved();
    await this.page.reload();
    await this.column(1).waitFor();
  }

  /** Waits until no save is under way or waiting. */
  saved() {
    return eventually(async () => {
      assert.ok(!(await this.page.evaluate('window.fourIsSaving?.()')));
      const { held = [], pending = [] } = await this.page.evaluate(() => navigator.locks.query());
      assert.equal(held.length + pending.length, 0);
    });
  }

  /** Waits until the service worker has the whole release, and serves this tab. */
  cached() {
    return eventually(async () => {
      const state = await this.page.evaluate(() => navigator.serviceWorker.controller?.state);
      assert.equal(state, 'activated');
    });
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** @param {number} number from 1 */
  column(number) {
    return this.button(new RegExp(`^Column ${number}`));
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  hole(column, row) {
    return this.page.getByLabel(`Column ${column}, row ${row}:`);
  }

  /** @param {string} name */
  dialog(name) {
    return this.page.getByRole('dialog', { name, exact: true });
  }

  /** @param {string} item the start of an entry of the menu; returns the dialog of that name */
  async menu(item) {
    await this.button('Menu').click();
    await this.dialog('Menu')
      .getByRole('button', { name: new RegExp(`^${item}`) })
      .click();
    return this.dialog(item);
  }

  async closeDialog() {
    await this.button('Close').last().click();
  }

  status() {
    return this.page.getByRole('status').innerText();
  }

  /** @param {RegExp} pattern waits for the status region to say this */
  says(pattern) {
    return eventually(async () => assert.match(await this.status(), pattern));
  }

  /** @param {string | RegExp} text waits for this to be visible */
  shows(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Each column's discs from the bottom, such as ['rg', '', 'r', ...]. */
  board() {
    return this.page.getByRole('table', { name: 'Board' }).evaluate((table) => {
      /** @type {string[]} */
      const columns = [];
      for (const cell of table.querySelectorAll('td')) {
        const [, column, disc] = /^Column (\d), row \d: (.)/.exec(cell.ariaLabel ?? '') ?? [];
        const index = Number(column) - 1;
        columns[index] = (disc === 'e' ? '' : disc) + (columns[index] ?? '');
      }
      return columns;
    });
  }

  async discs() {
    return (await this.board()).join('').length;
  }

  /** @param {number} count waits for the board to hold this many discs */
  hasDiscs(count) {
    return eventually(async () => assert.equal(await this.discs(), count));
  }

  /** @param {string} columns pressed as keys, such as '4453', each once a disc may be dropped */
  async play(columns) {
    for (const column of columns) {
      await this.page.locator('#columns[data-ready]').waitFor();
      await this.page.keyboard.press(column);
    }
  }

  /**
   * Stacks discs in the fullest column with room until the game ends, and returns how it ended.
   * @param {(column: number) => Promise<unknown>} [drop]
   */
  async playToEnd(drop = (column) => this.page.keyboard.press(String(column))) {
    for (;;) {
      await this.says(new RegExp(`Your move|’s move|${RESULT.source}`));
      const result = RESULT.exec(await this.status());
      if (result) return result[0];
      const board = await this.board();
      const heights = board.map(({ length }) => (length < board.length - 1 ? length : -1));
      await drop(heights.indexOf(Math.max(...heights)) + 1);
      await eventually(async () => assert.ok((await this.discs()) > board.join('').length));
    }
  }

  /**
   * Won, lost, drawn, streak, best streak and unaided wins, from the records screen.
   * @param {string} level
   */
  async record(level, board = 'Standard') {
    const records = await this.menu('Records');
    const row = records.getByRole('table', { name: board }).getByRole('row', { name: level });
    const counts = await row.getByRole('cell').allInnerTexts();
    await this.closeDialog();
    return counts.map(Number);
  }

  /**
   * The colour on the screen at a point of a hole, given in fractions of its size from its centre.
   * The usual point is on the disc but clear of its emblem.
   * @param {number} column
   * @param {number} row
   */
  async pixel(column, row, [across, down] = [0, -0.33]) {
    const box = await this.hole(column, row).boundingBox();
    assert.ok(box);
    const x = Math.floor(box.x + box.width * (0.5 + across));
    const y = Math.floor(box.y + box.height * (0.5 + down));
    const shot = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return [...PNG.sync.read(shot).data.subarray(0, 3)];
  }

  /**
   * Waits for the canvas to show this in a hole.
   * @param {number} column
   * @param {number} row
   * @param {'red' | 'gold' | 'empty'} expected
   */
  draws(column, row, expected) {
    return eventually(async () => {
      const [red, green, blue] = await this.pixel(column, row);
      let seen = 'empty';
      if (red > 180 && red - blue > 80) seen = green > 150 ? 'gold' : 'red';
      assert.equal(seen, expected, `column ${column}, row ${row} is ${[red, green, blue]}`);
    });
  }
}
