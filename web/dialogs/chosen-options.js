// Where Game options keeps its choices. They are the player's settings, except that those made for an
// invitation are laid over them for invitations alone.

/** @import { Options } from '#wasm/border.js' */
/** @import { Shell } from '../shell.js' */

import { byId } from '../dom.js';

/** @type {Record<string, string>} */
const offered = {};

/** @param {Record<string, string>} values */
const asOptions = (values) => /** @type {Options & Record<string, string>} */ (values);

export const isInviting = () => byId('invite-dialog', HTMLDialogElement).open;

/** @param {Shell} shell */
export const invitationOptions = (shell) => asOptions({ ...shell.state.settings, ...offered });

/** @param {Shell} shell */
export const shownOptions = (shell) =>
  isInviting() ? invitationOptions(shell) : asOptions(shell.state.settings);

/**
 * @param {Shell} shell
 * @param {{ name: string, value: string }} choice
 */
export function chooseOption(shell, choice) {
  if (isInviting()) {
    offered[choice.name] = choice.value;
    shell.refresh();
  } else {
    shell.call('settings.choose', choice);
  }
}
