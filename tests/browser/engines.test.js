// The packaged site, unzipped under a sub-path, in the two engines besides Chromium.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { firefox, webkit } from './support/engines.js';
import { tally } from './support/game.js';
import { Player } from './support/player.js';
import { ROOT, serveSite } from './support/site.js';
import { eventually, poll } from './support/wait.js';

const unzipped = mkdtempSync(join(tmpdir(), 'four-package-'));
execFileSync('cmake', ['-E', 'tar', 'xf', `${ROOT}build/four-in-a-row.zip`], { cwd: unzipped });
after(() => rmSync(unzipped, { recursive: true }));

test('the package carries the third-party licences', () => {
  const licence = (name) => readFileSync(join(unzipped, 'licences', `${name}.txt`), 'utf8');
  assert.match(licence('SDL2'), /Sam Lantinga/);
  assert.match(licence('FreeType'), /The FreeType Project LICENSE/);
  assert.match(licence('Nunito'), /SIL OPEN FONT LICENSE/);
});

const engines = [
  { name: 'Firefox', start: firefox },
  { name: 'WebKit', start: webkit, skip: process.platform !== 'linux' && 'WebKitGTK needs Linux' },
];

for (const { name, start, skip } of engines) {
  const title = `${name} plays a game against the worker, and keeps its record over a reload`;
  test(title, { skip, timeout: 600_000 }, async (t) => {
    const site = await serveSite(unzipped);
    t.after(() => site.close());
    const engine = await start();
    t.after(() => engine.close());
    const player = new Player(engine);

    await engine.open(`${site.url}#play=club&side=red&board=7x6`);
    await player.press('Column 4');
    await player.seesRed('Column 4, row 1: red');
    await eventually(async () => assert.equal((await player.discs()).length, 2));
    assert.ok(site.requests.some((path) => /engine.*\.wasm/.test(path)));

    const { result, discs } = await player.playToEnd();
    await player.saved();
    await engine.reload();

    await poll(() => player.discs()).toEqual(discs);
    await player.press('Menu');
    await player.press('Records');
    await eventually(async () => assert.deepEqual(await player.record('Club'), tally({ result })));
  });
}
