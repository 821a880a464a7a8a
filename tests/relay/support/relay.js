// Runs the shipped relay, deploy/relay, on loopback in a temporary folder.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import mqtt from 'mqtt';

import { eventually } from '../../browser/support/wait.js';

const COMMAND = fileURLToPath(new URL('../../../deploy/relay', import.meta.url));

/**
 * They lie below the range that the system hands out, so nothing takes one before its server does.
 * @param {number} count
 */
export async function freePorts(count) {
  /** @type {number[]} */
  const ports = [];
  for (let port = randomInt(20_000, 30_000); ports.length < count; port++) {
    const server = createServer().listen(port, '127.0.0.1');
    if (await once(server, 'listening').catch(() => false)) {
      await once(server.close(), 'close');
      ports.push(port);
    }
  }
  return ports;
}

/** @param {number} port */
export const addressAt = (port) => `wss://127.0.0.1:${port}/mqtt`;

/**
 * @param {number} port
 * @param {number} brokerPort
 * @param {{ site?: string, env?: Record<string, string> }} [options]
 */
export function startRelay(port, brokerPort, { site, env } = {}) {
  const data = mkdtempSync(join(tmpdir(), 'four-relay-'));
  const child = spawn(COMMAND, [`127.0.0.1:${port}`, ...(site ? [site] : [])], {
    env: { ...process.env, ...env, FOUR_DATA: data, FOUR_BROKER_PORT: String(brokerPort) },
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  });
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (text) => (log = (log + text).slice(-4000)));

  /** Kills the script and all that it started, as a power cut would. */
  function kill() {
    try {
      process.kill(-Number(child.pid), 'SIGKILL');
    } catch {
      // They have gone already.
    }
  }
  process.once('exit', kill);

  const relay = {
    address: addressAt(port),
    site: `https://127.0.0.1:${port}/`,
    pid: Number(child.pid),
    gatePort: brokerPort,
    folder: join(data, 'mosquitto'),
    brokerPid: () => Number(readFileSync(join(data, 'broker.pid'), 'utf8')),
    /** Caddy signs the certificate of a loopback address itself. */
    authority: () => join(data, 'caddy/pki/authorities/local/root.crt'),
    /**
     * A bare client, which checks the certificate.
     * @param {string} username
     * @param {import('mqtt').IClientOptions} [options]
     */
    connect: (username, options) =>
      mqtt.connectAsync(
        relay.address,
        {
          username,
          protocolVersion: 5,
          reconnectPeriod: 0,
          ca: readFileSync(relay.authority()),
          ...options,
        },
        false,
      ),
    async ready() {
      try {
        await eventually(async () => (await relay.connect('probe')).endAsync());
      } catch (cause) {
        throw new Error(`The relay did not start:\n${log}`, { cause });
      }
    },
    /**
     * Waits until the script has started a broker in place of the present one.
     * @param {() => unknown} [stop]
     */
    async nextBroker(stop) {
      const last = relay.brokerPid();
      stop?.();
      await eventually(() => assert.ok(![0, last].includes(relay.brokerPid())));
    },
    /** Kills the broker and loses what it had saved. The script then starts another. */
    crashBroker() {
      const pid = relay.brokerPid();
      process.kill(pid, 'SIGSTOP');
      rmSync(join(data, 'mosquitto/mosquitto.db'), { force: true });
      process.kill(pid, 'SIGKILL');
    },
    async stop() {
      kill();
      await exited;
      process.off('exit', kill);
      rmSync(data, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  return relay;
}

/**
 * Relays that share nothing, once they are all ready.
 * @param {number} count
 * @param {Parameters<typeof startRelay>[2]} [options]
 */
export async function startRelays(count, options) {
  const ports = await freePorts(2 * count);
  const relays = ports.slice(count).map((port, index) => startRelay(ports[index], port, options));
  await Promise.all(relays.map((relay) => relay.ready()));
  return relays;
}
