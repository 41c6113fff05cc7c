// A few notes, made on the spot. A run of good hops climbs the scale.

const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const TUNES = { thud: [-17], oops: [-5, -8, -12], done: [12, 16, 19, 24] };
let context;

export function play(name, step = 0) {
  context ??= new AudioContext();
  (TUNES[name] ?? [SCALE[Math.min(step, SCALE.length - 1)]]).forEach((semitones, index) => {
    const at = context.currentTime + index * 0.09;
    const note = new OscillatorNode(context, { type: "triangle", frequency: 262 * 2 ** (semitones / 12) });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.16, at).exponentialRampToValueAtTime(0.001, at + 0.2);
    note.connect(volume).connect(context.destination);
    note.start(at);
    note.stop(at + 0.2);
  });
}
