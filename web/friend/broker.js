// One game's connection to one broker, which replaces itself when it fails or falls silent.

/* global RELAY_CLIENT */
/** @import { MqttClient } from 'mqtt' */

/** What is published comes back to its sender. If nothing does, the connection is dead. */
const ECHO_MS = 5000;
const CONNECT_MS = 10_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 15_000;
/** The waits grow only after this many failures, and the player is told only then. */
const QUICK_RETRIES = 2;
/** Long enough for a hidden tab, whose timers may run only once a minute. */
const KEEPALIVE_SECONDS = 120;
const KEEP_SECONDS = 30 * 24 * 3600;
const MAX_MESSAGE_BYTES = 4096;
/** "Unsupported protocol version", as MQTT 3.1.1 and MQTT 5 number it. */
const WRONG_VERSION = [0x01, 0x84];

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
 * @property {string} id The game's name on the relay.
 * @property {{ topic: string, payload: string }} will
 * @property {(topic: string, payload: string) => void} onMessage
 * @property {(status: Status) => void} onChange Called only when the status is a new one.
 */

export class Broker {
  /** @type {Status} */
  status = 'connecting';
  #address;
  #options;
  /** @type {MqttClient | undefined} */
  #client;
  #closed = false;
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} The next attempt, or giving up on this. */
  #timer;

  /**
   * @param {string} address
   * @param {Options} options
   */
  constructor(address, options) {
    this.#address = address;
    this.#options = options;
    void this.#connect();
  }

  /**
   * @param {string} topic
   * @param {string} payload
   * @param {boolean} retain
   */
  publish(topic, payload, retain) {
    if (this.status !== 'online' || !this.#client) return;
    const properties = { messageExpiryInterval: KEEP_SECONDS };
    this.#client.publish(this.#path(topic), payload, { retain, properties });
    this.#timer ??= setTimeout(() => this.#fail(), ECHO_MS);
  }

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

  /** @param {Status} status */
  #become(status) {
    if (status === this.status) return;
    this.status = status;
    this.#options.onChange(status);
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /**
   * Only MQTT 5 lets a stored letter expire, so every attempt begins with it. 3.1.1 follows only
   * if the broker says in so many words that it lacks 5, as the one in scripts/play does.
   * @param {4 | 5} protocolVersion
   */
  async #connect(protocolVersion = 5) {
    this.#drop();
    const library = await loadClient();
    if (this.#closed) return;
    if (!library) return this.#fail();
    const { id, will, onMessage } = this.#options;
    const client = library.default.connect(this.#address, {
      protocolVersion,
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
    const lost = () => void (current() && this.#fail());
    client.on('close', lost).on('error', (error) => {
      const refused = 'code' in error && WRONG_VERSION.includes(Number(error.code));
      if (refused && protocolVersion === 5 && current()) void this.#connect(4);
      else lost();
    });
    client.on('connect', () => {
      client.subscribe(this.#path('+'), (error) => {
        if (error || !current()) return lost();
        this.#stopTimer();
        this.#become('online');
      });
    });
    client.on('message', (topic, payload, { retain }) => {
      if (!current()) return;
      if (this.status === 'online' && !retain) {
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
    client?.end(true);
  }

  #fail() {
    this.#drop();
    const slow = Math.max(++this.#failures - QUICK_RETRIES, 0);
    const wait = Math.min(FIRST_RETRY_MS * 2 ** slow, LAST_RETRY_MS);
    this.#timer = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    this.#become(slow ? 'offline' : 'connecting');
  }
}
