// The menu and all behind it that belongs to no feature.

import about from './about.html';
import { setUpBin } from './bin.js';
import data from './data.html';
import games from './games.html';
import { setUpGames } from './games.js';
import help from './help.html';
import { setUpHelp } from './help.js';
import { setUpImport } from './import.js';
import link from './link.html';
import people from './people.html';
import { setUpPeople } from './people.js';
import records from './records.html';
import { setUpRecords } from './records.js';
import result from './result.html';
import { setUpResult } from './result.js';
import settings from './settings.html';
import { setUpSettings } from './settings.js';
import setup from './setup.html';
import { setUpSetup } from './setup.js';
import { setUpTransfer } from './transfer.js';

/** @param {Parts} parts */
export function setUp(parts) {
  for (const markup of [setup, result, settings, people, records, games, data, help, about, link]) {
    parts.dialogs.add(markup);
  }
  for (const each of [
    setUpSetup,
    setUpResult,
    setUpSettings,
    setUpPeople,
    setUpRecords,
    setUpGames,
    setUpTransfer,
    setUpImport,
    setUpBin,
  ]) {
    each(parts);
  }
  setUpHelp(parts.dialogs);
}
