// Usage: node deploy/gate.mjs PORT SOCKET_FILE CONNECTIONS
//
// Joins WebSockets on loopback to Mosquitto's socket file. Mosquitto's own WebSocket listener takes
// packets of any size, and stores whatever properties come with a letter for as long as the sender
// likes. So no client's bytes reach it: each packet is read, and written afresh from what a game needs.

/** @import { Packet } from 'mqtt-packet' */
/** @import { WebSocket } from 'ws' */

import { once } from 'node:events';
import { createRequire } from 'node:module';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

// Unlike import, this looks in NODE_PATH, where Debian's packages are.
const require = createRequire(import.meta.url);
/** @type {typeof import('mqtt-packet')} */
const mqtt = require('mqtt-packet');
/** @type {typeof import('ws')} */
const { WebSocketServer } = require('ws');

const MAX_PACKET_BYTES = 8192;
/** A frame may hold several packets. A client that leaves as much unread is dropped. */
const MAX_FRAME_BYTES = 65_536;
const KEEP_SECONDS = 30 * 24 * 3600;
const NAME = /^[\w-]{1,64}$/;
/** In the form of MQTT 3.1.1, which has no expiry. A page answers it by trying MQTT 5. */
const WRONG_VERSION = mqtt.generate({ cmd: 'connack', returnCode: 1, sessionPresent: false });

/**
 * What the broker is told in place of `packet`, or nothing if no page would send it.
 * @param {Packet} packet
 * @param {string} game
 * @returns {Packet | undefined}
 */
function rewrite(packet, game) {
  switch (packet.cmd) {
    case 'connect': {
      if (!NAME.test(game)) return;
      const { cmd, keepalive, will } = packet;
      return {
        cmd,
        protocolVersion: 5,
        // The broker then chooses one, so that no client can take another's place.
        clientId: '',
        clean: true,
        username: game,
        keepalive,
        will: will && { topic: will.topic, payload: will.payload },
      };
    }
    case 'publish': {
      const { cmd, topic, payload, retain, qos } = packet;
      if (qos !== 0) return;
      const wanted = packet.properties?.messageExpiryInterval || KEEP_SECONDS;
      const properties = { messageExpiryInterval: Math.min(wanted, KEEP_SECONDS) };
      return { cmd, topic, payload, retain, qos, dup: false, properties };
    }
    case 'subscribe': {
      // The broker would show nothing of other games, but would search them all first.
      const topic = `g/${game}/+`;
      const { cmd, messageId, subscriptions } = packet;
      if (subscriptions.length !== 1 || subscriptions[0].topic !== topic) return;
      return { cmd, messageId, subscriptions: [{ topic, qos: 0 }] };
    }
    case 'pingreq':
    case 'disconnect':
      return { cmd: packet.cmd };
  }
}

/** Only ten connections can wait at Mosquitto's socket, so the rest of a crowd waits here. */
async function dial() {
  for (;;) {
    const broker = connect(socketFile);
    try {
      await once(broker, 'connect');
      return broker;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EAGAIN') return;
      await sleep(5);
    }
  }
}

/** @type {ReturnType<typeof dial>} */
let lastDial = Promise.resolve(undefined);

/** @param {WebSocket} socket */
async function admit(socket) {
  // The reason is not logged, since anyone can give one.
  const cutOff = () => socket.terminate();
  socket.on('error', cutOff).pause();
  const broker = await (lastDial = lastDial.then(dial));
  if (!broker || socket.readyState !== socket.OPEN) {
    broker?.destroy();
    return cutOff();
  }

  let game = '';
  const parser = mqtt.parser().on('packet', (packet) => {
    if (socket.readyState !== socket.OPEN) return;
    if (packet.cmd === 'connect') {
      if (packet.protocolVersion !== 5) {
        socket.send(WRONG_VERSION);
        return socket.close();
      }
      game = packet.username ?? '';
    }
    const allowed = Number(packet.length) <= MAX_PACKET_BYTES && rewrite(packet, game);
    if (!allowed) cutOff();
    else if (!broker.write(mqtt.generate(allowed, { protocolVersion: 5 }))) socket.pause();
  });

  socket.on('message', (/** @type {Buffer} */ data) => {
    try {
      const unread = parser.parse(data);
      if (unread > MAX_PACKET_BYTES) cutOff();
    } catch {
      cutOff();
    }
  });
  socket.on('close', () => broker.destroySoon());
  broker.on('data', (data) =>
    socket.bufferedAmount > MAX_FRAME_BYTES ? cutOff() : socket.send(data),
  );
  broker
    .on('drain', () => socket.resume())
    .on('error', cutOff)
    .on('close', cutOff);
  socket.resume();
}

const [port, socketFile, connections] = process.argv.slice(2);
const server = new WebSocketServer({
  host: '127.0.0.1',
  port: Number(port),
  path: '/mqtt',
  maxPayload: MAX_FRAME_BYTES,
  // Mosquitto 2.0.11 loses count of its own max_connections.
  verifyClient: (_, answer) => answer(server.clients.size < Number(connections), 503),
});
server.on('connection', admit).on('listening', () => {
  if (process.getuid?.() !== 0) return;
  process.setgroups?.([]);
  process.setgid?.('mosquitto');
  process.setuid?.('mosquitto');
});
