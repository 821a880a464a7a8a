// What the shipped Mosquitto and Caddy configuration allows and refuses.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { after, before, test } from 'node:test';

import { ROOT } from '../browser/support/site.js';
import { eventually } from '../browser/support/wait.js';
import { freePorts, startRelay } from './support/relay.js';

/** @type {ReturnType<typeof startRelay>} */
let relay;
before(async () => {
  const [port, brokerPort] = await freePorts(2);
  relay = startRelay(port, brokerPort);
  await relay.ready();
});
after(() => relay.stop());

/**
 * `heard` gives all that has arrived. The broker keeps order, so nothing earlier is still to come.
 * @param {import('node:test').TestContext} context
 * @param {string} game
 */
async function join(context, game, filter = `g/${game}/+`) {
  const client = await relay.connect(game);
  context.after(() => client.endAsync(true));
  /** @type {string[]} */
  const messages = [];
  // A client that the broker drops reports it, and `heard` then fails.
  client.on('error', () => {});
  client.on('message', (topic, payload) => messages.push(`${topic} ${payload}`));
  await client.subscribeAsync(filter);
  return {
    /** @type {(topic: string, text: string) => unknown} */
    store: (topic, text) => client.publish(topic, text, { retain: true }),
    async heard() {
      const last = `g/${game}/beats ${Math.random()}`;
      client.publish(`g/${game}/beats`, last.split(' ')[1]);
      await eventually(() => assert.ok(messages.includes(last)));
      return messages.filter((message) => !message.startsWith(`g/${game}/beats`));
    },
  };
}

test('a letter waits for the friend, and strangers can neither list nor replace it', async (t) => {
  const host = await join(t, 'one');
  host.store('g/one/host', 'letter');
  await host.heard();

  const stranger = await join(t, 'two', '#');
  stranger.store('g/one/host', 'forged');
  assert.deepEqual(await stranger.heard(), []);
  assert.deepEqual(await (await join(t, 'one')).heard(), ['g/one/host letter']);
});

test('a game stores only its own few topics, and nothing oversized', async (t) => {
  const player = await join(t, 'three');
  player.store('g/three/extra', 'letter');
  player.store('elsewhere', 'letter');
  player.store('g/three/guest', 'x'.repeat(4097));
  player.store('g/three/claim', 'x'.repeat(4096));
  assert.deepEqual(await player.heard(), [`g/three/claim ${'x'.repeat(4096)}`]);
});

test('a letter outlasts a restart of the broker, unless its file is lost', async (t) => {
  /** @param {() => unknown} stop */
  async function heardAfter(stop) {
    const last = relay.brokerPid();
    stop();
    await eventually(() => assert.ok(![0, last].includes(relay.brokerPid())));
    await relay.ready();
    return (await join(t, 'four')).heard();
  }
  const host = await join(t, 'four');
  host.store('g/four/host', 'letter');
  await host.heard();
  assert.deepEqual(await heardAfter(() => process.kill(relay.brokerPid())), ['g/four/host letter']);
  assert.deepEqual(await heardAfter(relay.crashBroker), []);
});

test('the command says what is wrong with its arguments', () => {
  for (const [given, cause] of [
    [[], /name the host/],
    [['wss://127.0.0.1'], /expected a host/],
    [['127.0.0.1:1', `${ROOT}deploy`], /no index.html/],
  ]) {
    const { status, stderr } = spawnSync(`${ROOT}deploy/relay`, given, { encoding: 'utf8' });
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});
