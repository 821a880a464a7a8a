// One game's connection to the relay: to each of the game's brokers at once. Brokers share nothing,
// and a page cannot tell which of them its friend reaches, so it says everything on all of them.

import { Broker } from './broker.js';

/** With three, each of two friends can be cut off from a different one. */
const BROKERS_A_GAME = 3;
/** The quickest broker may lack a letter that the page must read before it speaks. */
const WAIT_FOR_OTHERS_MS = 1000;

/** @typedef {import('./broker.js').Status} Status */

/**
 * @typedef {object} Options
 * @property {string[]} relays The addresses of all the site's brokers.
 * @property {string} id The game's name on the relay.
 * @property {{ topic: string, payload: string }} will
 * @property {(topic: string, payload: string) => void} onMessage Called for each broker's copy.
 * @property {(status: Status) => void} onChange Each "online" asks for everything to be sent afresh.
 */

/**
 * Rendezvous hashing: the list's order plays no part, and one address more or less changes at most
 * one of a game's brokers. Pages of different releases must agree on this.
 * @param {string} id
 * @param {string[]} relays
 */
export async function brokersOf(id, relays) {
  const ranked = await Promise.all(
    [...new Set(relays)].map(async (address) => {
      const text = new TextEncoder().encode(`${id} ${address}`);
      const digest = new DataView(await crypto.subtle.digest('SHA-256', text));
      return { address, rank: digest.getBigUint64(0) };
    }),
  );
  ranked.sort((first, second) => Number(first.rank - second.rank));
  return ranked.slice(0, BROKERS_A_GAME).map(({ address }) => address);
}

export class Connection {
  /** @type {Broker[]} */
  #brokers = [];
  #closed = false;
  /** How many brokers were online when the caller was last told. */
  #online = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #waiting;
  #onChange;

  /** @param {Options} options */
  constructor({ relays, ...options }) {
    this.#onChange = options.onChange;
    const onChange = () => this.#report();
    void brokersOf(options.id, relays).then((addresses) => {
      if (this.#closed) return;
      this.#brokers = addresses.map((address) => new Broker(address, { ...options, onChange }));
    });
  }

  /**
   * Drops the message while offline: the caller sends afresh after each connection.
   * @param {string} topic
   * @param {string} payload
   * @param {boolean} retain
   */
  publish(topic, payload, retain) {
    this.#brokers.forEach((broker) => broker.publish(topic, payload, retain));
  }

  /** Cuts short any wait for the next attempt. */
  hurry() {
    this.#brokers.forEach((broker) => broker.hurry());
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#waiting);
    this.#brokers.forEach((broker) => broker.close());
  }

  #report(waited = false) {
    const statuses = this.#brokers.map(({ status }) => status);
    const online = statuses.filter((status) => status === 'online').length;
    const trying = statuses.includes('connecting');
    if (online && !this.#online && trying && !waited) {
      this.#waiting ??= setTimeout(() => this.#report(true), WAIT_FOR_OTHERS_MS);
      return;
    }
    clearTimeout(this.#waiting);
    this.#waiting = undefined;
    const changed = online !== this.#online;
    this.#online = online;
    if (!online) this.#onChange(trying ? 'connecting' : 'offline');
    // A broker that was gained lacks the letter. One that was lost has sent a will that is untrue.
    else if (changed) this.#onChange('online');
  }
}
