// The table's sounds, synthesised on the spot: no files to load.

const MUTE_KEY = "okey.muted";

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
  refused: [[0, 190, 0.16, 0.22]],
  finish: [
    [0, 523, 0.3, 0.14],
    [0.12, 659, 0.3, 0.14],
    [0.24, 784, 0.6, 0.14],
  ],
};

/** @param {import("../game/emitter.js").Emitter} emitter */
export function mountSound(emitter) {
  /** @type {AudioContext | null} */
  let audio = null;
  let muted = false;
  try {
    muted = localStorage.getItem(MUTE_KEY) === "yes";
  } catch {
    // Storage may be switched off; the choice then lasts as long as the page.
  }

  /** @param {{name: keyof typeof SOUNDS}} event */
  function play({ name }) {
    // Browsers keep a page silent until the person has touched it.
    if (muted || navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
    for (const [delay, frequency, length, loudness] of SOUNDS[name]) {
      const start = audio.currentTime + delay;
      const tone = new OscillatorNode(audio, { type: "triangle", frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain
        .setValueAtTime(loudness, start)
        .exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  }

  emitter.subscribe({ sound: play });
  return {
    isMuted: () => muted,
    toggle() {
      muted = !muted;
      play({ name: "tile" });
      try {
        localStorage.setItem(MUTE_KEY, muted ? "yes" : "no");
      } catch {
        // As above.
      }
    },
  };
}
