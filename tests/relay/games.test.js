// Live games between real browsers, through the shipped relay and through the one in scripts/play.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, afterEach, before, test } from 'node:test';

import sirv from 'sirv';

import { addBroker } from '../../scripts/lib/broker.mjs';
import { channelOf, newKey, readLink, signerOf } from '../../web/friend/seal.js';
import { playInTurn } from '../browser/support/friend.js';
import { serveSite } from '../browser/support/site.js';
import { eventually, poll } from '../browser/support/wait.js';
import { bundleSite, launchBrowsers } from './support/players.js';
import { addressAt, freePorts, startRelay, startRelays } from './support/relay.js';

const LIMIT = { timeout: 600_000 };

/** @type {Awaited<ReturnType<typeof launchBrowsers>>} */
let browsers;
before(async () => (browsers = await launchBrowsers()));
afterEach(() => browsers.dismiss());
after(() => browsers.close());

/**
 * @param {string} site
 * @param {{ board: string, length: string }} [terms]
 */
async function seatTwo(site, terms) {
  const [hana, gus] = [await browsers.inChromium(), await browsers.inFirefox()];
  await (await hana.visit(site)).invite('Hana', terms);
  const invitation = await hana.link('Invite');
  await (await gus.visit(invitation)).join('Gus');
  await Promise.all([hana.shows('Here now'), gus.shows('Here now')]);
  return { hana, gus, invitation };
}

/**
 * Someone with the invitation but no seat fills the game's topics with junk and forged moves.
 * @param {ReturnType<typeof startRelay>} relay
 * @param {string} invitation
 */
async function meddle(relay, invitation) {
  const { secret, text } = await readLink(invitation.split('friend=')[1]);
  const channel = await channelOf(secret);
  const key = await newKey();
  const sign = await signerOf(secret, key.pair);
  const claim = text.split('\n');
  claim.splice(5, 4, key.id, 'Wes', '0', '77777');
  const forged = [claim.join('\n'), '3\n', 'x'.repeat(2000)];
  const sealed = await Promise.all(forged.map(async (each) => channel.seal(await sign(each))));
  const client = await relay.connect(channel.id);
  for (const topic of ['host', 'guest', 'claim', 'beats']) {
    for (const payload of ['', 'x'.repeat(5000), Buffer.from([0, 255]), ...sealed]) {
      await client.publishAsync(`g/${channel.id}/${topic}`, payload, { retain: true });
    }
  }
  await client.endAsync();
}

test('Chromium and Firefox play through Mosquitto, which is killed mid-game', LIMIT, async (t) => {
  const [port, brokerPort] = await freePorts(2);
  const relay = startRelay(port, brokerPort, { site: bundleSite([addressAt(port)]) });
  t.after(() => relay.stop());
  await relay.ready();
  const { hana, gus, invitation } = await seatTwo(relay.site);

  await playInTurn(hana, gus, '457');
  await hana.shows('It has reached Gus.');
  await hana.press('Take back');
  await gus.press('Allow');
  await hana.hasDiscs(2);

  await meddle(relay, invitation);
  await playInTurn(hana, gus, '45');

  // A broker that hangs closes no socket, so only the missing echo can show that it has gone.
  process.kill(relay.brokerPid(), 'SIGSTOP');
  await hana.play(4);
  await poll(() => hana.text()).toMatch(/Connecting…|No connection/);
  await gus.hasDiscs(4);
  relay.crashBroker();
  await playInTurn(gus, hana, '54');
  await Promise.all([hana.shows('You win!'), gus.shows('Hana wins')]);

  await gus.press('Rematch');
  await hana.shows('Gus offers a rematch');
  await hana.press('Rematch');
  await playInTurn(gus, hana, '1');
  await hana.hasDiscs(1);

  // Each now plays while the other is away, so the move has to wait in the broker.
  const [hers, his] = [await hana.address(), await gus.address()];
  await gus.page.goto('about:blank');
  await hana.shows('Away');
  await hana.play(2);
  await hana.shows('Sent. Gus will get it');
  await hana.page.goto('about:blank');
  await gus.visit(his);
  await gus.hasDiscs(2);
  await gus.press('Resign');
  await gus.shows('It counts as a win');
  await gus.press('Resign');
  await gus.shows('Sent. Hana will get it');
  await gus.press('Review');
  await hana.visit(hers);
  await hana.shows('Gus resigned');
  await hana.shows('You 2, Gus 0.');
});

test('they play through two brokers, one of which is lost', LIMIT, async (t) => {
  const relays = await startRelays(2);
  t.after(() => Promise.all(relays.map((relay) => relay.stop())));
  const site = await serveSite(bundleSite(relays.map((relay) => relay.address)));
  t.after(() => site.close());

  const { hana, gus } = await seatTwo(site.url);
  await playInTurn(hana, gus, '1212');
  await relays[0].stop();
  await playInTurn(hana, gus, '121');
  await Promise.all([hana.shows('You win!'), gus.shows('Hana wins')]);
});

test('a live match on the wide board leaves each ending on the screen', LIMIT, async (t) => {
  const [relay] = await startRelays(1);
  t.after(() => relay.stop());
  const site = await serveSite(bundleSite([relay.address]));
  t.after(() => site.close());

  const { hana, gus } = await seatTwo(site.url, { board: '9x9', length: 'best-of-2' });
  await playInTurn(hana, gus, '9191919');
  await gus.press('Next game');
  await gus.play(1);
  await gus.shows('It has reached Hana.');
  await hana.shows('You: 1 · Gus: 0');
  await hana.hasDiscs(7);
  await hana.press('Next game');
  await hana.shows('Game 2 of 2');
  await playInTurn(hana, gus, '9192919');
  await Promise.all([hana.shows('You win the match!'), gus.shows('Hana wins the match')]);
});

test('on the embedded broker, the first to join keeps the seat', LIMIT, async (t) => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  const relay = await addBroker(server);
  const serve = sirv(bundleSite([relay]), { dev: true });
  // The client's first download fails, as in a tunnel.
  let clients = 0;
  server.on('request', (request, response) => {
    if (request.url?.includes('relay-client') && clients++ === 0) response.writeHead(503).end();
    else serve(request, response);
  });

  const hana = await browsers.inChromium();
  let sockets = 0;
  hana.page.on('websocket', () => sockets++);
  await hana.visit(relay.replace(/^ws(.*)mqtt$/, 'http$1'));
  await hana.beginInvitation();
  await hana.shows('through 127.0.0.1. It sees your network address');
  assert.deepEqual([sockets, clients], [0, 0]);
  await hana.press('My friend’s');
  await hana.page.fill('#invite-name', 'Hana');
  const invitation = await hana.link('Send the invitation');
  const hers = await hana.address();
  await hana.page.goto('about:blank');

  // The second visitor opens the invitation in time to press Join, but is slow to give a name.
  const [guest, watcher] = [await browsers.inChromium(), await browsers.inChromium()];
  await (await watcher.visit(invitation)).press('Join the game');
  await (await guest.visit(invitation)).join('Gus');
  await guest.play(1);
  await guest.shows('Sent. Hana will get it');
  const his = await guest.address();
  await guest.page.goto('about:blank');
  await watcher.hasDiscs(1);
  await watcher.enter('friend-join-name', 'Lee');
  await watcher.shows('Someone else has just taken the seat');
  await (await watcher.visit(invitation)).shows('Both seats are taken');
  await (await hana.visit(hers)).shows('Gus played column 1');
  await guest.visit(his);

  const second = await (await browsers.secondTabOf(hana)).visit(hers);
  await playInTurn(second, guest, '45');
  await playInTurn(hana, guest, '4');
  for (const each of [second, watcher]) {
    await eventually(async () => assert.deepEqual(await each.board(), await guest.board()));
    await poll(() => each.canMove()).toBe(false);
  }
});
