// Games by link: moving a seat, sharing, and names that run the other way.

import assert from 'node:assert/strict';

import { CLIPBOARD, DESKTOP, PHONE, browserTest } from './support/browser.js';
import { Friend } from './support/friend.js';
import { PATIENCE_MS, eventually, expect, poll } from './support/wait.js';

/**
 * A test in which Hana has moved and invited, and `stranger` makes a browser with storage of its own.
 * @param {string} name
 * @param {(given: { hana: Friend, invitation: string, stranger: () => Promise<Friend> }) => Promise<void>} run
 * @param {{ board: string, length: string }} [terms]
 */
function invitationTest(name, run, terms) {
  browserTest(name, {}, async ({ context, open }) => {
    const others = [];
    async function stranger() {
      const options = { ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce' };
      others.push(await context.browser().newContext(options));
      others.at(-1).setDefaultTimeout(PATIENCE_MS);
      return new Friend(await others.at(-1).newPage());
    }
    try {
      const hana = new Friend((await open()).page);
      await hana.invite('Hana', terms);
      await hana.play(4);
      await run({ hana, invitation: await hana.link('Invite'), stranger });
    } finally {
      for (const other of others) await other.close();
    }
  });
}

invitationTest(
  'a seat moves with its link and its code',
  async ({ hana, invitation, stranger }) => {
    const [inChat, real] = [await stranger(), await stranger()];
    await (await inChat.visit(invitation)).join('Gus');
    await inChat.play(5);
    await (await hana.visit(await inChat.link('Send'))).shows('Gus played column 5');
    await hana.play(4);

    await (await real.visit(await hana.link('Send'))).press('This is my game');
    await real.shows('press Play elsewhere');
    await real.hasDiscs(3);
    await inChat.press('Play elsewhere');
    const link = await inChat.link('Copy link');
    const [code] = /\d{4} \d{4} \d{4}/.exec(await inChat.shows('type this code'));

    await (await hana.visit(link)).shows('This is the game as it stands');
    await expect(hana.page.locator('#friend-seat-dialog')).toBeHidden();

    await real.press('Paste link');
    await real.enter('friend-paste-text', link);
    await real.enter(
      'friend-seat-code',
      code.replace(/\d/, (digit) => `${(+digit + 1) % 10}`),
    );
    await real.shows('does not fit');
    await real.enter('friend-seat-code', code);
    await real.shows('You can now play this game here');
    await real.hasDiscs(3);
    await real.play(5);
    await (await hana.visit(await real.link('Send'))).shows('Gus played column 5');
    await hana.hasDiscs(4);
  },
);

invitationTest(
  'a match on the wide board goes on within the links of its moves',
  async ({ hana, invitation, stranger }) => {
    const gus = await stranger();
    await (await gus.visit(invitation)).shows('Best of 2. No take-backs.');
    await gus.join('Gus');
    /** @param {Friend} mover */
    async function playOn(mover, columns) {
      for (const [index, column] of [...columns].entries()) {
        const other = mover === gus ? hana : gus;
        await mover.play(column);
        if (index === columns.length - 1) return;
        await (await other.visit(await mover.link('Send'))).shows(`played column ${column}`);
        mover = other;
      }
    }
    await playOn(gus, '9191919');
    await gus.shows('one link carries both');
    await gus.press('Next game');
    await gus.play(9);

    await (await hana.visit(await gus.link('Send'))).shows('You: 0 · Gus: 1');
    await hana.hasDiscs(8);
    await hana.press('Next game');
    await (await hana.visit(await hana.address())).shows('Game 2 of 2');
    await hana.hasDiscs(1);
    await hana.press('Resign');
    await hana.shows('It counts as a win');
    await hana.press('Resign');
    await hana.shows('Gus wins the match');
    await (await gus.visit(await hana.link('Send'))).shows('You win the match!');

    // The invitation's options are not those of games at this device.
    await hana.visit(`${(await hana.address()).split('#')[0]}#play=two`);
    await hana.shows('Hint');
    await expect(hana.page.locator('#board td')).toHaveCount(42);
  },
  { board: '9x9', length: 'best-of-2' },
);

invitationTest('a cancelled share is not sent', async ({ invitation, stranger }) => {
  const gus = await stranger();
  await (await gus.visit(invitation)).join('Gus');
  await gus.play(5);
  await gus.page.evaluate(() => {
    navigator.share = async () => {
      document.body.dataset.cancelled = '';
      throw new DOMException('', 'AbortError');
    };
  });
  await gus.press('Send');
  await expect(gus.page.locator('[data-cancelled]')).toBeVisible();
  await gus.shows('Now press Send');
  await gus.link('Send');
  await gus.shows('When Hana sends a link back');
});

browserTest(
  'a computer copies a link, though it has a share sheet',
  { ...DESKTOP, ...CLIPBOARD, hasTouch: false, isMobile: false },
  async ({ context, open }) => {
    await context.addInitScript(() => (navigator.share = async () => {}));
    const game = await open();
    const hana = new Friend(game.page);
    await hana.invite('Hana');
    await hana.press('Invite');
    await poll(() => game.clipboard()).toMatch(/#friend=/);
  },
);

invitationTest('a name cannot reorder its sentence', async ({ hana, invitation, stranger }) => {
  const gus = await stranger();
  await (await gus.visit(invitation)).join('\u202eدانا 2');
  await gus.play(5);
  await expect(gus.page.locator('#card-text')).toHaveText(
    'Now press Send, and pass the link to Hana.',
  );
  await hana.visit(await gus.link('Send'));
  await expect(hana.page.locator('#card-title')).toHaveText('\u2068دانا 2\u2069 played column 5');
  await hana.play(4);
  // The canvas is given the same words.
  await eventually(async () => {
    const headline = await hana.page.locator('#headline-text').textContent();
    assert.equal(headline, '\u2068دانا 2\u2069’s move');
  });
});
