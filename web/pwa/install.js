// Offers Install where the browser allows it, and the steps on iOS, which has no prompt.

import { byId } from '../dom.js';

/** @typedef {Event & { prompt(): Promise<unknown> }} InstallPrompt */

export function setUpInstall() {
  const button = byId('install');

  // Only iOS defines `standalone` on a touch screen, and it is true once installed.
  const iosTab = 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
  if (iosTab) {
    button.hidden = false;
    button.dataset.open = 'install';
  }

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
