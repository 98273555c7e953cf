// Every sound is a few synthesised notes, like drops of water.
/** @import {Change} from "../model/types.js" */

/** A pentatonic scale, in semitones, so that any run of cards is in tune. */
const SCALE = [0, 2, 4, 7, 9];

/** @type {AudioContext | undefined} */
let audio;

/** @param {number} step Up the scale. */
const pitch = (step) => 330 * 2 ** (Math.floor(step / 5) + SCALE[step % 5] / 12);

/** @param {number} frequency */
function drip(frequency, { after = 0, length = 0.16, volume = 0.14 } = {}) {
  audio ??= new AudioContext();
  // iOS interrupts it for a call, and does not take it up again.
  if (audio.state !== "running") audio.resume().catch(() => {});
  const start = audio.currentTime + after;
  const tone = new OscillatorNode(audio);
  const level = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueAtTime(frequency * 0.8, start);
  tone.frequency.exponentialRampToValueAtTime(frequency, start + 0.04);
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + 0.008);
  level.gain.exponentialRampToValueAtTime(0.0001, start + length);
  tone.connect(level).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

/** @param {Change} change */
export function soundChange({ before, game }) {
  if (game.won || (game.exercise?.solved && !before.exercise?.solved)) {
    for (const [beat, step] of [3, 5, 7, 8, 10].entries()) {
      drip(pitch(step), { after: beat * 0.12, length: 0.7 });
    }
  } else if (game.home > before.home) drip(pitch(Math.floor(game.home / 5)), { length: 0.3 });
  else drip(240, { length: 0.07, volume: 0.09 });
}

export const soundRefusal = () => drip(130, { length: 0.2 });
