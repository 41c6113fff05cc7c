"""Starting Deno with leave to read one folder, and with all that it does without leave switched off."""

from __future__ import annotations

import os
import subprocess
from contextlib import suppress
from pathlib import Path

from deno import find_deno_bin

SCRIPT = Path(__file__).with_name("sandbox.mjs")
FLAGS = (
    "--allow-read=.",
    "--no-prompt",
    # Unasked, it would fetch modules from npm, JSR and a few other hosts, and read any node_modules.
    *("--deny-import", "--no-remote", "--no-npm", "--cached-only", "--node-modules-dir=none"),
    # It would also look for settings in the folders above.
    *("--no-config", "--no-lock", "--no-code-cache"),
    # Optimising WebAssembly less eagerly saves a short run a third of its time.
    "--v8-flags=--wasm-tiering-budget=100000000,"
    "--no-wasm-inlining,--no-wasm-loop-unrolling,--no-wasm-loop-peeling,"
    # In kB. Endless recursion must meet Python's limit before it meets these.
    "--stack-size=4000,--wasm-stack-switching-stack-size=4000",
)
SWITCHES = {"DENO_NO_UPDATE_CHECK": "1", "DENO_NO_PACKAGE_JSON": "1", "NO_COLOR": "1"}
# Its caches and web storage need no permission. These name a plain file, inside which nothing can be kept.
FOLDERS = ("DENO_DIR", "TMPDIR", "TMP", "TEMP")


def start(image: Path, task: str, errors: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
    """It leaves once its input is closed. It has no terminal, and none of the teacher's environment."""
    env = {**SWITCHES, **dict.fromkeys(FOLDERS, str(image / SCRIPT.name))}
    env["HOME"] = env["USERPROFILE"] = str(image)  # where it looks for .npmrc
    if windows := os.environ.get("SYSTEMROOT"):
        env["SYSTEMROOT"] = windows
    return subprocess.Popen(
        [find_deno_bin(), "run", *FLAGS, SCRIPT.name, task],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=errors,
        cwd=image,
        env=env,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def exchange(process: subprocess.Popen[bytes], order: bytes, most: int = -1) -> bytes:
    """Send one line, and take all that comes back, or `most` bytes of it."""
    assert process.stdin and process.stdout
    try:
        process.stdin.write(order + b"\n")
        process.stdin.flush()
    except OSError:  # it has ended already
        with suppress(OSError):
            process.stdin.close()  # or what is unsent would fail again later
    return process.stdout.read(most)
