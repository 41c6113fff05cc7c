// Between frame.js and a Streamlit component: reruns.py says what passes between them.
const ASK_MS = 1000; // for the assets, if no other widget has brought them by then
const AGAIN_MS = [3000, 30_000]; // at first, and at most: each time starts a slow script again

// Streamlit may take a component down and put it up again, so what must last is kept beside it.
const shared = (window.chalkWidgets ??= { assets: null, outboxes: new Map(), widgets: new Map() });

class Widget {
  constructor(parent, key) {
    const name = crypto.getRandomValues(new Uint32Array(2)).join("-");
    if (!shared.outboxes.has(key)) shared.outboxes.set(key, { name, last: 0, sent: 0, actions: [] });
    Object.assign(this, { parent, element: parent.host, outbox: shared.outboxes.get(key) });
    this.sizes = new ResizeObserver(() => this.flush());
    this.asking = setTimeout(() => shared.assets || this.say(), ASK_MS);
  }

  draw() {
    if (!shared.assets) return;
    this.mounted ??= mount(this.parent, {
      assets: shared.assets,
      send: (action) => (this.outbox.actions.push({ ...action, n: ++this.outbox.last }), this.flush()),
      isDark: () => getComputedStyle(this.element).colorScheme === "dark",
      themed: this.element.closest(".stApp"),
    });
    this.sizes.observe(this.mounted.frame);
    this.mounted.show(this.data);
    const taken = this.data.taken[this.outbox.name] ?? 0;
    this.outbox.actions = this.outbox.actions.filter(({ n }) => n > taken);
  }

  // Out of sight, as in a class's pause, the bots wait.
  flush() {
    if (this.outbox.sent < this.outbox.last && this.mounted.frame.offsetWidth) this.say();
  }

  // What is said while the connection is down never arrives, so it is said again until it is taken.
  say(patience = AGAIN_MS[0]) {
    clearTimeout(this.again);
    const again = () => this.outbox.actions.length && this.say(Math.min(2 * patience, AGAIN_MS[1]));
    this.again = setTimeout(again, patience);
    const { name, actions, last } = this.outbox;
    this.outbox.sent = last;
    this.setStateValue("said", { outbox: name, actions, lacks_assets: !shared.assets });
  }

  close() {
    clearTimeout(this.asking);
    this.sizes.disconnect();
    clearTimeout(this.again);
    this.mounted?.close();
  }
}

// Streamlit calls this again whenever the data changes.
export default function ({ parentElement: parent, data, setStateValue }) {
  const { widgets } = shared;
  if (!widgets.has(parent)) widgets.set(parent, new Widget(parent, data.key));
  const widget = Object.assign(widgets.get(parent), { data, setStateValue });
  shared.assets ??= data.assets;
  widgets.forEach((each) => (each === widget || !each.mounted) && each.draw());
  return () => setTimeout(() => parent.isConnected || (widget.close(), widgets.delete(parent)));
}
