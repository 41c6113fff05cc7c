// A second tap, or Enter again, is a slip: it would repeat an action, or land on whatever has taken the
// control's place, such as the next player's "That's me". So for a moment after a press, and again after
// its answer is drawn, a shield lies where the finger was, and the same key does nothing.
// A control under a bare data-repeat is meant to be pressed again and again.

const SLIP_MS = 450;
const TYPING = "textarea, input:not([type=checkbox], [type=radio], [type=file])";

export class Slips {
  constructor(root) {
    this.shield = Object.assign(document.createElement("div"), { className: "chalk-shield" });
    this.shield.onmousedown = (event) => event.preventDefault(); // the focus stays where it is
    this.shield.onclick = () => {}; // or a touch screen would look for a control nearby
    root.addEventListener("keydown", (event) => this.keydown(event), true);
  }

  // Whether a click on `control` is meant.
  allow(control, event) {
    const repeats = control.closest("[data-repeat]")?.dataset.repeat === "";
    if (event.detail > 1 && !(repeats && control === this.last?.control)) return false;
    const spot = event.detail ? { left: `${event.clientX}px`, top: `${event.clientY}px` } : null;
    this.lower();
    this.last = { control, repeats, spot, byKey: !spot && this.pressing, unanswered: true };
    if (!repeats) this.raise();
    return true;
  }

  redrawn(answered) {
    if (!this.last?.unanswered) return;
    this.last.unanswered = !answered;
    // After the page has changed, when it is known whether a control that repeats is still there.
    queueMicrotask(() => (this.last?.repeats && this.last.control.isConnected) || this.raise());
  }

  keydown(event) {
    const { key, target } = event;
    this.pressing = key === "Enter" ? !target.matches("textarea") : key === " " && !target.matches(TYPING);
    if (!this.pressing) {
      if (this.last?.byKey) (this.lower(), (this.last = null)); // the learner is steering
    } else if (event.repeat || (this.timer && this.last?.byKey)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  raise() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lower(), SLIP_MS);
    if (!this.last?.spot) return;
    Object.assign(this.shield.style, this.last.spot);
    if (!this.shield.isConnected) document.body.append(this.shield);
  }

  lower() {
    clearTimeout(this.timer);
    this.timer = null;
    this.shield.remove();
  }
}
