// Hears from live.py when a table or class on this page has changed. Without the socket, it asks.

const ASK_MS = 2500;

export class Live {
  constructor(refresh) {
    this.refresh = refresh;
    this.clock = setInterval(() => this.check(), ASK_MS);
  }

  watch(versions) {
    this.versions = Object.keys(versions).length ? JSON.stringify(versions) : null;
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(this.versions ?? "{}");
    else if (this.versions && !this.socket) this.connect();
  }

  connect() {
    const url = new URL("../../../live", import.meta.url);
    this.socket = new WebSocket(url.href.replace(/^http/, "ws"));
    this.socket.onopen = () => this.socket.send(this.versions ?? "{}");
    this.socket.onmessage = this.refresh;
  }

  check() {
    if (!this.versions || this.socket.readyState === WebSocket.OPEN) return;
    if (this.socket.readyState === WebSocket.CLOSED) this.connect();
    this.refresh();
  }

  close() {
    clearInterval(this.clock);
    this.socket?.close();
  }
}
