// One player of a game with a friend. It asks only what Playwright's pages and Puppeteer's share,
// so that it drives Firefox too.

import assert from 'node:assert/strict';

import { eventually } from './wait.js';

export class Friend {
  /** @param {any} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} address is loaded afresh, as from a chat */
  async visit(address) {
    await this.page.goto('about:blank');
    await this.page.goto(address);
    await eventually(async () => assert.notEqual((await this.board()).length, 0));
    return this;
  }

  /** @param {string} name the start of a button's label, in the top dialog if there is one */
  async press(name) {
    await eventually(async () => {
      const pressed = await this.page.evaluate((/** @type {string} */ wanted) => {
        const button = [...document.querySelectorAll('button, label')].find((each) => {
          const label = each.getAttribute('aria-label') ?? each.textContent ?? '';
          if (!label.trim().startsWith(wanted) || each.ariaDisabled === 'true') return false;
          each.scrollIntoView({ block: 'nearest' });
          const { x, y, width, height } = each.getBoundingClientRect();
          return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        });
        if (button instanceof HTMLElement) button.click();
        return Boolean(button);
      }, name);
      assert.ok(pressed, `no button "${name}" in: ${pressed || (await this.text())}`);
    });
  }

  /**
   * Fills in a dialog's field, and presses Enter.
   * @param {string} id
   * @param {string} text
   */
  async enter(id, text) {
    await eventually(() =>
      this.page.evaluate(
        (/** @type {string[]} */ [wanted, value]) => {
          const field = document.querySelector(`dialog[open] #${wanted}`);
          Object.assign(field, { value }).focus();
        },
        [id, text],
      ),
    );
    await this.page.keyboard.press('Enter');
  }

  async beginInvitation() {
    await this.page.click('#opponent');
    await this.press('Far away');
    await this.press('Mine');
  }

  /**
   * @param {string} name
   * @param {{ board: string, length: string }} [terms] are chosen in Game options
   */
  async invite(name, terms) {
    await this.beginInvitation();
    if (terms) {
      await this.press('Game options');
      await this.page.evaluate(({ board, length }) => {
        document.querySelector(`#options-form [value="${board}"]`).click();
        const select = Object.assign(document.querySelector('#terms-length'), { value: length });
        select.dispatchEvent(new Event('change', { bubbles: true }));
      }, terms);
      await this.press('Done');
    }
    await this.enter('invite-name', name);
    await this.shows('Free seat');
  }

  /** @param {string} name */
  async join(name) {
    await this.press('Join the game');
    await this.enter('friend-join-name', name);
  }

  /** @param {string} button is pressed, and what it offers to share or copy is returned */
  async link(button) {
    await this.page.evaluate(() => {
      sessionStorage.removeItem('shared');
      navigator.clipboard.writeText = async (url) => sessionStorage.setItem('shared', url);
      navigator.share = ({ url = '' } = {}) => navigator.clipboard.writeText(url);
    });
    await this.press(button);
    return eventually(async () => {
      const address = await this.page.evaluate(() => sessionStorage.getItem('shared'));
      assert.ok(address);
      return /** @type {string} */ (address);
    });
  }

  /** @returns {Promise<string>} that of the game on the screen, once it is in the address bar */
  address() {
    return eventually(async () => {
      const address = await this.page.evaluate(() => location.href);
      assert.match(address, /#match=/);
      return address;
    });
  }

  /** @returns {Promise<string>} all but the board's holes */
  text() {
    return this.page.evaluate(() =>
      document.body.innerText.replace(/Column \d, row \d:.*/g, '').replace(/\s+/g, ' '),
    );
  }

  /** @param {string} words waits for them to be on the page, and returns all its text */
  shows(words) {
    return eventually(async () => {
      const text = await this.text();
      assert.ok(text.includes(words), `no "${words}" in: ${text}`);
      return text;
    });
  }

  /** @returns {Promise<string[]>} each hole's label */
  board() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll('td[aria-label^=Column]')].map((cell) => cell.ariaLabel),
    );
  }

  async discs() {
    return (await this.board()).filter((label) => !/empty/i.test(label)).length;
  }

  /** @param {number} count */
  hasDiscs(count) {
    return eventually(async () => assert.equal(await this.discs(), count));
  }

  /** @returns {Promise<boolean>} */
  canMove() {
    return this.page.evaluate(() => Boolean(document.querySelector('#columns[data-ready]')));
  }

  /** @param {string | number} column is played once it is this player's move */
  async play(column) {
    await eventually(async () => assert.ok(await this.canMove(), await this.text()));
    const before = await this.discs();
    await this.page.keyboard.press(`${column}`);
    await eventually(async () => assert.ok((await this.discs()) > before));
  }
}

/**
 * Plays live, taking turns.
 * @param {Friend} first
 * @param {Friend} second
 * @param {string} columns
 */
export async function playInTurn(first, second, columns) {
  for (const [index, column] of [...columns].entries())
    await [first, second][index % 2].play(column);
  await eventually(async () => assert.deepEqual(await first.board(), await second.board()));
}
