// Between a scene and Streamlit. inbox.py is the other half, and explains the numbering.
import { Live } from "./live.js";
import { Scene } from "./scene.js";

const RESEND_MS = 2000;
const BUSY_RESEND_MS = 10_000; // a server that has begun on an action is only slowed by hearing it again
const OFFLINE_MS = 5000;

const styled = new Promise((resolve) => {
  const link = document.createElement("link");
  Object.assign(link, { rel: "stylesheet", href: new URL("../../site.css", import.meta.url) });
  link.onload = link.onerror = resolve;
  document.head.append(link);
});

let current = null;
let wake = () => {};

class Bridge {
  constructor(parent) {
    this.parent = parent;
    this.root = Object.assign(document.createElement("div"), { className: "chalk" });
    parent.append(this.root);
    this.client = crypto.getRandomValues(new Uint32Array(2)).join("-"); // randomUUID needs HTTPS
    this.count = 0;
    this.saved = -1;
    this.waiting = [];
    this.scene = new Scene(this.root, (action) => this.send(action));
    this.live = new Live(() => this.waiting.some((action) => action.live) || this.send({ do: "tick", live: true }));
    this.clock = setInterval(() => this.retry(), RESEND_MS / 4);
  }

  receive({ data, setStateValue }) {
    const restarted = this.session !== data.session;
    Object.assign(this, { session: data.session, setStateValue });
    if (data.client === this.client) this.waiting = this.waiting.filter(({ n }) => n > data.taken);
    if (!this.waiting.length) this.root.classList.remove("is-offline");
    else if (restarted) this.flush();
    document.documentElement.lang = data.lang;
    document.title = data.title;
    this.scene.show(data.html);
    this.live.watch(data.watching);
    if (data.downloads.length && data.taken !== this.saved) {
      this.saved = data.taken;
      data.downloads.forEach(download);
    }
  }

  send(action) {
    this.waiting.push({ ...action, n: ++this.count, at: Date.now() });
    this.flush();
  }

  flush() {
    this.sent = Date.now();
    const { session, client, sent, waiting } = this;
    this.setStateValue("outbox", { session, client, sent, actions: waiting });
  }

  retry() {
    if (!this.waiting.length || !this.root.isConnected) return;
    if (Date.now() - this.waiting[0].at > OFFLINE_MS) this.root.classList.add("is-offline");
    const busy = this.root.closest('[data-test-script-state="running"][data-test-connection-state="CONNECTED"]');
    if (Date.now() - this.sent < (busy ? BUSY_RESEND_MS : RESEND_MS)) return;
    this.flush();
    setTimeout(wake, 100); // in the same tick, Streamlit would merge it into the fragment's rerun
  }

  close() {
    clearInterval(this.clock);
    this.live.close();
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
  current.receive(component);
}
