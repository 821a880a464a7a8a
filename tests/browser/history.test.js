import assert from 'node:assert/strict';

import { browserTest } from './support/browser.js';
import { readSaves, replaceSaves } from './support/database.js';
import { download } from './support/files.js';
import { tally } from './support/game.js';
import { filesOf, household, scoreIn } from './support/household.js';

const facts = household(8000, 'mixed');

browserTest('a long history is counted unasked, and is whole in Records', {}, async ({ open }) => {
  const game = await open();
  await replaceSaves(game, filesOf(facts));
  await game.open('play=club&side=red');
  await game.shows(`You have beaten Club ${scoreIn(facts, 'club')[0]} times`);
  await game.hasRecords({ Club: scoreIn(facts, 'club'), Rookie: scoreIn(facts, 'rookie') });
});

browserTest('two tabs add to a long history, and an export has it all', {}, async ({ open }) => {
  const first = await open();
  await replaceSaves(first, filesOf(facts));
  const tabs = [await first.open('play=rookie'), await open('play=rookie')];
  const ends = [];
  for (const game of tabs) {
    await game.page.bringToFront();
    ends.push(await game.playToEnd());
    await game.saved();
  }
  const score = scoreIn(facts, 'rookie').map((count, index) => count + tally(...ends)[index]);
  await first.page.bringToFront();
  await first.hasRecords({ Rookie: score });
  await first.reload();
  await first.menu('Your data');
  const exported = JSON.parse(await download(first, 'Export'));
  const stored = JSON.parse((await readSaves(first.page))['results.v3.json']);
  assert.equal(stored.results.length, facts.results.length + 2);
  assert.equal(exported.results.length, facts.results.length + 2);
  assert.equal(exported.runs.length, facts.runs.length);
});
