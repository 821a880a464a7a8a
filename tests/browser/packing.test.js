// What the bundler packs comes out as it went in. These need no browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { IntlMessageFormat } from 'intl-messageformat';

import { compile, readMessages, translations } from '../../scripts/lib/catalogue.mjs';
import { expand, messagesIn } from '../../web/catalogue.js';
import { pack, unpack } from '../../web/worker/packing.js';

test('weights of any value and length are unpacked whole', () => {
  for (const length of [0, 1, 512, 513]) {
    const bytes = Uint8Array.from({ length }, (_, at) => at * 7 + (at >> 8));
    assert.deepEqual(unpack(pack(bytes), length), bytes);
  }
});

test('a packed message reads as its source does', () => {
  const rare =
    '{n, selectordinal, one {#st} other {#th}} {n, plural, offset:1 other {#}} {n, number, percent}';
  for (const code of ['en', translations()[0]]) {
    const sources = Object.entries({ ...readMessages(code), rare });
    const messages = messagesIn([JSON.parse(JSON.stringify(compile(sources)))]);
    for (const [key, source] of sources) {
      const names = [...source.matchAll(/\{\s*(\w+)/g)].map(([, name]) => name);
      const values = Object.fromEntries(names.map((name) => [name, 1 + (key.length % 3)]));
      const read = (message) =>
        new IntlMessageFormat(message, code, undefined, { ignoreTag: true }).format(values);
      const packed = messages.get(key);
      assert.equal(typeof packed === 'string' ? packed : read(expand(packed)), read(source), key);
    }
  }
});
