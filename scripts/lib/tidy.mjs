// Usage: node tidy.mjs <cache folder> <file>... -- <compiler flag>...
//
// Runs clang-tidy on each file, in parallel, unless the file passed before with the same text, the
// same project headers, the same flags and the same checks.

import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';

const divider = process.argv.indexOf('--');
const [cache, ...files] = process.argv.slice(2, divider);
const flags = process.argv.slice(divider + 1);
const settings = [execFileSync('clang-tidy', ['--dump-config'], { encoding: 'utf8' }), ...flags];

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
 * The file whose existence says that `file`, as it is now, has passed.
 * @param {string} file
 */
function receiptFor(file) {
  const inputs = JSON.stringify([settings, ...collect(file, new Map())]);
  return path.join(cache, createHash('sha256').update(inputs).digest('hex'));
}

/**
 * @param {string} file
 * @returns {Promise<string | undefined>} What clang-tidy said, if the file failed.
 */
function tidy(file) {
  return new Promise((resolve) => {
    execFile('clang-tidy', ['--quiet', file, '--', ...flags], (error, findings) =>
      resolve(error ? findings || error.message : undefined),
    );
  });
}

mkdirSync(cache, { recursive: true });
const pending = files
  .map((file) => ({ file, receipt: receiptFor(file) }))
  .filter(({ receipt }) => !existsSync(receipt));
console.log(`clang-tidy: ${pending.length} to check, ${files.length - pending.length} unchanged`);

const queue = pending.entries();
async function work() {
  for (const [index, { file, receipt }] of queue) {
    const findings = await tidy(file);
    console.log(`[${index + 1}/${pending.length}] ${file}`);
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
