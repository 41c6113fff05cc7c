// The playground's script: it times what the player does, sends it as a move, and acts out the answer.
// Python writes every move's text into a control and describes the scene in data-cues (see cues.py).
//
// A hop is drawn at once. If the last one has not been answered yet, it waits in a queue and is sent
// when the answer comes, unless that answer is a fault.
import { PLAIN, hopTiming, swing, untilBeat, verdict } from "./beat.js";
import { FLIGHT_MS, HOP_MS, Puppets, still } from "./puppets.js";
import { play } from "./sound.js";
import { Taps } from "./taps.js";

const FEET = { ArrowLeft: "left", ArrowDown: "both", ArrowRight: "right", ArrowUp: "touch" };
const NUDGES = { ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowRight: [1, 0], ArrowUp: [0, -1] };
const ELSEWHERE = "a, button, input, select, textarea, summary, .table-side, .table-panel";
const PAD = "[data-pad][data-move]";
const POINTING = ["pointerdown", "pointermove", "pointerup", "pointercancel", "contextmenu", "click"];
const LINGER_MS = { fault: 1100, done: 550 };
const DEAF_MS = 700; // after an attempt ends, a press that was meant for it must not begin the next
const PAN_MS = 420;
const GIVE_UP_MS = 4000;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const clamp = (n, low, high) => Math.round(Math.max(low, Math.min(high, n)));

function remembered(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`chalk.hopscotch.${name}`, value);
    return JSON.parse(localStorage.getItem(`chalk.hopscotch.${name}`));
  } catch {
    return null; // storage is switched off
  }
}

class Playground {
  constructor(root, act) {
    Object.assign(this, { root, act, puppets: new Puppets(root), waiting: [], streak: 0, scene: 0, deafUntil: 0 });
    this.puzzle = root.classList.contains("hop-puzzle");
    this.switches = { timing: remembered("timing") ?? !still.matches, sound: remembered("sound") ?? false };
    this.stop = new AbortController();
    const options = { capture: true, signal: this.stop.signal };
    this.taps = new Taps(this.stop.signal);
    for (const type of POINTING) root.addEventListener(type, (event) => this[type](event), options);
    for (const type of ["keydown", "keyup"]) (this.puzzle ? root : document).addEventListener(type, (e) => this[type](e), options);
    this.read();
    this.showSwitches();
    this.settle(0);
    this.report();
  }

  get deaf() {
    return performance.now() < this.deafUntil;
  }

  get timed() {
    return this.switches.timing && !this.puzzle;
  }

  close() {
    this.stop.abort();
    this.scene++;
    cancelAnimationFrame(this.frame);
    [this.aimTimer, this.giveUp, this.wake].forEach(clearTimeout);
  }

  control(pad) {
    return this.root.querySelector(`[data-pad~="${pad}"]`);
  }

  sound(...tune) {
    if (this.switches.sound && !this.puzzle) play(...tune);
  }

  // ---- What the server says ----

  read() {
    const before = this.cues;
    this.cues = JSON.parse(this.root.dataset.cues);
    if (this.cues.ply !== before?.ply || !this.aim || !this.cues.aim) this.aim = this.cues.aim;
    return before;
  }

  update() {
    const before = this.read();
    const { ply, last, mine } = this.cues;
    const made = ply - before.ply;
    this.report();
    if (!made) return mine === before.mine ? this.draw() : this.settle(0);
    const drawn = this.waiting.shift()?.drawn;
    const ended = last.fault || last.done;
    clearTimeout(this.giveUp);
    if (ended || made < 0 || !mine) this.waiting = [];
    if (ended || made < 0 || last.throw) (this.taps.changed(), (this.heldKey = null));
    if (made < 0) return this.settle(HOP_MS);
    const handedOver = mine && this.cues.seat !== before.seat; // to someone else at this screen
    const over = !this.cues.now && !this.puzzle;
    if (before.mine && (handedOver || over || (ended && this.timed))) this.deafen();
    this.focus();
    if (this.waiting.length) this.send();
    else this.perform(last.throw || drawn ? [] : last.trail.slice(-made));
  }

  // Act out the moves just made. Anything newer cuts the performance short.
  async perform(steps) {
    const { puppets, cues } = this;
    const { last } = cues;
    const scene = ++this.scene;
    const goesOn = async (ms) => (ms && !still.matches && (await sleep(ms)), scene === this.scene);
    const ended = last.fault || last.done;
    if (puppets.kid !== puppets.kids[last.seat] || this.lingering) this.takeCourt(last.seat);
    this.lingering = Boolean(ended);
    this.busy = Boolean(ended || last.throw);
    if (this.busy) (puppets.point(null), puppets.sight(null));
    if (last.throw) {
      puppets.stand({ at: last.throw.from, foot: "both", wide: false });
      puppets.kid.removeAttribute("data-throwing");
      puppets.toss(last.throw);
      if (!this.puzzle) puppets.look(cues.frame, last.throw.to, FLIGHT_MS);
      if (!(await goesOn(FLIGHT_MS))) return;
      this.sound("thud");
    }
    if (steps.length) puppets.look(cues.frame, null, HOP_MS);
    const time = Number(this.root.closest("[data-ply]")?.querySelector("[data-after]")?.dataset.after ?? Infinity);
    const each = steps.length > 1 ? Math.min(HOP_MS, time / steps.length) : HOP_MS;
    for (const step of steps) {
      puppets.step(step, each);
      if (!(await goesOn(each))) return;
    }
    if (!ended) return this.settle(last.throw ? 350 : HOP_MS, Boolean(last.throw));
    last.fault ? puppets.stumble(last.fault, last.stone) : puppets.rejoice();
    this.sound(last.fault ? "oops" : "done");
    await sleep(LINGER_MS[last.fault ? "fault" : "done"]);
    if (scene === this.scene) this.settle(350);
  }

  takeCourt(seat) {
    this.puppets.cast(seat, this.cues.now ?? { twists: [], throwing: false }, HOP_MS);
    this.puppets.look(this.cues.frame, null, HOP_MS);
  }

  // Put everything where the server says that it is.
  settle(duration, landed = false) {
    const { puppets } = this;
    const { seat, now, frame, winners, last, mine } = this.cues;
    this.scene++;
    this.busy = this.lingering = false;
    if (this.puzzle && last.fault && !mine) return this.showFault();
    puppets.cast(seat, now, duration);
    if (!now) {
      puppets.look(frame, null, duration);
      puppets.lay(null);
      winners.forEach((winner, place) => {
        puppets.kid = puppets.kids[winner];
        puppets.stand({ at: [(place - (winners.length - 1) / 2) * 300, 400], foot: "both", wide: false }, duration);
        puppets.rejoice();
      });
      return this.draw();
    }
    if (String(puppets.at) !== String(now.stand.at) || !now.begun || !duration) puppets.stand(now.stand, duration);
    if (this.cues.ahead.length) puppets.follow(frame, duration && PAN_MS);
    else puppets.look(frame, this.cues.aim, duration);
    const centred = now.stone && String(now.stone) === String(now.stand.at);
    puppets.lay(now.stone, duration, Boolean(centred));
    if (!now.begun || !duration) Object.assign(this, { since: performance.now(), streak: landed && mine ? this.streak : 0 });
    this.draw();
  }

  // A puzzle that has gone wrong stays as it fell.
  showFault() {
    const { puppets } = this;
    const { last } = this.cues;
    this.takeCourt(last.seat);
    puppets.stand(last.trail.findLast((pose) => pose.at) ?? { at: last.throw?.from ?? [0, 500], foot: "both", wide: false });
    puppets.lay(last.stone);
    puppets.stumble(last.fault, last.stone);
    this.draw();
  }

  // The sight or the ring. While they are timed, this runs for every frame.
  draw() {
    const { puppets, cues, aim } = this;
    cancelAnimationFrame(this.frame);
    if (this.busy) return;
    const elapsed = performance.now() - this.since;
    const next = cues.ahead[this.waiting.length];
    puppets.point(next && (next.at ?? cues.now.stone), next?.wide);
    puppets.sight(!this.waiting.length && aim, this.timed && aim ? swing(elapsed, cues.now.swing).offset : undefined);
    if (!this.timed || !cues.mine) return;
    const left = untilBeat(elapsed, cues.now.beat);
    const giggle = cues.now.twists.includes("no_laughing") ? 28 * Math.sin(elapsed / 35) : 0;
    puppets.parts.ring.setAttribute("r", 130 + (330 + giggle) * left);
    puppets.parts.ring.style.opacity = Math.min(1, 1.25 - left);
    this.frame = requestAnimationFrame(() => this.draw());
  }

  // Keep the keyboard on the next step, unless the player has put it somewhere else.
  focus() {
    if (document.activeElement === this.root && !this.deaf) {
      this.control("go")?.focus({ preventScroll: true });
    }
  }

  deafen() {
    this.deafUntil = performance.now() + DEAF_MS;
    this.puppets.parts.live.classList.add("hop-deaf");
    clearTimeout(this.wake);
    this.wake = setTimeout(() => (this.puppets.parts.live.classList.remove("hop-deaf"), (this.deafUntil = 0), this.focus()), DEAF_MS);
  }

  // The odds on show must know whether timing counts.
  report() {
    const { timed, ply } = this.cues;
    const wrong = timed === !this.timed && `${ply} ${timed}`;
    if (wrong && wrong !== this.reported) this.act({ do: "timing", value: this.timed ? "on" : "off" });
    this.reported = wrong;
  }

  // ---- What the player does ----

  press(pad, at = performance.now()) {
    const { cues, puppets, waiting } = this;
    const control = this.control(pad);
    if (!control || control.disabled || !cues.mine || this.deaf) return;
    if (!this.root.contains(document.activeElement)) this.root.focus({ preventScroll: true });
    if (cues.now.throwing) return waiting.length || this.release(pad);
    const pose = waiting.length ? cues.ahead[waiting.length] : JSON.parse(control.dataset.pose ?? "null");
    if (!pose) return waiting.length || this.act({ do: "move", value: control.dataset.value });
    if (this.busy) this.settle(HOP_MS);
    this.scene++;
    const moment = hopTiming(at - this.since, cues.now.beat);
    const first = !cues.now.begun && !waiting.length; // it only sets the beat going
    if (first) moment.timing = Math.max(moment.timing, PLAIN);
    this.since = at;
    puppets.step(pose);
    if (!this.puzzle) puppets.follow(cues.frame, PAN_MS);
    this.judge(moment);
    this.queue({ pad, timing: moment.timing, drawn: true });
  }

  release(pad) {
    const swinging = this.timed && !this.busy;
    const moment = swinging ? swing(performance.now() - this.since, this.cues.now.swing) : { offset: [0, 0], timing: PLAIN };
    if (this.busy) this.settle(0);
    clearTimeout(this.aimTimer);
    this.judge(moment);
    this.queue({ pad, timing: moment.timing, aim: this.aim.map((n, axis) => n + moment.offset[axis]) });
  }

  judge(moment) {
    const word = this.timed ? verdict(moment) : "good";
    this.streak = word === "perfect" ? this.streak + 1 : 0;
    this.sound(moment.timing < PLAIN && this.timed ? "thud" : "hop", this.streak);
    if (!this.timed) return;
    this.puppets.cheer(word, this.streak);
    this.puppets.wobble(moment.timing, moment.early);
  }

  queue(input) {
    if (this.waiting.push(input) === 1) this.send();
    this.draw();
  }

  send() {
    const [{ pad, timing, aim }] = this.waiting;
    const text = this.control(pad)?.dataset.move;
    const abandon = () => ((this.waiting = []), this.settle(HOP_MS));
    if (!text) return abandon();
    this.act({ do: "move", value: (aim ? aimed(text, aim) : text) + (this.timed ? ` timing ${timing}` : "") });
    this.giveUp = setTimeout(abandon, GIVE_UP_MS);
  }

  aimAt([x, y]) {
    const [left, near, right, far] = this.cues.frame;
    this.aim = [clamp(x, left, right), clamp(y, -far, -near)];
    if (this.busy) this.settle(HOP_MS);
    this.draw();
    clearTimeout(this.aimTimer);
    this.aimTimer = setTimeout(() => this.aim && this.act({ do: "aim", value: aimed("throw 0 0", this.aim) }), 160);
  }

  aimBy({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.puppets.parts.camera.getScreenCTM().inverse());
    this.aimAt([x, y]);
  }

  // A throw is made and timed on letting go. A hop is timed from the press, but a finger may be about to
  // scroll, so it is made only when that lifts.
  pointerdown(event) {
    const control = event.target.closest(PAD);
    this.dragging = Boolean(this.aim && !event.button && !control && event.target.closest(".hop-view"));
    this.heard = Boolean(control);
    const press = control && { control, pad: control.dataset.pad.split(" ").at(-1), at: performance.now() };
    if (!press || this.deaf || !this.taps.down(event, press)) return;
    if (event.pointerType === "mouse" && this.timed && !this.cues.now.throwing) this.pointerup(event);
  }

  pointermove(event) {
    if (this.dragging && this.aim && event.buttons && event.pointerType === "mouse") this.aimBy(event);
  }

  pointerup(event) {
    const press = this.taps.up(event);
    const slidOff = event.pointerType === "mouse" && event.target.closest(PAD) !== press?.control;
    if (press && !slidOff) this.press(press.pad, press.at);
  }

  pointercancel(event) {
    this.taps.cancel(event);
  }

  contextmenu(event) {
    if (this.taps.held.size) event.preventDefault(); // Throw is being held
  }

  // A click that no pointer made is a key's or a screen reader's.
  click(event) {
    const { target, detail } = event;
    const control = target.closest(PAD);
    const name = target.closest("[data-switch]")?.dataset.switch;
    const heard = detail && this.heard;
    this.heard = false;
    if (heard) return event.stopPropagation(), event.preventDefault();
    if (name) return this.flip(name);
    if (!control) return detail && this.dragging && this.aim && this.aimBy(event);
    event.stopPropagation();
    this.press(control.dataset.pad.split(" ")[0]);
  }

  keydown(event) {
    const { key, target } = event;
    const inside = this.root.contains(target);
    if (event.ctrlKey || event.metaKey || event.altKey || (!inside && target.closest(ELSEWHERE))) return;
    const enter = key === "Enter" || key === " ";
    if (this.deaf && enter && target.closest(".hop-result")) return event.stopPropagation(), event.preventDefault();
    const free = !target.closest("a, button, [role=button]");
    const digit = /^\d$/.test(key) && `p${Number(key) || 10}`;
    const entered = enter && (free ? "go" : target.closest(PAD)?.dataset.pad.split(" ")[0]);
    const pad = this.puzzle ? null : (FEET[key] ?? (digit || entered));
    if (this.aim && key in NUDGES) {
      const stride = event.shiftKey ? 100 : 20;
      if (!this.deaf) this.aimAt(this.aim.map((n, axis) => n + NUDGES[key][axis] * stride));
    } else if (!pad || (!inside && !this.cues.mine)) return;
    else if (!event.repeat && !this.deaf) {
      if (this.timed && this.aim) this.heldKey = { key, pad };
      else this.press(pad);
    }
    event.preventDefault();
    if (entered) event.stopPropagation();
  }

  keyup(event) {
    if (event.key !== this.heldKey?.key) return;
    event.preventDefault();
    this.press(this.heldKey.pad);
    this.heldKey = null;
  }

  flip(name) {
    this.switches[name] = !this.switches[name];
    remembered(name, this.switches[name]);
    this.showSwitches();
    this.report();
    this.draw();
  }

  showSwitches() {
    for (const button of this.root.querySelectorAll("[data-switch]")) {
      button.setAttribute("aria-checked", this.switches[button.dataset.switch]);
    }
    this.puppets.parts.live.classList.toggle("hop-timed", this.timed);
  }
}

const aimed = (text, [x, y]) => text.replace(/^throw \S+ \S+/, `throw ${x} ${-y}`);

export default (root, act) => new Playground(root, act);
