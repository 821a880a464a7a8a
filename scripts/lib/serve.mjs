// Usage: node scripts/lib/serve.mjs FOLDER [PORT]
//
// Serves a folder on loopback, as a plain static host would, and prints its address.

import { once } from 'node:events';
import { createServer } from 'node:http';

import sirv from 'sirv';

/** Saved games belong to an address, port included, so the usual one is tried first. */
const USUAL_PORT = 8044;

const [folder, chosenPort] = process.argv.slice(2);
const server = createServer(sirv(folder, { dev: true, etag: true }));

/** @param {number} port */
function listen(port) {
  return once(server.listen(port, '127.0.0.1'), 'listening');
}

try {
  await (chosenPort ? listen(Number(chosenPort)) : listen(USUAL_PORT).catch(() => listen(0)));
} catch (error) {
  console.error(`Cannot serve on port ${chosenPort}: ${/** @type {Error} */ (error).message}`);
  process.exit(1);
}
const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
console.log(`\nFour in a Row is at http://127.0.0.1:${port}/\nPress Ctrl+C to stop.`);
