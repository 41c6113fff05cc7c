// The page's own socket: see live.py. It connects again whenever it closes or falls silent.
import { secret } from "./outbox.js";

const RETRY_MS = 1000;
const SILENCE_MS = 8000; // the server gives a sign of life every three seconds

export class Live {
  // `on` has opened(), closed(), changed() and answered(answer).
  constructor(on) {
    this.on = on;
    this.patches = true; // worth making only where pages have far to go
    this.url = new URL(`./live?tab=${secret()}&lang=${navigator.language}`, location.href);
    this.patience = SILENCE_MS;
    this.connect();
    addEventListener("offline", () => this.socket && this.drop());
    addEventListener("online", () => this.socket || this.connect());
  }

  get open() {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  say(question) {
    this.socket.send(JSON.stringify(question));
  }

  connect() {
    this.socket = Object.assign(new WebSocket(this.url.href.replace(/^http/, "ws")), {
      onopen: () => (this.listen(this.patience), this.on.opened()),
      onclose: () => this.drop(),
      onmessage: ({ data }) => {
        if (data.length > 1) this.patience = SILENCE_MS;
        this.listen(this.patience);
        if (data === "!") this.on.changed();
        else if (data !== ".") this.on.answered(JSON.parse(data));
      },
    });
    this.listen(SILENCE_MS);
  }

  // A large answer on a slow line is silence too, so each time it gets longer to arrive.
  listen(ms) {
    this.after(ms, () => {
      if (this.open) this.patience *= 2;
      this.drop();
    });
  }

  drop() {
    Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.socket = null;
    this.after(RETRY_MS * (0.5 + Math.random()), () => this.connect());
    this.on.closed();
  }

  after(ms, then) {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
