// Joins a scene, its address and its outbox to a line. session.py describes what is said over it.
import { Address } from "./address.js";
import { Outbox } from "./outbox.js";
import { Scene } from "./scene.js";

const QUIET_MS = 1500; // a wait that needs no word
const AGAIN_MS = 3000; // before an action that the server could not take is sent again

export class Client {
  // `connect(on)` gives the line: an object with `open` and `say(question)`, such as live.js's.
  constructor(root, connect, Place = Address) {
    Object.assign(this, { root, outbox: new Outbox(), address: new Place(() => this.ask()) });
    this.scene = new Scene(root, (action, how) => this.send(action, how));
    this.line = connect({
      opened: () => this.ask(),
      closed: () => ((this.asked = null), this.wait()),
      changed: () => this.ask(),
      answered: (answer) => this.receive(answer),
    });
    this.wait();
    setInterval(() => this.tidy(), AGAIN_MS);
    document.addEventListener("visibilitychange", () => document.hidden || this.ask());
    addEventListener("beforeunload", (event) => this.outbox.unkept.size && this.late && event.preventDefault());
  }

  send(action, how) {
    if (action.do === "go") return this.address.go(action.value);
    this.outbox.add({ ...action, at: this.address.at, who: this.who }, how);
    this.ask();
  }

  ask() {
    this.wait();
    this.due = Boolean(this.asked);
    if (this.asked || !this.line.open) return;
    const { trip, wanted } = this.address;
    this.asked = { trip, actions: this.outbox.batch() };
    const { patches } = this.line;
    this.line.say({ at: wanted, going: Boolean(trip), heard: this.heard, patches, actions: this.asked.actions });
  }

  receive(answer) {
    const { trip, actions } = this.asked;
    answer.html ??= patched(this.page, answer.patch);
    Object.assign(this, { asked: null, heard: answer.number, page: answer.html }); // even if it is never drawn
    this.outbox.forget(actions.slice(0, answer.taken));
    answer.downloads.forEach(download);
    const acted = actions.some(({ n }) => n);
    if (trip === this.address.trip) this.address.arrive(answer, acted, (first) => this.draw(answer, first));
    const stuck = actions.length && !answer.taken;
    if (!stuck) this.settle();
    if (this.due || (this.outbox.waiting.length && !stuck)) this.ask();
    this.report();
  }

  draw({ html, lang, title, who, ease }, first) {
    this.scene.ease = ease;
    if (who !== this.who) this.scene.drafts.belongTo(who);
    this.who = who;
    if (document.documentElement.lang !== lang) document.documentElement.lang = lang; // it restyles everything
    if (document.title !== title) document.title = title;
    this.scene.show(html, { first, answered: !this.outbox.own.length });
  }

  tidy() {
    if (this.asked || !this.line.open) return;
    if (!this.outbox.waiting.length) this.outbox.adopt();
    if (this.outbox.waiting.length) this.ask();
  }

  // The learner is told of a wait once it has lasted.
  wait() {
    this.waiting ??= setTimeout(() => ((this.late = true), this.report()), QUIET_MS);
    this.report();
  }

  settle() {
    clearTimeout(this.waiting);
    Object.assign(this, { waiting: null, late: false });
  }

  report() {
    const count = this.outbox.own.length;
    const offline = this.late && !this.line.open;
    const slow = this.late && !offline && Boolean(this.asked && (count || this.address.trip));
    const waiting = this.late && count > 0;
    const kept = !this.outbox.unkept.size;
    const shown = { note: offline || slow || waiting, offline, slow, waiting, kept, "not-kept": !kept };
    for (const part of this.root.querySelectorAll(".line-state [data-while]")) {
      part.toggleAttribute("hidden", !shown[part.dataset.while]);
    }
    if (waiting) this.root.querySelector(".line-state [data-count]").textContent = count;
  }
}

function patched(before, pieces) {
  const old = before.split("\n");
  return pieces.flatMap((piece) => (typeof piece === "string" ? piece : old.slice(...piece))).join("\n");
}

function download({ name, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
