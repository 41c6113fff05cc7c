"""A school's Wi-Fi, between a browser and a course on loopback: it can be slow, and it can fail."""

import socket
import threading
import time
from contextlib import suppress


class WiFi:
    def __init__(self, course, delay=0.0):
        self.delay = delay  # seconds, each way
        self.up = self.down = True  # whether bytes reach the server, and the browser
        self._target, self._ends = course.port, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def fade(self):
        """Out of range: nothing arrives, and nobody is told."""
        self.up = self.down = False

    def come_back(self):
        """Connections that have lost bytes are of no more use."""
        self._hang_up(self._ends)
        self.up = self.down = True

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._hang_up([self._listener, *self._ends])

    def _accept(self):
        with suppress(OSError):
            while browser := self._listener.accept()[0]:
                try:
                    if not self.up:
                        raise ConnectionRefusedError
                    server = socket.create_connection(("127.0.0.1", self._target))
                except OSError:
                    browser.close()
                    continue
                self._ends += [browser, server]
                for way in ((browser, server, "up"), (server, browser, "down")):
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source, sink, way):
        with suppress(OSError):
            while data := source.recv(1 << 20):
                time.sleep(self.delay)
                if getattr(self, way):
                    sink.sendall(data)
        self._hang_up([source, sink] if self.up else [source])

    @staticmethod
    def _hang_up(ends):
        for end in list(ends):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()
