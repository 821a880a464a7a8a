// The signatures on friends' links, and the seal on their letters.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import * as seal from '../../web/friend/seal.js';
import { codeOf, digitsOf, lockSeat, unlockSeat } from '../../web/friend/seat-lock.js';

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

test('no link has a long run of base64, and the unbroken form is read too', async () => {
  const [secret, key] = [seal.newSecret(), await seal.newKey()];
  const sign = await seal.signerOf(secret, key.pair);
  for (let length = 0; length <= 1500; length += 13) {
    const text = '4'.repeat(length);
    const value = seal.writeLink(secret, await sign(text));
    assert.doesNotMatch(value, value.length < 300 ? /%/ : /[\w-]{100}/);
    const unbroken = decodeURIComponent(value);
    assert.match(unbroken, /^[\w-]+A$/);
    for (const form of [value, unbroken, encodeURIComponent(value)]) {
      assert.deepEqual(await seal.readLink(form), { secret, value, from: key.id, text });
    }
  }
});

// The first release reads a pasted link only as far as its first "%", and takes it for altered.
test('an invitation to a match is unbroken, so that any release can read its version', async () => {
  const [secret, key] = [seal.newSecret(), await seal.newKey()];
  const text = `2\n9x9 first-to-20\ngold\n${key.id}\nMaximiliana\n\n\n0\n\n0\n0\n`;
  const value = seal.writeLink(secret, await (await seal.signerOf(secret, key.pair))(text));
  assert.match(value, /^[\w-]+$/);
});

test('a seat in a link opens only with its code, for its own game and key', async () => {
  const [secret, key, other] = [seal.newSecret(), await seal.newKey(), await seal.newKey()];
  const seat = { pair: key.pair, sent: true };
  const signed = await (await seal.signerOf(secret, key.pair))('letter');
  const value = seal.writeLink(secret, signed, await lockSeat(secret, key.id, seat));
  assert.doesNotMatch(value, /[\w-]{100}/);
  assert.deepEqual(await seal.readLink(value.slice(0, -9)), { fault: 'cut' });

  const { seat: locked } = await seal.readLink(`${value}. Bye`);
  assert.ok(!Buffer.from(locked).includes(Buffer.from(key.pair.split('.')[2], 'base64url')));
  const code = await codeOf(secret, key.pair);
  assert.deepEqual(await unlockSeat(secret, key.id, locked, code), seat);
  assert.equal(await unlockSeat(secret, key.id, locked, await codeOf(secret, other.pair)), null);
  assert.equal(await unlockSeat(secret, other.id, locked, code), null);
  assert.notEqual(await codeOf(seal.newSecret(), key.pair), code);
  assert.equal(digitsOf(' 10-٢٩ ۳ ４'), '102934');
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
