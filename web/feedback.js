// Quiet sounds and vibration.

/** @import { Shell } from './shell.js' */

/** @typedef {[hertz: number, start: number, seconds: number, volume: number]} Note */
/** @typedef {'drop' | 'refuse' | 'win' | 'end' | 'warning'} Cue */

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
  warning: {
    notes: [0, 0.16, 0.32].map((start) => [880, start, 0.14, 0.12]),
    vibration: [60, 100, 60, 100, 60],
  },
  end: {
    notes: [392, 330].map((hertz, index) => [hertz, 0.12 + index * 0.16, 0.35, 0.06]),
    vibration: [30],
  },
};

/** @type {Note[]} */
const UNHEARD = [[20, 0, 0.01, 0.001]];

/** A running context keeps the audio hardware awake, but is slow to stop and start for each disc. */
const AWAKE_MS = 2000;
/** What a note has faded to at its end. */
const SILENCE = 0.001;

/**
 * Triangle waves that fade. Playing one buffer takes a fraction of the time of building oscillators.
 * @param {AudioContext} context
 * @param {Note[]} notes
 */
function synthesise(context, notes) {
  const rate = context.sampleRate;
  const length = Math.max(...notes.map(([, start, seconds]) => start + seconds));
  const buffer = context.createBuffer(1, Math.ceil(length * rate) + 1, rate);
  const samples = buffer.getChannelData(0);
  for (const [hertz, start, seconds, volume] of notes) {
    const first = Math.floor(start * rate);
    const fade = (SILENCE / volume) ** (1 / (seconds * rate));
    for (let at = 0, gain = volume; at < seconds * rate; at++, gain *= fade) {
      samples[first + at] += gain * (4 * Math.abs((((at * hertz) / rate + 0.75) % 1) - 0.5) - 1);
    }
  }
  return buffer;
}

/** @param {Shell} shell */
export function createFeedback(shell) {
  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {Map<Note[], AudioBuffer>} */
  const buffers = new Map();
  let sleepTimer = 0;
  let touched = false;

  const wantsSound = () => shell.state.settings.sound === 'on' && 'AudioContext' in window;

  /** @param {Note[]} notes */
  function prepare(notes) {
    const context = (audio ??= new AudioContext());
    const buffer = buffers.get(notes) ?? synthesise(context, notes);
    buffers.set(notes, buffer);
    clearTimeout(sleepTimer);
    sleepTimer = window.setTimeout(() => context.suspend().catch(() => {}), AWAKE_MS);
    return { context, buffer };
  }

  /** @param {Note[]} notes */
  function playNotes(notes) {
    const { context, buffer } = prepare(notes);
    context.resume().catch(() => {});
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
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
        if (touched && 'GestureEvent' in window && wantsSound()) playNotes(UNHEARD);
      },
      true,
    );
  }
  return {
    play,
    /** Opening the audio device takes several frames, so it is best done while nothing moves. */
    warmUp: () => void (wantsSound() && prepare(CUES.drop.notes)),
  };
}
