import { readFileSync } from 'node:fs';

import { browserTest } from './support/browser.js';
import { writeSaves } from './support/database.js';
import { download, importFile } from './support/files.js';
import { ROOT } from './support/site.js';
import { expect } from './support/wait.js';

const fixture = (name) => readFileSync(`${ROOT}tests/fixtures/saves/${name}`, 'utf8');
const confirmImport = (game) => game.page.locator('#import-confirm').click();

async function openPlayers(game) {
  await game.button('Menu').click();
  await game.page.getByRole('button', { name: /^Playing as/ }).click();
  return game.dialog('Players');
}

browserTest('a removal says what it takes, and Undo gives it back', {}, async ({ open }) => {
  const game = await open('moves=1');
  await game.saved();
  await game.page.goto(new URL('sw.js', game.page.url()).href);
  await writeSaves(game.page, JSON.parse(fixture('v2/family-files.json')), true);
  await game.open();
  await game.hasDiscs(2);

  const players = await openPlayers(game);
  await game.button('Remove Ann').click();
  await game.shows('3 finished games');
  await game.button('Remove').click();
  await expect(players.getByRole('radio')).toHaveCount(2);
  await players.getByRole('button', { name: 'Undo' }).click();
  await expect(players.getByRole('radio')).toHaveCount(3);
  await expect(players.getByLabel('Play as Cy')).toBeChecked();
  await game.closeDialog();

  await game.page.getByRole('button', { name: /change opponent/ }).click();
  await game.page.getByRole('radio', { name: /Beside you/ }).check();
  await game.button(/^Game options/).click();
  await game.page.getByRole('radio', { name: 'Ann', exact: true }).check();
  await game.button('Done').click();
  await game.button('Play together').click();
  await game.says(/Ann is red and Cy is gold/);
  await game.menu('Records');
  await game.shows('These are Cy’s records.');
});

browserTest('an import asks about a namesake before it does anything', {}, async ({ open }) => {
  const game = await open();
  await game.menu('Your data');
  await importFile(game, fixture('v2/family.json'));
  await game.shows('Will play on this device');
  await confirmImport(game);
  await game.shows('has been imported');

  const fact = '"owner":77,"order":1,"time":1';
  const people = `"people":[{"id":"name",${fact},"name":"Ann"}]`;
  const lessons = `"lessons":[{"id":"directions",${fact}}]`;
  await importFile(game, `{"format":"four-in-a-row","version":3,${people},${lessons}}`);
  await confirmImport(game);
  await game.page.getByLabel('Who is this: Ann').selectOption('Same person as Ann here');
  await confirmImport(game);
  await game.shows('has been imported');
  await game.closeDialog();
  const players = await openPlayers(game);
  await expect(players.getByRole('radio')).toHaveCount(3);
});

browserTest('the language travels with an export', {}, async ({ open }) => {
  const game = await open('play=two');
  await game.play('4');
  await game.follow('lang=de');
  await expect(game.page.locator('html')).toHaveAttribute('lang', 'de');
  await game.page.locator('[data-open=menu]').click();
  await game.page.locator('#menu-dialog [data-open=data]').click();
  const file = await download(game, 'Export');
  await game.page.keyboard.press('Escape');
  await game.follow('lang=en');
  await game.menu('Your data');
  await importFile(game, file);
  await confirmImport(game);
  await expect(game.page.locator('html')).toHaveAttribute('lang', 'de');
});
