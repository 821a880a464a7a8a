// The signatures on friends' links, and the seal on their letters.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import * as seal from '../../web/friend/seal.js';

test('a link with any letter changed, or cut anywhere, is refused', async () => {
  const [secret, key] = [seal.newSecret(), await seal.newKey()];
  const text = '1\nZoë\n';
  const value = seal.writeLink(secret, await (await seal.signerOf(secret, key.pair))(text));
  assert.deepEqual(await seal.readLink(`${value}).`), { secret, value, from: key.id, text });
  for (let index = 0; index < value.length; index++) {
    assert.deepEqual(await seal.readLink(value.slice(0, index)), { fault: 'cut' });
    for (const letter of [value[index] === 'B' ? 'C' : 'B', '!']) {
      const changed = value.slice(0, index) + letter + value.slice(index + 1);
      assert.ok('fault' in (await seal.readLink(changed)), changed);
    }
  }
});

test('a sealed letter opens only with its secret, and is signed for one game', async () => {
  const [secret, other] = [seal.newSecret(), seal.newSecret()];
  const signed = await (await seal.signerOf(secret, (await seal.newKey()).pair))('letter');
  const channel = await seal.channelOf(secret);
  const sealed = await channel.seal(signed);
  assert.deepEqual(await channel.open(sealed), signed);
  assert.notEqual(channel.id, secret);
  assert.equal(await (await seal.channelOf(other)).open(sealed), null);
  assert.equal(await channel.open('not base64!'), null);
  assert.equal(await seal.verify(other, signed), null);
});
