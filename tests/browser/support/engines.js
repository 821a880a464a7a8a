// Firefox and WebKit, behind the few commands that a test needs from any browser.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

import puppeteer from 'puppeteer-core';

import { eventually } from './wait.js';

/**
 * `evaluate` runs a function in the page, and `click` presses the mouse at a point of the viewport.
 * @typedef {{
 *   open(url: string): Promise<unknown>,
 *   reload(): Promise<unknown>,
 *   evaluate(script: Function, ...args: unknown[]): Promise<any>,
 *   click(x: number, y: number): Promise<unknown>,
 *   screenshot(): Promise<Buffer>,
 *   close(): Promise<unknown>,
 * }} Engine
 */

/** @returns {Promise<Engine>} */
export async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX,
    // Headless Firefox has no WebGL.
    headless: !process.env.DISPLAY,
    timeout: 180_000,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: async () => Buffer.from(await page.screenshot({ captureBeyondViewport: false })),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * WebKitGTK's own browser, through its WebDriver server.
 * @returns {Promise<Engine>}
 */
export async function webkit() {
  const port = await freePort();
  const driver = spawn(process.env.WEBKIT_DRIVER ?? 'WebKitWebDriver', [`--port=${port}`], {
    stdio: 'ignore',
  });
  await once(driver, 'spawn');

  async function send(method, path, body) {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  try {
    await eventually(() => send('GET', '/status'));
    session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
  } catch (error) {
    driver.kill();
    throw error;
  }

  return {
    open: (url) => send('POST', `${session}/url`, { url }),
    reload: () => send('POST', `${session}/refresh`, {}),
    evaluate: (script, ...args) =>
      send('POST', `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    click(x, y) {
      const actions = [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        // Sooner, WebKit would count this click and the last as a double click.
        { type: 'pause', duration: 500 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return send('POST', `${session}/actions`, {
        actions: [{ type: 'pointer', id: 'mouse', actions }],
      });
    },
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(() => driver.kill()),
  };
}
