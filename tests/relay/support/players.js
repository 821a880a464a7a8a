// The two browsers, kept to loopback, and a site that names a test's relays.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import puppeteer from 'puppeteer-core';

import { PHONE, launch } from '../../browser/support/browser.js';
import { Friend } from '../../browser/support/friend.js';
import { ROOT } from '../../browser/support/site.js';
import { PATIENCE_MS } from '../../browser/support/wait.js';

/** @param {string[]} relays */
export function bundleSite(relays) {
  const folder = mkdtempSync(join(tmpdir(), 'four-site-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const [site, licences] = [join(folder, 'site'), join(folder, 'licences')];
  cpSync(`${ROOT}build/licences`, licences, { recursive: true });
  const wasm = process.env.FOUR_WASM ?? `${ROOT}build/wasm`;
  execFileSync(process.execPath, [`${ROOT}scripts/lib/bundle.mjs`, wasm, site, licences], {
    env: { ...process.env, FOUR_RELAY: relays.join(',') },
  });
  return site;
}

/** Neither trusts the authority that Caddy makes for loopback, so both waive that one check. */
export async function launchBrowsers() {
  const chromium = await launch([
    '--disable-3d-apis',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ]);
  const firefox = await puppeteer
    .launch({
      browser: 'firefox',
      executablePath: process.env.FIREFOX,
      acceptInsecureCerts: true,
      timeout: 180_000,
      defaultViewport: { width: 500, height: 800 },
      extraPrefsFirefox: {
        'network.dns.disabled': true,
        'dom.serviceWorkers.enabled': false,
        'ui.prefersReducedMotion': 1,
      },
    })
    .catch(async (error) => {
      await chromium.close();
      throw error;
    });

  /** @type {{ close(): Promise<void> }[]} */
  const profiles = [];
  /** @type {string[]} Uncaught errors, breaches of the policy, and requests to other hosts. */
  const problems = [];

  /** @param {any} page */
  function watch(page) {
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => {
      // Firefox reports each failed connection as an error of the page's.
      if (!/connection to .*\/mqtt/.test(error.message))
        problems.push(String(error.stack ?? error));
    });
    page.on('console', (message) => {
      if (/Content.Security.Policy/.test(message.text())) problems.push(message.text());
    });
    page.on('request', (request) => {
      if (!/^(about:|https?:\/\/127\.0\.0\.1:)/.test(request.url())) problems.push(request.url());
    });
    return new Friend(page);
  }

  return {
    async inChromium() {
      const options = { ...PHONE, ignoreHTTPSErrors: true, reducedMotion: 'reduce' };
      const profile = await chromium.newContext({ ...options, serviceWorkers: 'block' });
      profiles.push(profile);
      return watch(await profile.newPage());
    },
    async inFirefox() {
      const page = await firefox.newPage();
      profiles.push(page);
      return watch(page);
    },
    /** @param {Friend} friend one in Chromium */
    secondTabOf: async (friend) => watch(await friend.page.context().newPage()),
    /** Closes a test's players, and fails if anything went wrong in them. */
    async dismiss() {
      const found = problems.splice(0);
      for (const profile of profiles.splice(0)) await profile.close();
      problems.length = 0;
      assert.deepEqual(found, []);
    },
    close: () => Promise.all([chromium.close(), firefox.close()]),
  };
}
