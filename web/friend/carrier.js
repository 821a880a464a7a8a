// Carries one channel's messages, in order: signs and seals them on their way to the relay, and
// opens and checks those that come back. src/page/friend/channel.hpp decides what is sent, and when.

/** @import { Publication } from '#wasm/border.js' */
/** @import { Status } from './connection.js' */
/** @import { Signed } from './seal.js' */

import { Connection } from './connection.js';
import { channelOf, newKey, signerOf, verify } from './seal.js';

/**
 * @typedef {object} Options
 * @property {string[]} relays
 * @property {string} secret
 * @property {string} pair The seat's keys. Empty for a watcher.
 * @property {Publication} will
 * @property {(message: Signed & { topic: string }) => void} onMessage
 * @property {(status: Status) => void} onChange
 */

/** @param {Options} options */
export function openCarrier({ relays, secret, pair, will, onMessage, onChange }) {
  let closed = false;

  const ready = (async () => {
    const channel = await channelOf(secret);
    const sign = await signerOf(secret, pair || (await newKey()).pair);
    const wrap = async (/** @type {string} */ text) => channel.seal(await sign(text));
    const connection = new Connection({
      relays,
      id: channel.id,
      will: { topic: will.topic, payload: await wrap(will.text) },
      onChange: (status) => closed || onChange(status),
      onMessage: (topic, payload) =>
        inTurn(async () => {
          const bytes = await channel.open(payload);
          const message = bytes && (await verify(secret, bytes));
          if (message && !closed) onMessage({ topic, ...message });
        }),
    });
    return { connection, wrap };
  })();

  /** @type {Promise<unknown>} */
  let queue = ready;
  /** @param {(parts: Awaited<typeof ready>) => unknown} task is kept in order, despite its waits */
  function inTurn(task) {
    queue = queue.then(() => ready.then(task)).catch(console.error);
  }

  return {
    pair,
    /** @param {Publication} publication */
    publish({ topic, text, retain }) {
      inTurn(async ({ connection, wrap }) => connection.publish(topic, await wrap(text), retain));
    },
    hurry() {
      inTurn(({ connection }) => connection.hurry());
    },
    close() {
      closed = true;
      inTurn(({ connection }) => connection.close());
    },
  };
}
