"""The system's own Firefox and WebKit, which Playwright cannot drive.

Both obey WebDriver's commands: WebKit through its driver, and Firefox through Marionette, which is built in.
"""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection

import psutil

from benchmarks.running import START_SECONDS, free_port

FIREFOX = shutil.which("firefox-esr")
WEBKIT = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
# The tests of an engine that is not on this machine are not collected. roll_call.py says so.
ENGINES = [name for name, program in {"firefox": FIREFOX, "webkit": WEBKIT}.items() if program]
PATIENCE = 30  # seconds

PATHS = {  # Marionette's name for a command, and its place in WebDriver
    "Navigate": "POST url",
    "Back": "POST back",
    "Refresh": "POST refresh",
    "ExecuteScript": "POST execute/sync",
    "PerformActions": "POST actions",
    "ReleaseActions": "DELETE actions",
    "SetWindowRect": "POST window/rect",
    "GetCookies": "GET cookie",
}
# Marionette switches off updates, telemetry and the like. These stop what it leaves, or is too late for.
FIREFOX_ALONE = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "dom.push.connection.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.startup.page": 0,
}
# The middle of an element, once it is still and a click there would reach it.
SPOT = """(selector) => {
  const element = document.querySelector(selector);
  if (!element || element.disabled) return null;
  element.scrollIntoView({ block: "center" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const spot = [Math.round(x + width / 2), Math.round(y + height / 2)];
  const still = String(spot) === String(element.lastSpot);
  element.lastSpot = spot;
  return still && element.contains(document.elementFromPoint(...spot)) ? spot : null;
}"""
PRESS = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]


class Window:
    """A browser's one window. `send(command, **arguments)` gives a command's result."""

    def __init__(self, send):
        self.send = send

    def evaluate(self, function, *arguments):
        return self.send("ExecuteScript", script=f"return ({function})(...arguments)", args=arguments)

    def until(self, function, *arguments):
        deadline = time.monotonic() + PATIENCE
        while not (result := self.evaluate(function, *arguments)):
            assert time.monotonic() < deadline, f"Waited in vain for {arguments} {function}"
            time.sleep(0.03)
        return result

    def wait_for(self, selector):
        self.until("(selector) => !!document.querySelector(selector)", selector)

    def read(self, selector, expression):
        """`expression` calls the element `e`."""
        self.wait_for(selector)
        return self.evaluate(f"(selector, e = document.querySelector(selector)) => {expression}", selector)

    def click(self, selector):
        self.click_at(*self.spot(selector))

    def spot(self, selector):
        return self.until(SPOT, selector)

    def click_at(self, x, y):
        self._perform("pointer", [{"type": "pointerMove", "x": x, "y": y, "duration": 0}, *PRESS])

    def type(self, keys):
        self._perform("key", [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")])

    def _perform(self, kind, actions):
        self.send("PerformActions", actions=[{"type": kind, "id": kind, "actions": actions}])
        self.send("ReleaseActions")  # or the next click here would count as a second one


@contextmanager
def window_of(engine, folder):
    """`folder` is the browser's home, and gets its log."""
    with ExitStack() as stack:
        window = Window({"firefox": _firefox, "webkit": _webkit}[engine](stack, folder))
        window.send("SetWindowRect", width=1280, height=900)
        yield window


def _firefox(stack, folder):
    port = free_port()
    settings = {**FIREFOX_ALONE, "marionette.port": port}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    (folder / "user.js").write_text("".join(lines), encoding="utf-8")
    command = [FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", folder]
    _start(stack, folder, command, MOZ_DISABLE_NONLOCAL_CONNECTIONS="1")
    line = stack.enter_context(_connect(port))
    answers = stack.enter_context(line.makefile("rb"))

    def receive():  # a message is its length, a colon and JSON
        length = b"".join(iter(lambda: answers.read(1).strip(b":"), b""))
        assert length, f"Firefox has stopped: see {folder}"
        return json.loads(answers.read(int(length)))

    def send(command, **arguments):
        message = json.dumps([0, 0, f"WebDriver:{command}", arguments])
        line.sendall(f"{len(message)}:{message}".encode())
        *_, error, result = receive()
        assert not error, error
        return result.get("value") if isinstance(result, dict) else result

    receive()  # its greeting
    send("NewSession")
    return send


def _webkit(stack, folder):
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    display = int(_start(stack, folder, screen, stdout=subprocess.PIPE).stdout.readline())
    port = free_port()
    _start(
        stack,
        folder,
        [WEBKIT, "--host=127.0.0.1", f"--port={port}"],
        DISPLAY=f":{display}",
        GIO_USE_PROXY_RESOLVER="dummy",
        WEBKIT_DISABLE_COMPOSITING_MODE="1",  # there is no graphics card
    )
    _connect(port).close()

    def request(method, path, arguments):
        with closing(HTTPConnection("127.0.0.1", port, timeout=START_SECONDS)) as line:
            line.request(method, path, json.dumps(arguments) if method == "POST" else None)
            answer = line.getresponse()
            result = json.load(answer)["value"]
        assert answer.status == 200, result
        return result

    def send(command, **arguments):
        method, path = PATHS[command].split()
        return request(method, f"/session/{session}/{path}", arguments)

    session = request("POST", "/session", {"capabilities": {}})["sessionId"]
    return send


def _start(stack, folder, command, stdout=None, **settings):
    log = stack.enter_context((folder / "browser.log").open("ab"))
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", **settings}
    process = stack.enter_context(psutil.Popen(command, env=environment, stdout=stdout or log, stderr=log))
    stack.callback(_stop, process)
    return process


def _stop(process):
    with suppress(psutil.NoSuchProcess):
        for child in process.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                child.kill()
        process.terminate()


def _connect(port):
    deadline = time.monotonic() + START_SECONDS
    while True:
        try:
            return socket.create_connection(("127.0.0.1", port), timeout=START_SECONDS)
        except ConnectionRefusedError:
            assert time.monotonic() < deadline, "The browser did not start"
            time.sleep(0.1)
