import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { IntlMessageFormat } from 'intl-messageformat';

import { faultsOfKeys } from '../../scripts/lib/message-keys.mjs';
import { faultsOf } from '../../scripts/lib/translation-checks.mjs';

const ROOT = new URL('../..', import.meta.url);

test('the page’s library fills patterns as the CLI does', () => {
  const cases = JSON.parse(readFileSync(new URL('tests/fixtures/messages.json', ROOT), 'utf8'));
  for (const { pattern, with: values, words } of cases) {
    assert.equal(new IntlMessageFormat(pattern, 'en').format(values), words);
  }
});

/** A project with no fault, in which each key is used once. */
const PROJECT = {
  'assets/text/en/play.json': JSON.stringify({
    'play.undo': '',
    'play.red': '',
    'play.gold': '',
    'play.hint': '',
    'lesson.one.title': '',
    'lesson.one.summary': '',
    'lesson.one.drop': '',
    'lesson.one.drop.title': '',
  }),
  'assets/text/en/shell-page.json': '{"menu.title": ""}',
  'assets/text/en/engine.json': '{"cli.usage": ""}',
  'assets/lessons/lessons.json':
    '{"lessons": [{"id": "one", "steps": [{"text": "lesson.one.drop"}]}]}',
  'src/page/play.cpp': `#include "play.hpp"
    FOUR_CALL("play.start", void)
    int limit = 1'000; Message undo = say("play.undo"); // Not "play.redo".
    constexpr std::array<MessageKey, 2> kSides{"play.red", "play.gold"};`,
  'src/main/cli/main.cpp': 'say("cli.usage");',
  'web/play.js': "say('play.hint'); shell.call('play.start'); shell.call(`play.${name}`);",
  'web/menu.html': '<img src="{{file.icon}}" alt="{{menu.title}}" />',
};

test('a key that the catalogue lacks is found wherever it stands', () => {
  assert.deepEqual(faultsOfKeys(PROJECT), []);
  for (const [path, key, wrong] of [
    ['src/page/play.cpp', 'play.undo', 'play.undone'],
    ['src/page/play.cpp', 'play.undo', 'undo'],
    ['src/page/play.cpp', 'play.undo', 'play.start'],
    ['src/page/play.cpp', 'play.gold', 'paly.gold'],
    ['web/play.js', 'play.hint', 'play.hints'],
    ['web/menu.html', 'menu.title', 'menu.heading'],
  ]) {
    const [lacked, unused, ...others] = faultsOfKeys({
      ...PROJECT,
      [path]: PROJECT[path].replace(key, wrong),
    });
    assert.equal(lacked, `${path}: ${wrong} is not in the catalogue`);
    assert.ok(unused.endsWith(`.json: nothing uses ${key}`), unused);
    assert.deepEqual(others, []);
  }
  const lessons = 'assets/lessons/lessons.json';
  const faults = faultsOfKeys({ ...PROJECT, [lessons]: PROJECT[lessons].replace(/one/g, 'two') });
  for (const end of ['title', 'summary', 'drop', 'drop.title']) {
    assert.ok(faults.includes(`${lessons}: lesson.two.${end} is not in the catalogue`), end);
  }
});

test('a key that is joined from pieces, or out of the page’s reach, is refused', () => {
  for (const [path, code, fault] of [
    ['web/new.js', 'say(`play.${side}`)', /does not stand whole/],
    ['web/new.js', "say('play.' + side)", /does not stand whole/],
    ['src/page/new.cpp', 'auto key = "play." + side;', /does not stand whole/],
    ['src/page/new.cpp', 'say(key.c_str())', /does not stand whole/],
    ['src/page/new.cpp', 'MessageKey{name->data()}', /does not stand whole/],
    ['src/page/new.cpp', 'say(MessageKey::fromData(key))', /does not stand whole/],
    ['src/page/new.cpp', 'say("cli.usage")', /the page does not download/],
    ['web/new.js', "say('menu.title')", /only markup can use/],
  ]) {
    assert.match(faultsOfKeys({ ...PROJECT, [path]: code }).join(), fault, code);
  }
});

test('each kind of fault in a translation is named', () => {
  const english = '{side, select, red {Red wins in {turns}.} other {Gold wins in {turns}.}}';
  const both = (text) => `{side, select, red {${text}} other {${text}}}`;
  const faults = (pattern, language = 'ru') => faultsOf(pattern, english, language).join();
  assert.equal(faults(both('{turns, plural, one {#} few {#} many {#} other {#}}')), '');
  assert.equal(faults(both('{turns, plural, other {#}}'), 'ja'), '');
  assert.match(faults(both('{turns, plural, one {#} other {#}}')), /lacks the form "(few|many)"/);
  assert.match(faults(both('{turns, plural, one {#} other {#}}'), 'ar'), /lacks the form "zero"/);
  assert.match(faults('{side, select, red {x}'), /malformed/);
  assert.match(faults(both('{moves}')), /has no \{moves\}.*leaves out \{turns\}/);
  assert.match(faults('{side, select, other {{turns}}}'), /lacks the form "red"/);
  assert.match(faults('{turns}'), /does not select by \{side\}/);
  assert.match(faults(both("l'{turns}' {turns}")), /hides what follows/);
  assert.match(faults(both('{turns} #')), /not directly in a plural/);
});
