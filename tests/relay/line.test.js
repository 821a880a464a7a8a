import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';

import { addBroker } from '../../scripts/lib/broker.mjs';
import { openLine } from '../../web/friend/line.js';
import { newKey, newSecret } from '../../web/friend/seal.js';
import { eventually } from '../browser/support/wait.js';

test('quick moves and receipts hold back no heartbeat', { timeout: 300_000 }, async (t) => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close());
  const game = { relays: [await addBroker(server)], secret: newSecret(), onLetter() {} };
  const { id, pair } = await newKey();
  const post = { topic: 'host', letter: 'letter', delivered: true, present: true };

  let online = false;
  const player = openLine({ ...game, pair, onChange: (now) => (online = now === 'online') }, post);
  let changes = 0;
  const play = setInterval(() => player.update({ ...post, delivered: ++changes % 2 === 0 }), 20);
  t.after(() => (clearInterval(play), player.close()));
  await eventually(() => assert.ok(online));

  let beats = 0;
  const onChange = (status, present) => (beats += present.includes(id) ? 1 : 0);
  const watcher = openLine(
    { ...game, pair: '', onChange },
    { ...post, letter: '', present: false },
  );
  t.after(() => watcher.close());
  // The first answers the newcomer, and the second is the regular one.
  await eventually(() => assert.ok(beats >= 2));
});
