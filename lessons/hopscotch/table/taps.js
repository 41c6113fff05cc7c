// Tells a press that was meant from a slip of the thumb: a scroll, a touch that stops one, or a double tap.

const SLOP_PX = 12; // a finger that moves further is scrolling
const SAME_SPOT_PX = 30;
const BOUNCE_MS = 260; // sooner than any beat
const DOUBLE_MS = 500; // the slowest double tap, for when the first has changed what lies under the finger
const COAST_MS = 120; // between two scroll events of a page that is still gliding

const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

export class Taps {
  constructor(signal) {
    Object.assign(this, { held: new Map(), coastsUntil: 0 });
    const scrolled = ({ timeStamp }) => timeStamp < this.coastsUntil && (this.coastsUntil = timeStamp + COAST_MS);
    document.addEventListener("scroll", scrolled, { capture: true, signal });
  }

  // Whether this may become a press. If so, `up` gives `what` back, unless it turns out to be a slip.
  down(event, what) {
    const { last } = this;
    const again = last && apart(event, last) < SAME_SPOT_PX && event.timeStamp - last.timeStamp < this.echo;
    if (again || event.button || event.timeStamp < this.coastsUntil) return false;
    this.held.set(event.pointerId, { event, what });
    return true;
  }

  up(event) {
    const held = this.held.get(event.pointerId);
    this.held.delete(event.pointerId);
    if (!held || (event.pointerType !== "mouse" && apart(event, held.event) > SLOP_PX)) return null;
    Object.assign(this, { last: event, echo: BOUNCE_MS });
    return held.what;
  }

  // The browser has taken the finger for a scroll or a zoom.
  cancel({ timeStamp }) {
    this.held.clear();
    this.coastsUntil = timeStamp + COAST_MS;
  }

  // The controls now stand for something else.
  changed() {
    this.held.clear();
    this.echo = DOUBLE_MS;
  }
}
