/** @import { Course } from '../course.js' */
/** @import { Shell } from '../shell.js' */
/** @import { Saver } from '../storage/saver.js' */

import { setUpHelp } from './help.js';
import { setUpLists } from './lists.js';
import { setUpPaste } from './paste.js';
import { setUpRecords } from './records.js';
import { setUpSettings } from './settings.js';
import { setUpSetup } from './setup.js';
import { createDialogs } from './stack.js';
import { setUpTransfer } from './transfer.js';

/**
 * @param {Shell} shell
 * @param {Course} course
 * @param {Saver} saver
 */
export function setUpDialogs(shell, course, saver) {
  const dialogs = createDialogs();
  setUpSetup(shell, dialogs);
  setUpSettings(shell);
  setUpRecords(shell, dialogs);
  setUpLists(shell, dialogs, course);
  setUpPaste(shell, dialogs);
  setUpTransfer(shell, dialogs, saver);
  setUpHelp(dialogs);
  shell.onState(({ effects }) => {
    if (effects.dialog) dialogs.open(effects.dialog);
  });
  return dialogs;
}
