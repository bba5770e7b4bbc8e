// The table's sounds, synthesised on the spot, and the buzz that calls a player to their turn.

import { storedFlag } from "./stored-flag.js";

const BUZZ_MS = 120;

/** Each note is [start in s, pitch in Hz, length in s, loudness]. */
const SOUNDS = {
  tile: [
    [0, 1900, 0.025, 0.12],
    [0, 420, 0.06, 0.2],
  ],
  turn: [
    [0, 660, 0.25, 0.16],
    [0.11, 990, 0.4, 0.14],
  ],
  hurry: [
    [0, 880, 0.08, 0.14],
    [0.16, 880, 0.08, 0.14],
  ],
  call: [
    [0, 784, 0.3, 0.25],
    [0.2, 1047, 0.5, 0.25],
    [0.7, 784, 0.3, 0.25],
    [0.9, 1047, 0.8, 0.25],
  ],
  refused: [[0, 190, 0.16, 0.22]],
  finish: [
    [0, 523, 0.3, 0.14],
    [0.12, 659, 0.3, 0.14],
    [0.24, 784, 0.6, 0.14],
  ],
};

const muted = storedFlag("okey.muted");
const still = storedFlag("okey.still");
/** @type {AudioContext | null} */
let audio = null;

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  // Browsers keep a page silent until the person has touched it.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if ((name === "turn" || name === "call") && !still.get()) navigator.vibrate?.(BUZZ_MS);
  if (muted.get()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
  for (const [delay, frequency, length, loudness] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** @param {import("../game/emitter.js").Emitter} emitter */
export function mountSound(emitter) {
  emitter.subscribe({ sound: ({ name }) => playSound(name) });
  return {
    sound: {
      isOn: () => !muted.get(),
      toggle() {
        muted.set(!muted.get());
        playSound("tile");
      },
    },
    buzz: { isOn: () => !still.get(), toggle: () => still.set(!still.get()) },
  };
}
