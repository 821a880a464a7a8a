// One game's connection to the relay, which replaces itself when it fails or falls silent.

/* global RELAY_CLIENT */
/** @import { MqttClient } from 'mqtt' */

/** What is published comes back to its sender. If nothing does, the connection is dead. */
const ECHO_MS = 5000;
const CONNECT_MS = 10_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 15_000;
/** Long enough for a hidden tab, whose timers may run only once a minute. */
const KEEPALIVE_SECONDS = 120;
const KEEP_SECONDS = 30 * 24 * 3600;
const MAX_MESSAGE_BYTES = 4096;

/** Only MQTT 5 lets a stored letter expire, but some brokers refuse it. */
const refusesVersion5 = new Set();

let failedLoads = 0;

/** @returns {Promise<typeof import('./client.js') | undefined>} */
function loadClient() {
  const address = typeof RELAY_CLIENT === 'string' ? RELAY_CLIENT : './client.js';
  // A browser may remember that an address failed.
  return import(address + (failedLoads ? `?${failedLoads}` : '')).catch(() => void failedLoads++);
}

/** @typedef {'connecting' | 'online' | 'offline'} Status */

/**
 * @typedef {object} Options
 * @property {string[]} relays Addresses of one broker or cluster, tried in turn.
 * @property {string} id The game's name on the relay.
 * @property {{ topic: string, payload: string }} will
 * @property {(topic: string, payload: string) => void} onMessage
 * @property {(status: Status) => void} onChange
 */

export class Connection {
  #options;
  /** @type {MqttClient | undefined} */
  #client;
  #online = false;
  #closed = false;
  #failures = 0;
  #turn;
  /** @type {ReturnType<typeof setTimeout> | undefined} The next attempt, or giving up on this. */
  #timer;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.#turn = Math.floor(Math.random() * options.relays.length);
    void this.#connect();
  }

  /**
   * Drops the message while offline: the caller sends afresh after each connection.
   * @param {string} topic
   * @param {string} payload
   * @param {boolean} retain
   */
  publish(topic, payload, retain) {
    if (!this.#online) return;
    const properties = { messageExpiryInterval: KEEP_SECONDS };
    this.#client?.publish(this.#path(topic), payload, { retain, properties });
    this.#timer ??= setTimeout(() => this.#fail(), ECHO_MS);
  }

  /** Cuts short any wait for the next attempt. */
  hurry() {
    if (!this.#client && this.#timer) void this.#connect();
  }

  close() {
    this.#closed = true;
    this.#drop();
  }

  /** @param {string} topic */
  #path(topic) {
    return `g/${this.#options.id}/${topic}`;
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  async #connect() {
    this.#stopTimer();
    const library = await loadClient();
    if (this.#closed) return;
    if (!library) return this.#fail();
    const { relays, id, will, onMessage, onChange } = this.#options;
    const address = relays[this.#turn % relays.length];
    const modern = !refusesVersion5.has(address);
    const client = library.default.connect(address, {
      protocolVersion: modern ? 5 : 4,
      clientId: `four${crypto.randomUUID().replaceAll('-', '').slice(0, 19)}`,
      // The broker's access rules confine each user name to the topics of that name.
      username: id,
      will: { topic: this.#path(will.topic), payload: will.payload },
      keepalive: KEEPALIVE_SECONDS,
      reconnectPeriod: 0,
      // The library's own timers need a blob: worker, which the content security policy forbids.
      timerVariant: 'native',
    });
    this.#client = client;
    this.#timer = setTimeout(() => this.#fail(), CONNECT_MS);

    const current = () => this.#client === client;
    let greeted = false;
    client.stream.once('connect', () => (greeted = true));
    client.once('packetreceive', () => (greeted = true));
    const lost = () => {
      if (!current()) return;
      // Brokers differ in how they refuse a version, so any refusal makes it try the other.
      if (greeted && !this.#online) refusesVersion5[modern ? 'add' : 'delete'](address);
      this.#fail();
    };
    client.on('error', lost).on('close', lost);
    client.on('connect', () => {
      greeted = false;
      client.subscribe(this.#path('+'), (error) => {
        if (error || !current()) return lost();
        this.#stopTimer();
        this.#online = true;
        onChange('online');
      });
    });
    client.on('message', (topic, payload, { retain }) => {
      if (!current()) return;
      if (this.#online && !retain) {
        this.#failures = 0;
        this.#stopTimer();
      }
      if (payload.length > MAX_MESSAGE_BYTES) return;
      onMessage(topic.slice(this.#path('').length), payload.toString());
    });
  }

  /** Ends without a goodbye, so that the broker sends the will. */
  #drop() {
    const client = this.#client;
    this.#stopTimer();
    this.#client = undefined;
    this.#online = false;
    client?.end(true);
  }

  #fail() {
    this.#drop();
    ++this.#turn;
    // Every address gets two quick tries, one for each version, before the waits grow.
    const laps = Math.floor(this.#failures++ / this.#options.relays.length);
    const wait = Math.min(FIRST_RETRY_MS * 2 ** Math.max(laps - 1, 0), LAST_RETRY_MS);
    this.#timer = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    this.#options.onChange(laps < 2 ? 'connecting' : 'offline');
  }
}
