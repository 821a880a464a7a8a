// Usage: node tidy.mjs <cache folder> <file>... -- <compiler flag>...
//
// Runs clang-tidy on the files, a folder at a time, since it spends most of a run on the libraries'
// headers. It skips a batch that passed before with the same text, project headers, flags and checks.

import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';

const divider = process.argv.indexOf('--');
const [cache, ...files] = process.argv.slice(2, divider);
const flags = process.argv.slice(divider + 1);
const settings = [execFileSync('clang-tidy', ['--dump-config'], { encoding: 'utf8' }), ...flags];

/** The folders whose files are known to compile together. Any other file is a program of its own. */
const BATCH = /^(src\/(core|engine|page|tools|main\/\w+)|tests\/(tools|(core|engine|page)\/\w+))\//;

/**
 * Adds a file and every project header that it includes, however indirectly, to `texts`.
 * @param {string} file
 * @param {Map<string, string>} texts
 */
function collect(file, texts) {
  if (texts.has(file) || !existsSync(file)) return texts;
  const text = readFileSync(file, 'utf8');
  texts.set(file, text);
  for (const [, header] of text.matchAll(/^#\s*include "(.+)"/gm)) {
    for (const root of [path.dirname(file), 'src', 'tests']) {
      collect(path.join(root, header), texts);
    }
  }
  return texts;
}

/**
 * The file whose existence says that `sources`, as they are now, have passed.
 * @param {string[]} sources
 */
function receiptFor(sources) {
  const texts = new Map();
  for (const source of sources) collect(source, texts);
  const inputs = JSON.stringify([settings, ...texts]);
  return path.join(cache, createHash('sha256').update(inputs).digest('hex'));
}

/**
 * Checks the sources as one file. They are joined rather than included, as some checks and warnings
 * look only at the main file.
 * @param {string[]} sources
 * @returns {Promise<string | undefined>} What clang-tidy said, if they failed.
 */
function tidy(sources) {
  /** @type {string[]} Where each line came from. */
  const places = [];
  const lines = sources.flatMap((source) => {
    // After an #undef, including a header again does not count as a duplicate.
    const own = [...readFileSync(source, 'utf8').split('\n'), '#undef FOUR_END_OF_FILE'];
    places.push(...own.map((_, index) => `${source}:${index + 1}`));
    return own;
  });
  const scratch = mkdtempSync(path.join(tmpdir(), 'four-tidy-'));
  const batch = path.join(scratch, 'batch.cpp');
  writeFileSync(batch, lines.join('\n'));
  const folders = new Set(sources.map((source) => `-iquote${path.dirname(source)}`));
  const words = ['--quiet', '--config-file=.clang-tidy', batch, '--', ...folders, ...flags];
  return new Promise((resolve) => {
    execFile('clang-tidy', words, (error, output) => {
      rmSync(scratch, { recursive: true });
      const findings = output.replace(/\S*batch\.cpp:(\d+)/g, (_, line) => places[line - 1]);
      resolve(error ? findings || error.message : undefined);
    });
  });
}

/** @type {Record<string, string[]>} */
const batches = {};
for (const file of files.toSorted()) (batches[BATCH.exec(file)?.[0] ?? file] ??= []).push(file);

mkdirSync(cache, { recursive: true });
const pending = Object.entries(batches)
  .map(([name, sources]) => ({ name, sources, receipt: receiptFor(sources) }))
  .filter(({ receipt }) => !existsSync(receipt));
const unchanged = Object.keys(batches).length - pending.length;
console.log(`clang-tidy: ${pending.length} to check, ${unchanged} unchanged`);

const queue = pending.entries();
async function work() {
  for (const [index, { name, sources, receipt }] of queue) {
    const findings = await tidy(sources);
    console.log(`[${index + 1}/${pending.length}] ${name}`);
    if (findings) {
      console.log(findings);
      process.exitCode = 1;
    } else {
      writeFileSync(receipt, '');
    }
  }
}
const jobs = Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL) || availableParallelism();
await Promise.all(Array.from({ length: jobs }, work));
