// Between a scene and the server. inbox.py explains the numbering, and session.py the two ways there.
import { Live } from "./live.js";
import { Scene } from "./scene.js";

const RESEND_MS = 2000;
const BUSY_RESEND_MS = 10_000; // a server that has begun on an action is only slowed by hearing it again
const OFFLINE_MS = 5000;
const SILENCE_MS = 15_000; // after which our own socket is taken for dead

const styled = new Promise((resolve) => {
  const link = document.createElement("link");
  Object.assign(link, { rel: "stylesheet", href: new URL("../../site.css", import.meta.url) });
  link.onload = link.onerror = resolve;
  document.head.append(link);
});

let current = null;
let wake = () => {};
let count = 0; // of actions, on every page since the tab was loaded

const live = new Live({
  reply: (data) => current?.receive(data),
  changed: () => current?.refresh(),
  refused: () => current?.turnAside(),
});

class Bridge {
  constructor(parent) {
    this.parent = parent;
    this.root = Object.assign(document.createElement("div"), { className: "chalk" });
    parent.append(this.root);
    this.waiting = [];
    this.scene = new Scene(this.root, (action) => this.send(action));
    this.clock = setInterval(() => this.retry(), RESEND_MS / 4);
  }

  mount({ data, setStateValue }) {
    this.setStateValue = setStateValue;
    if (this.session !== data.session) Object.assign(this, { session: data.session, drawn: 0, saved: 0 });
    if (data.drawn <= this.drawn) return this.save(data);
    this.detour = false;
    this.receive(data);
    if (this.waiting.length) this.flush();
  }

  receive(data) {
    if (data.session !== this.session) return;
    this.save(data);
    if (data.drawn <= this.drawn) return;
    this.drawn = data.drawn;
    count = Math.max(count, data.taken);
    this.waiting = this.waiting.filter(({ n }) => n > data.taken);
    if (!this.waiting.length) this.root.classList.remove("is-offline");
    document.documentElement.lang = data.lang;
    document.title = data.title;
    this.scene.show(data.html);
    live.watch(data.watching);
  }

  save({ downloads, drawn }) {
    if (!downloads.length || drawn <= this.saved) return;
    this.saved = drawn;
    downloads.forEach(download);
  }

  send(action) {
    this.waiting.push({ ...action, n: ++count, at: Date.now() });
    this.flush();
  }

  refresh() {
    if (!this.waiting.some((action) => action.live)) this.send({ do: "tick", live: true });
  }

  flush() {
    this.sent = Date.now();
    const outbox = { session: this.session, sent: this.sent, actions: this.waiting };
    this.detour ||= !live.say({ outbox });
    if (this.detour) this.setStateValue("outbox", outbox);
  }

  // Go through Streamlit, until it has answered.
  turnAside() {
    if (this.detour || !this.waiting.length) return;
    this.detour = true;
    this.flush();
  }

  retry() {
    if (!this.waiting.length || !this.root.isConnected) return;
    const waited = Date.now() - this.waiting[0].at;
    if (waited > OFFLINE_MS) this.root.classList.add("is-offline");
    if (!this.detour) return waited > SILENCE_MS && live.abandon();
    const busy = this.root.closest('[data-test-script-state="running"][data-test-connection-state="CONNECTED"]');
    const patience = busy ? BUSY_RESEND_MS : Math.min(Math.max(RESEND_MS, waited / 2), BUSY_RESEND_MS);
    if (Date.now() - this.sent < patience) return;
    this.flush();
    setTimeout(wake, 100); // in the same tick, Streamlit would merge it into the fragment's rerun
  }

  close() {
    clearInterval(this.clock);
    this.scene.close();
    this.root.remove();
  }
}

function download({ name, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export default async function (component) {
  if (component.data.waker) return void (wake = () => component.setStateValue("wake", Date.now()));
  await styled;
  if (current?.parent !== component.parentElement || current.key !== component.key || !current.root.isConnected) {
    current?.close();
    current = Object.assign(new Bridge(component.parentElement), { key: component.key });
    document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
  }
  current.mount(component);
}
