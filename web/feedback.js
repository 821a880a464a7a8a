// Quiet sounds and vibration.

/** @import { Shell } from './shell.js' */

/** @typedef {[hertz: number, start: number, seconds: number, volume: number]} Note */
/** @typedef {'drop' | 'refuse' | 'win' | 'end'} Cue */

/** @type {Record<Cue, { notes: Note[], vibration: number[] }>} */
const CUES = {
  drop: {
    notes: [
      [190, 0, 0.09, 0.16],
      [620, 0, 0.03, 0.05],
    ],
    vibration: [8],
  },
  refuse: { notes: [[120, 0, 0.14, 0.12]], vibration: [15, 40, 15] },
  win: {
    notes: [523, 659, 784, 1047].map((hertz, index) => [hertz, 0.12 + index * 0.1, 0.35, 0.07]),
    vibration: [20, 60, 20, 60, 40],
  },
  end: {
    notes: [392, 330].map((hertz, index) => [hertz, 0.12 + index * 0.16, 0.35, 0.06]),
    vibration: [30],
  },
};

/**
 * @param {Shell} shell
 * @returns {(cue: Cue) => void}
 */
export function createFeedback(shell) {
  /** @type {AudioContext | undefined} */
  let audio;
  let sounding = 0;
  let touched = false;

  const wantsSound = () => shell.state.settings.sound === 'on' && 'AudioContext' in window;

  /**
   * @param {AudioContext} context
   * @param {Note} note
   */
  function sound(context, [frequency, start, seconds, volume]) {
    const time = context.currentTime + start;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(volume, time);
    envelope.gain.exponentialRampToValueAtTime(0.001, time + seconds);
    tone.connect(envelope).connect(context.destination);
    sounding += 1;
    tone.onended = () => {
      // A running context keeps the audio hardware awake.
      if (--sounding === 0) context.suspend().catch(() => {});
    };
    tone.start(time);
    tone.stop(time + seconds);
  }

  /** @param {Note[]} notes */
  function playNotes(notes) {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
    for (const note of notes) sound(audio, note);
  }

  /** @param {Cue} cue */
  function play(cue) {
    // Browsers allow neither before the player has touched the page.
    if (!touched) return;
    if (wantsSound()) playNotes(CUES[cue].notes);
    if (shell.state.settings.vibration === 'on') navigator.vibrate?.(CUES[cue].vibration);
  }

  for (const type of ['pointerup', 'keydown']) {
    window.addEventListener(
      type,
      ({ isTrusted }) => {
        touched ||= isTrusted;
        // Safari lets sound start only within a gesture, here with a note too quiet to hear. Others
        // need not pay for opening the audio device while a tap is waiting to be shown.
        if (touched && 'GestureEvent' in window && wantsSound()) playNotes([[20, 0, 0.01, 0.001]]);
      },
      true,
    );
  }
  return play;
}
