// All of the shell that the first game does not need. downloads.js loads it.

import { setUp as setUpClocks } from './clocks/index.js';
import { setUp as setUpDialogs } from './dialogs/index.js';
import { setUp as setUpFriends } from './friend/index.js';
import { setUp as setUpLearning } from './learn/index.js';
import { setUp as setUpSafari } from './pwa/safari.js';
import { setUp as setUpReviews } from './review/index.js';
import { addIcons } from './screen/icons.js';
import { MORE_ICONS } from './screen/more-icons.js';
import { setUp as setUpWholeCard } from './screen/whole-card.js';
import { setUp as setUpStudy } from './study/index.js';

/** @param {Parts} parts */
export function setUp(parts) {
  for (const part of [
    setUpDialogs,
    setUpWholeCard,
    setUpClocks,
    setUpReviews,
    setUpStudy,
    setUpLearning,
    setUpFriends,
    setUpSafari,
  ]) {
    part(parts);
  }
}

addIcons(MORE_ICONS);
