// Usage: node scripts/bench/relay.mjs [GAMES] [SECONDS]
//
// Plays many games at once through deploy/relay on loopback, over TLS, and reports lost moves,
// delivery times and memory. It needs caddy and mosquitto, and Linux for the memory figures.
//
// The traffic is the page's: a stored letter for each move, another as its receipt, and heartbeats,
// all of the real size. Nothing is signed or sent twice, so every loss shows.

import { readFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

import { freePorts, startRelay } from '../../tests/relay/support/relay.js';
import { channelOf, newSecret } from '../../web/friend/seal.js';

const MOVE_MS = 5000;
const BEAT_MS = 10_000;
const TARGET_MS = 100;
/** With their keys and signatures. */
const LETTER_BYTES = 260;
const BEAT_BYTES = 160;
const SERVERS = { Mosquitto: 'mosquitto', 'The gate': 'node', Caddy: 'caddy' };
const TOPICS = ['host', 'guest'];

const [games = 2000, seconds = 60] = process.argv.slice(2).map(Number);
if (![games, seconds].every((each) => Number.isInteger(each) && each > 0 && each <= 10_000)) {
  console.error('GAMES and SECONDS are whole numbers from 1 to 10000.');
  process.exit(1);
}

const sample = await channelOf(newSecret());
const letter = await sample.seal(new Uint8Array(LETTER_BYTES));
const heartbeat = await sample.seal(new Uint8Array(BEAT_BYTES));

const [port, brokerPort] = await freePorts(2);
const relay = startRelay(port, brokerPort);
await relay.ready();

/** The kilobytes of memory and seconds of processor time that each server has used. */
function usage() {
  const children = readFileSync(`/proc/${relay.pid}/task/${relay.pid}/children`, 'utf8');
  const pids = children.split(' ').filter(Boolean);
  return Object.values(SERVERS).map((program) => {
    const pid = pids.find((each) =>
      readFileSync(`/proc/${each}/cmdline`, 'utf8').startsWith(program),
    );
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').map(Number);
    const [, memory] = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
    return { memory: Number(memory), time: (stat[13] + stat[14]) / 100 };
  });
}

/** @type {number[]} */
const delays = [];
let sent = 0;

async function seatPlayers() {
  const id = newSecret();
  /** @type {Map<string, number>} When each move that is on its way left. */
  const flying = new Map();
  const players = await Promise.all(
    TOPICS.map(async (own) => {
      const client = await relay.connect(id, { keepalive: 120 });
      /** @param {string} mark */
      const post = (mark) =>
        client.publish(`g/${id}/${own}`, mark + letter.slice(mark.length), { retain: true });
      client.on('error', () => {});
      client.on('message', (topic, payload) => {
        const mark = payload.toString('latin1', 0, 6);
        const left = flying.get(mark);
        if (left === undefined || topic.endsWith(`/${own}`)) return;
        delays.push(performance.now() - left);
        flying.delete(mark);
        post('thanks');
      });
      await client.subscribeAsync(`g/${id}/+`);
      return { post, beat: () => client.publish(`g/${id}/beats`, heartbeat) };
    }),
  );
  return { players, flying };
}

/**
 * @param {number} period
 * @param {(count: number) => unknown} action
 */
async function repeat(period, action) {
  const start = performance.now();
  for (let at = Math.random() * period, count = 0; at < seconds * 1000; at += period) {
    await sleep(start + at - performance.now());
    action(count++);
  }
}

const idle = usage();
/** @type {Awaited<ReturnType<typeof seatPlayers>>[]} */
const tables = [];
while (tables.length < games) {
  const batch = Array.from({ length: Math.min(25, games - tables.length) }, seatPlayers);
  tables.push(...(await Promise.all(batch)));
}
const seated = usage();
await Promise.all(
  tables.flatMap(({ players, flying }) => [
    ...players.map(({ beat }) => repeat(BEAT_MS, beat)),
    repeat(MOVE_MS, (count) => {
      const mark = `.${count}`.padEnd(6, '.');
      flying.set(mark, performance.now());
      players[count % 2].post(mark);
      ++sent;
    }),
  ]),
);
await sleep(2000);
const busy = usage();
const lost = sent - delays.length;
await relay.stop();

delays.sort((first, second) => first - second);
const percentile = (/** @type {number} */ share) => delays[Math.ceil(share * delays.length) - 1];
console.log(`${cpus().length} x ${cpus()[0].model}, load average ${loadavg()[0].toFixed(1)}`);
console.log(`${games} games for ${seconds} s: ${sent} moves, ${lost} lost`);
const [median, p99, worst] = [0.5, 0.99, 1].map((share) => percentile(share).toFixed(1));
console.log(`delivery: median ${median} ms, p99 ${p99} ms, worst ${worst} ms`);
Object.keys(SERVERS).forEach((name, index) => {
  const memory = (busy[index].memory - idle[index].memory) / games;
  const share = (100 * (busy[index].time - seated[index].time)) / seconds;
  console.log(`${name}: ${memory.toFixed(1)} KB a game, ${share.toFixed(0)}% of a core`);
});
process.exit(lost === 0 && percentile(0.99) < TARGET_MS ? 0 : 1);
