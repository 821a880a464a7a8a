// The page's Connection, run in Node against several of deploy/relay.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, before, test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';

import packets from 'mqtt-packet';
import WebSocket, { WebSocketServer } from 'ws';

import { Connection, brokersOf } from '../../web/friend/connection.js';
import { eventually } from '../browser/support/wait.js';
import { startRelays } from './support/relay.js';

/** @import { TestContext } from 'node:test' */

/** @type {Awaited<ReturnType<typeof startRelays>>} */
let relays;
before(async () => (relays = await startRelays(3)));
after(() => Promise.all(relays.map((relay) => relay.stop())));

/**
 * The way to each relay's gate. It notes who connects, and drops those that `blocks` picks.
 * @param {TestContext} context
 */
async function network(context) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const sockets = new WebSocketServer({ server });
  context.after(() => server.close());
  const self = {
    addresses: relays.map((_, index) => `ws://127.0.0.1:${server.address().port}/${index}`),
    /** @type {packets.IConnectPacket[]} */
    hellos: [],
    /** @type {(hello: packets.IConnectPacket, broker: number) => boolean} */
    blocks: () => false,
    dropAll: () => sockets.clients.forEach((socket) => socket.terminate()),
  };
  sockets.on('connection', (page, request) => {
    const broker = Number(request.url.slice(1));
    const gate = new WebSocket(`ws://127.0.0.1:${relays[broker].gatePort}/mqtt`, 'mqtt');
    const open = once(gate, 'open').catch(() => {});
    gate.on('message', (data) => page.send(data)).on('error', () => {});
    gate.on('close', () => page.terminate());
    page.on('close', () => gate.terminate());
    const parser = packets.parser().on('packet', (packet) => {
      if (packet.cmd === 'connect') self.hellos.push(packet);
      if (packet.cmd === 'connect' && self.blocks(packet, broker)) {
        page.terminate();
      } else {
        void open.then(() => gate.send(packets.generate(packet, parser.settings), () => {}));
      }
    });
    page.on('message', (data) => parser.parse(data));
  });
  return self;
}

/**
 * Like a page, it sends its letter whenever it is told that it is online. Its will is its topic.
 * @param {TestContext} context
 * @param {string[]} addresses
 * @param {string} id
 * @param {string} own
 */
function player(context, addresses, id, own) {
  const self = { status: 'connecting', heard: new Set(), leave: () => connection.close() };
  const connection = new Connection({
    relays: addresses,
    id,
    will: { topic: 'beats', payload: own },
    onMessage: (topic, payload) => self.heard.add(`${topic} ${payload}`),
    onChange(status) {
      self.status = status;
      if (status === 'online') connection.publish(own, 'letter', true);
    },
  });
  context.after(self.leave);
  return self;
}

/** @type {(who: ReturnType<typeof player>, message: string) => Promise<unknown>} */
const hears = (who, message) => eventually(() => assert.ok(who.heard.has(message), message));

test('games spread evenly, and one address more moves at most one of their brokers', async () => {
  const all = [...'abcdef'].map((name) => `wss://${name}.example.org/mqtt`);
  const games = new Map(all.map((address) => [address, 0]));
  for (let game = 0; game < 600; game++) {
    const chosen = await brokersOf(`game${game}`, all);
    assert.equal(new Set(chosen).size, 3);
    assert.deepEqual(await brokersOf(`game${game}`, [...all, all[0]].toReversed()), chosen);
    const earlier = await brokersOf(`game${game}`, all.slice(1));
    assert.ok(chosen.filter((address) => earlier.includes(address)).length >= 2);
    chosen.forEach((address) => games.set(address, games.get(address) + 1));
  }
  for (const count of games.values()) assert.ok(count > 250 && count < 350, String(count));
  // From sha256sum. A release that chose otherwise would not meet this one.
  assert.deepEqual(
    await brokersOf('game', all),
    [2, 3, 5].map((index) => all[index]),
  );
});

test('friends meet whichever broker each is cut off from, though never online together', async (t) => {
  const net = await network(t);
  net.blocks = ({ username, will }, broker) =>
    broker === Number(username[String(will.payload) === 'host' ? 0 : 1]);
  // A game's name gives the broker that the host cannot reach, and then the guest's.
  const games = ['00', '01', '02', '10', '11', '12', '20', '21', '22'];
  const meetings = games.map(async (id) => {
    const host = player(t, net.addresses, id, 'host');
    await Promise.all(relays.map((relay, at) => at === Number(id[0]) || holdsLetter(relay, id)));
    host.leave();
    await hears(player(t, net.addresses, id, 'guest'), 'host letter');
  });
  await Promise.all(meetings);
});

/**
 * @param {(typeof relays)[0]} relay
 * @param {string} id
 */
async function holdsLetter(relay, id) {
  const client = await relay.connect(id);
  const topics = [];
  await client.on('message', (topic) => topics.push(topic)).subscribeAsync(`g/${id}/+`);
  await eventually(() => assert.ok(topics.includes(`g/${id}/host`)));
  await client.endAsync();
}

test('a page that uses just one of three addresses, as released pages do, is met', async (t) => {
  const net = await network(t);
  const host = player(t, net.addresses, 'mixed', 'host');
  for (const address of net.addresses) {
    host.heard.clear();
    const guest = player(t, [address], 'mixed', 'guest');
    await Promise.all([hears(guest, 'host letter'), hears(host, 'guest letter')]);
    guest.leave();
    await hears(host, 'beats guest');
  }
});

test(
  'a page waits a little for its slower brokers before it speaks',
  { timeout: 60_000 },
  async (t) => {
    const net = await network(t);
    const host = player(t, net.addresses, 'slow', 'host');
    await holdsLetter(relays[0], 'slow');
    host.leave();

    net.blocks = (_, broker) => broker !== 0;
    t.mock.timers.enable({ apis: ['setTimeout'] });
    const guest = player(t, net.addresses, 'slow', 'guest');
    while (!guest.heard.has('host letter')) await nextTurn(0, { signal: t.signal });
    await nextTurn();
    assert.equal(guest.status, 'connecting');
    t.mock.timers.tick(1000);
    assert.equal(guest.status, 'online');
    guest.leave();
  },
);

test('a broker that comes back empty is given the letter again', async (t) => {
  const net = await network(t);
  const host = player(t, net.addresses, 'again', 'host');
  await Promise.all(relays.map((relay) => holdsLetter(relay, 'again')));
  await relays[1].nextBroker(relays[1].crashBroker);
  assert.equal(host.status, 'online');
  await relays[1].ready();
  await holdsLetter(relays[1], 'again');
});

test('dropped connections end in "offline", and never in MQTT 3.1.1', async (t) => {
  const net = await network(t);
  const host = player(t, net.addresses, 'dropped', 'host');
  await hears(host, 'host letter');
  net.blocks = () => true;
  net.dropAll();
  await eventually(() => assert.equal(host.status, 'offline'));
  net.blocks = () => false;
  await eventually(() => assert.equal(host.status, 'online'));
  assert.ok(net.hellos.length > 3 * relays.length);
  assert.deepEqual([...new Set(net.hellos.map((hello) => hello.protocolVersion))], [5]);
});

test('the keepalive is below the most that the broker allows', async (t) => {
  const net = await network(t);
  await hears(player(t, net.addresses, 'alive', 'host'), 'host letter');
  const greedy = await relays[0].connect('alive', { keepalive: 60_000 });
  t.after(() => greedy.endAsync());
  const most = greedy.connackPacket.properties.serverKeepAlive;
  assert.ok(net.hellos[0].keepalive > 60 && net.hellos[0].keepalive < most, `${most}`);
});
