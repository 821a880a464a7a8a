// Fetches a file of weights, for the worker or the service worker.

/** @import { keptFiles } from '../pwa/kept.js' */

import { fetchInto } from '../download.js';
import { checksumOf } from './checksum.js';
import { unpack } from './packing.js';

/**
 * @param {WeightsFile} file
 * @param {ReturnType<typeof keptFiles>} kept holds those that the release leaves out
 */
export async function fetchWeights({ url, checksum, unpacked, onDemand }, kept) {
  /** @param {Response} response */
  async function read(response) {
    const bytes = new Uint8Array(await response.arrayBuffer());
    // Any bytes would pass for weights, and play other moves.
    if (checksumOf(bytes) !== checksum) throw new Error(`${url} is damaged`);
    return bytes;
  }

  /** @param {Uint8Array} bytes */
  const weightsIn = (bytes) => (unpacked ? unpack(bytes, unpacked) : bytes);

  const copy = onDemand ? await kept.find(url) : undefined;
  const sound = copy && (await read(copy).catch(() => undefined));
  if (sound) return weightsIn(sound);
  const bytes = await fetchInto(url, read);
  if (onDemand) await kept.keep(url, bytes);
  return weightsIn(bytes);
}
