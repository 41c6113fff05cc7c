// The page's own socket: see live.py. While it is down, a page that watches something keeps asking.

const ASK_MS = 2500;

export class Live {
  constructor(on) {
    this.on = on;
    this.watching = {};
    this.connect();
    setInterval(() => this.check(), ASK_MS);
  }

  // Whether the message could be sent.
  say(message) {
    const open = this.socket?.readyState === WebSocket.OPEN;
    if (open) this.socket.send(JSON.stringify(message));
    return open;
  }

  watch(watching) {
    this.watching = watching;
    this.say({ watching });
  }

  connect() {
    const url = new URL("../../../live", import.meta.url);
    this.socket = Object.assign(new WebSocket(url.href.replace(/^http/, "ws")), {
      onopen: () => this.watch(this.watching),
      onclose: () => this.abandon(),
      onmessage: ({ data }) => {
        if (data === "!") this.on.changed();
        else if (data === "?") this.on.refused();
        else this.on.reply(JSON.parse(data));
      },
    });
  }

  abandon() {
    if (this.socket) Object.assign(this.socket, { onclose: null, onmessage: null }).close();
    this.socket = null;
    this.on.refused();
  }

  check() {
    if (this.socket?.readyState === WebSocket.OPEN) return;
    if (!this.socket) this.connect();
    if (Object.keys(this.watching).length) this.on.changed();
  }
}
