// Offers Install where the browser has a prompt for it. safari.js serves those with none.

import { byId } from '../dom.js';

/** @typedef {Event & { prompt(): Promise<unknown> }} InstallPrompt */

export function setUpInstall() {
  const button = byId('install');

  window.addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      // A prompt works once. The browser sends another if the player declines.
      button.hidden = true;
      void (/** @type {InstallPrompt} */ (event).prompt());
    };
  });
  window.addEventListener('appinstalled', () => (button.hidden = true));
}
