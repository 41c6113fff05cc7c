// Timing: how a moment becomes the number from 0 to 100 that goes into a move's text.

export const PLAIN = 50;
const PERFECT_MS = 55; // this close to the beat scores 100,
const POINTS_PER_MS = 0.42; // and the score falls away from there
const DAWDLED = 80; // the most that a later beat can score: standing on one leg is tiring
const SWING = { along: 300, across: 70 }; // mm
const WORST_THROW = 25; // a badly timed throw is off target already

// A hop, `elapsed` ms after the one before. The beat starts afresh from each hop, so one slip is not two.
export function hopTiming(elapsed, beat) {
  const beats = Math.max(1, Math.round(elapsed / beat));
  const error = elapsed - beats * beat;
  const score = 100 - Math.max(0, Math.abs(error) - PERFECT_MS) * POINTS_PER_MS;
  return { timing: Math.round(Math.max(0, Math.min(score, beats > 1 ? DAWDLED : 100))), early: error < 0 };
}

// How much of the wait for the next beat is left, from 1 down to 0.
export function untilBeat(elapsed, beat) {
  return 1 - (Math.max(elapsed, 0) % beat) / beat;
}

// The sight swings through the aim in a thin figure of eight. A throw goes where the sight is.
export function swing(elapsed, period) {
  const angle = (2 * Math.PI * elapsed) / period;
  const out = Math.asin(Math.cos(angle)) / (Math.PI / 2); // from 1 to -1 and back, at an even speed
  return {
    offset: [Math.round(SWING.across * Math.sin(2 * angle)), Math.round(SWING.along * out)],
    timing: Math.round(100 - (100 - WORST_THROW) * Math.abs(out)),
    early: out * Math.sin(angle) > 0,
  };
}

export function verdict({ timing, early }) {
  return timing >= 88 ? "perfect" : timing >= PLAIN ? "good" : early ? "early" : "late";
}
