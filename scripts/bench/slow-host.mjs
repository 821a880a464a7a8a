// Makes a test's host behave like a real one at the end of a slow line.

import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const LATENCY_MS = 150;
const PACKET_BYTES = 1400;
/** About what a response's headers take. */
const HEADER_BYTES = 200;

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** @type {Map<string, Buffer>} */
const zipped = new Map();

/** @param {string} path */
export function gzipped(path) {
  const bytes = zipped.get(path) ?? gzipSync(readFileSync(path));
  zipped.set(path, bytes);
  return bytes;
}

/**
 * The browser's own throttling can miss a worker's requests, so this is done at the host. Each
 * response starts after the latency, and those under way share the line packet by packet.
 * @param {import('../../tests/browser/support/site.js').Site} site
 */
export function slowDown(site) {
  let freeAt = 0;

  /** @param {number} bytes @param {number} from resolves to when they have crossed the line */
  async function cross(bytes, from) {
    const arrival = (freeAt = Math.max(freeAt, from) + bytes / BYTES_PER_MS);
    await sleep(Math.max(0, arrival - performance.now()));
    return arrival;
  }

  /** @param {string} file @param {import('node:http').ServerResponse} response */
  async function send(file, response) {
    let time = performance.now() + LATENCY_MS;
    const body = gzipped(file);
    await sleep(Math.max(0, time - performance.now()));
    time = await cross(HEADER_BYTES, time);
    response.writeHead(200, {
      'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream',
      'Content-Encoding': 'gzip',
      'Content-Length': body.length,
      'Cache-Control': 'max-age=600',
    });
    for (let sent = 0; sent < body.length && !response.destroyed; sent += PACKET_BYTES) {
      const packet = body.subarray(sent, sent + PACKET_BYTES);
      time = await cross(packet.length, time);
      response.write(packet);
    }
    response.end();
  }

  site.intercept = (path, response) => {
    const file = join(site.folder, path || 'index.html');
    return existsSync(file) && send(file, response);
  };
}
