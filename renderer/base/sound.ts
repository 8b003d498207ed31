import { settings } from './settings.svelte';

/** A struck note: when it starts (s), its pitch (Hz) and how long it rings (s). */
type Note = [start: number, pitch: number, ring: number];

// prettier-ignore
const SOUNDS = {
  move: [[0, 210, 0.07]],
  capture: [[0, 170, 0.08], [0.05, 260, 0.08]],
  dice: [[0, 520, 0.03], [0.08, 430, 0.03], [0.19, 610, 0.03], [0.33, 380, 0.05]],
  coin: [[0, 1760, 0.5], [0, 2640, 0.3]],
  bell: [[0, 784, 0.9], [0.4, 622, 0.9], [0.8, 523, 1.6]],
  loss: [[0, 294, 0.5], [0.22, 220, 0.8]],
  win: [[0, 392, 0.4], [0.14, 494, 0.4], [0.28, 587, 0.9]],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.09;
let context: AudioContext | undefined;

export function playSound(sound: Sound): void {
  if (!settings.sound) return;
  // In a task of its own: opening the audio device must not hold up the move being drawn.
  setTimeout(() => {
    context ??= new AudioContext();
    if (context.state === 'running') for (const note of SOUNDS[sound]) strike(context, note);
  }, 30);
}

function strike(audio: AudioContext, [start, pitch, ring]: Note): void {
  const at = audio.currentTime + start;
  const tone = new OscillatorNode(audio, { type: 'triangle', frequency: pitch });
  const gain = new GainNode(audio);
  gain.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(0.0005, at + ring);
  tone.connect(gain).connect(audio.destination);
  tone.onended = () => gain.disconnect();
  tone.start(at);
  tone.stop(at + ring);
}
