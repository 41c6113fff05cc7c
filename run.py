# -*- coding: utf-8 -*-
"""Set up Chalk & Chance in .venv, then run the course, its notebooks or its tests.

This file uses the standard library only. It has no f-strings, and its types are comments, so that
even Python 2.7 can read it and say that it is too old.
"""

import locale
import os
import subprocess
import sys

WORDS = {
    "en": {
        "usage": """python run.py [--port N] [--host H] [--no-browser]
    open the course
python run.py notebooks [FOLDER] [--solutions] [--no-launch] [--lang en|ru]
    copy out the notebooks and open JupyterLab
python run.py mark FOLDER [--out FILE]
    mark handed-in notebooks
python run.py test [pytest's arguments]
    check the code and run the tests
python run.py bench [NAME ...]
    run the benchmarks""",
        "old": "Chalk & Chance needs Python 3.11 or newer, and this is Python {0}.\n"
        "Get a newer one from python.org, or try: python3 run.py",
        "waiting": "Another run.py is setting up this folder. Waiting for it…",
        "installing": "Installing what is needed into .venv. This happens once and may take a minute…",
        "no_venv": "Python could not make an environment in {0}.\n"
        "On Debian or Ubuntu, install the missing part: sudo apt install python3-venv",
        "no_install": "The packages could not be installed; pip's reason is above.\n"
        "Check the internet connection and the free disk space, then run the same command again.",
        "no_files": "The set-up could not read or write its files: {0}\n"
        "Unpack the whole project into a folder that you can write to, and run it from there.",
        "browser": "The tests need a browser, and none was found. Installing Chromium…",
        "no_browser": "No browser could be installed. Install Chrome, Chromium or Edge,\n"
        "or set CHALK_BROWSER to the path of one, then run the same command again.",
        "bad_browser": "CHALK_BROWSER is set to {0}, but there is no such program.",
        "failed": "Failed: {0}.",
        "passed": "All checks passed.",
    },
    "ru": {
        "usage": """python run.py [--port N] [--host H] [--no-browser]
    открыть курс
python run.py notebooks [ПАПКА] [--solutions] [--no-launch] [--lang en|ru]
    скопировать блокноты Jupyter и открыть их в JupyterLab
python run.py mark ПАПКА [--out ФАЙЛ]
    проверить сданные блокноты
python run.py test [аргументы pytest]
    проверить код и запустить тесты
python run.py bench [ИМЯ ...]
    запустить замеры скорости""",
        "old": "Для курса «Мел и случай» нужен Python 3.11 или новее, а у вас Python {0}.\n"
        "Скачайте новую версию с python.org или попробуйте так: python3 run.py",
        "waiting": "Эту папку уже настраивает другой run.py. Ждём, пока он закончит…",
        "installing": "Устанавливаем всё нужное в .venv. Это делается один раз и занимает около минуты…",
        "no_venv": "Не удалось создать окружение Python в папке {0}.\n"
        "В Debian и Ubuntu установите недостающий пакет: sudo apt install python3-venv",
        "no_install": "Не удалось установить пакеты; причина указана выше, в сообщении pip.\n"
        "Проверьте подключение к интернету и место на диске, а затем повторите команду.",
        "no_files": "Не удалось прочитать или записать файлы: {0}\n"
        "Распакуйте проект целиком в папку, доступную для записи, и запустите его оттуда.",
        "browser": "Для тестов нужен браузер, но найти его не удалось. Устанавливаем Chromium…",
        "no_browser": "Не удалось установить браузер. Установите Chrome, Chromium или Edge\n"
        "либо укажите путь к нему в переменной CHALK_BROWSER, а затем повторите команду.",
        "bad_browser": "В переменной CHALK_BROWSER указано {0}, но такой программы нет.",
        "failed": "Не пройдены проверки: {0}.",
        "passed": "Все проверки пройдены.",
    },
}


def language():
    # type: () -> str
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        names.append(locale.setlocale(locale.LC_CTYPE, ""))  # such as Russian_Russia.1251
    return "ru" if next((name for name in names if name), "").lower().startswith("ru") else "en"


def words(key, detail=""):
    # type: (str, object) -> str
    return WORDS[language()][key].format(detail)


if sys.version_info < (3, 11):
    sys.exit(words("old", sys.version.split()[0]))

import contextlib
import io
import shutil
import sqlite3
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
LOCK = VENV / "setup.lock"
PYTHON = str(VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))

BROWSER_COMMANDS = ("chromium", "google-chrome", "chromium-browser", "microsoft-edge", "chrome", "msedge")
WINDOWS_BROWSERS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
MAC_BROWSERS = ("Google Chrome", "Chromium", "Microsoft Edge")


def say(key):
    # type: (str) -> None
    sys.stdout.write(words(key) + "\n")
    sys.stdout.flush()


def write(path, text):
    # type: (Path, str) -> None
    """Replace the file in one step, since a course that is running may read it at any time."""
    draft = path.with_suffix(".part")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)


def succeeds(command):
    # type: (list[str]) -> bool
    return subprocess.call(command, cwd=ROOT) == 0


def ask_python(code):
    # type: (str) -> str | None
    """What the Python in .venv prints for `code`; None if it fails or cannot start."""
    try:
        done = subprocess.run([PYTHON, "-I", "-X", "utf8", "-c", code], capture_output=True)
    except OSError:
        return None
    return done.stdout.decode("utf-8", "replace").strip() if done.returncode == 0 else None


def site_packages():
    # type: () -> Path | None
    """Where .venv keeps its packages; None unless it is a working environment, and new enough."""
    found = ask_python(
        "import sys, sysconfig; assert sys.version_info >= (3, 11) and sys.prefix != sys.base_prefix;"
        "print(sysconfig.get_path('purelib'))"
    )
    return Path(found) if found and Path(found).is_dir() else None


def fresh_environment():
    # type: () -> Path
    for entry in VENV.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        elif not entry.name.startswith(LOCK.name):
            entry.unlink()
    with contextlib.suppress(ValueError):  # venv refuses some folder names
        venv.create(VENV, symlinks=sys.platform != "win32")
    return site_packages() or sys.exit(words("no_venv", VENV))


def has_pip():
    # type: () -> bool
    """Whether .venv has a pip that works, after adding one if it had none."""
    probe = "import runpy, sys; sys.argv[1:] = ['--version']; runpy.run_module('pip', run_name='__main__')"
    if ask_python(probe):
        return True
    ask_python("import ensurepip; ensurepip.bootstrap()")
    return bool(ask_python(probe))


def requirements(extras):
    # type: (list[str] | None) -> set[str]
    """What the course needs, with these extras; for None, with all of them."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    groups = project["optional-dependencies"]
    return set(project["dependencies"]).union(
        *(groups[name] for name in groups if extras is None or name in extras)
    )


def install(site, wanted):
    # type: (Path, set[str]) -> Path
    """Install `wanted` unless that has been done. Returns the folder that holds the packages."""
    done, unfinished = site / "chalk-installed.txt", site / "chalk-unfinished.txt"
    installed = set(done.read_text("utf-8", "replace").splitlines()) if done.exists() else set()
    if wanted <= installed:
        return site
    say("installing")
    if not has_pip():
        site, installed = fresh_environment(), set()
        done, unfinished = site / done.name, site / unfinished.name
        if not has_pip():
            sys.exit(words("no_venv", VENV))
    # Compiling every module would double the wait; Python compiles those that it uses.
    command = [PYTHON, "-I", "-m", "pip", "install", "--quiet", "--no-compile", "--disable-pip-version-check"]
    # A pip that was cut off may have left half a package, which the next would take for a whole one.
    repair = ["--ignore-installed"] if unfinished.exists() else []
    unfinished.touch()
    status = subprocess.call(command + repair + sorted(wanted))
    if status == 0 or (status > 0 and not repair):
        unfinished.unlink()
    if status != 0:
        sys.exit(words("no_install"))
    still_listed = installed & requirements(None)
    write(done, "\n".join(sorted(wanted | still_listed)))
    return site


def set_up(extras):
    # type: (list[str]) -> None
    """Make .venv fit for a task. Nothing in it is run by its own script, so the folder may be moved."""
    wanted = requirements(extras)
    VENV.mkdir(exist_ok=True)
    # SQLite's lock works on every system, and ends with the process that holds it.
    with contextlib.closing(sqlite3.connect(LOCK, timeout=0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            say("waiting")
            while not takes(lock):
                pass
        site = install(site_packages() or fresh_environment(), wanted)
        # A relative path makes `games` and `lessons` importable wherever the folder is, and in any script.
        way_up = os.path.relpath(ROOT, site) if ROOT in site.parents else str(ROOT)
        write(site / "chalk-checkout.pth", way_up + "\n")


def takes(lock):
    # type: (sqlite3.Connection) -> bool
    """Wait for the lock, but only for a second, so that Ctrl+C is heard."""
    lock.execute("PRAGMA busy_timeout = 1000")
    with contextlib.suppress(sqlite3.OperationalError):
        lock.execute("BEGIN EXCLUSIVE")
    return lock.in_transaction


def system_browser():
    # type: () -> str | None
    places = list(BROWSER_COMMANDS)
    for name in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if name in os.environ:
            places += [str(Path(os.environ[name], program)) for program in WINDOWS_BROWSERS]
    for folder in (Path("/Applications"), Path.home() / "Applications"):
        places += [str(folder / (app + ".app") / "Contents/MacOS" / app) for app in MAC_BROWSERS]
    return next(filter(None, map(shutil.which, places)), None)


def playwright_browser():
    # type: () -> str | None
    path = ask_python(
        "from playwright.sync_api import sync_playwright\n"
        "with sync_playwright() as tool: print(tool.chromium.executable_path)"
    )
    return path if path and Path(path).exists() else None


def can_use_apt():
    # type: () -> bool
    return sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get") is not None


def browser():
    # type: () -> str
    """The path of a browser for the tests, which is installed if there is none."""
    chosen = os.environ.get("CHALK_BROWSER")
    if chosen:
        return str(Path(shutil.which(chosen) or sys.exit(words("bad_browser", chosen))).absolute())
    found = system_browser() or playwright_browser()
    if found:
        return found
    say("browser")
    if succeeds([PYTHON, "-m", "playwright", "install", "--no-shell", "chromium"]):
        found = playwright_browser()
        if can_use_apt():  # a bare Linux lacks the libraries that Chromium needs
            succeeds([PYTHON, "-m", "playwright", "install-deps", "chromium"])
    if not found and can_use_apt():
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        succeeds(["apt-get", "update", "-qq"])
        succeeds(["apt-get", "install", "-qq", "-y", "chromium"])
        found = system_browser()
    return found or sys.exit(words("no_browser"))


def test(arguments):
    # type: (list[str]) -> None
    """Run every check, even after one fails, so that one run shows all that is wrong."""
    os.environ["CHALK_BROWSER"] = browser()
    # The tests start Python many times, and each would compile every package anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # `loadfile` keeps a notebook's cells in order, on one worker. Left in order, the slow files come first.
    strictly = ["-p", "tests.no_skips", "--nbval", "--nbval-current-env", "-n", "2", "--dist", "loadfile"]
    strictly += ["--no-loadscope-reorder", "-p", "tests.roll_call"]
    checks = [
        ("ruff check", ["ruff", "check", "."]),
        ("ruff format", ["ruff", "format", "--check", "."]),
        ("mypy", ["mypy"]),
        ("pytest", ["pytest"] + strictly + arguments),
    ]
    failed = [name for name, command in checks if not succeeds([PYTHON, "-m"] + command)]
    if failed:
        sys.exit(words("failed", ", ".join(failed)))
    say("passed")


def become(command):
    # type: (list[str]) -> None
    """Hand over to `command`, so that whatever stops this process stops that one."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    else:
        import ctypes
        import signal

        # Windows cannot replace a process, but it ends a "job" when the job's owner ends.
        child = subprocess.Popen(command)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the child hears Ctrl+C too, and stops itself
        kernel, handle = ctypes.WinDLL("kernel32"), ctypes.c_void_p
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = handle
        job = handle(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with KILL_ON_JOB_CLOSE and, to spare the learner's
        # browser, SILENT_BREAKAWAY_OK.
        limits = (ctypes.c_uint32 * (36 if ctypes.sizeof(handle) == 8 else 28))()
        limits[4] = 0x2000 | 0x1000
        kernel.SetInformationJobObject(job, 9, limits, ctypes.sizeof(limits))
        may_limit_and_end = 0x0101
        kernel.AssignProcessToJobObject(job, handle(kernel.OpenProcess(may_limit_and_end, 0, child.pid)))
        sys.exit(child.wait())


def extras_for(arguments):
    # type: (list[str]) -> list[str]
    if arguments[:1] == ["test"]:
        return ["notebooks", "test"]
    if arguments[:1] == ["bench"]:
        return ["bench", "test"]
    if arguments[:1] in (["notebooks"], ["mark"]) and not {"--no-launch", "--help", "-h"} & set(arguments):
        return ["notebooks"]
    return ["postgresql"] if os.environ.get("CHALK_DATABASE_URL", "").strip().startswith("postgres") else []


def main(arguments):
    # type: (list[str]) -> None
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if arguments[:1] in (["-h"], ["--help"]):
        say("usage")
        return
    try:
        set_up(extras_for(arguments))
    except (OSError, sqlite3.Error, tomllib.TOMLDecodeError) as error:
        sys.exit(words("no_files", error))
    if arguments[:1] == ["test"]:
        test(arguments[1:])
    elif arguments[:1] == ["bench"]:
        os.environ["CHALK_BROWSER"] = browser()
        sys.exit(not succeeds([PYTHON, "-m", "benchmarks"] + arguments[1:]))
    else:
        become([PYTHON, "-P", "-m", "lessons"] + arguments)  # -P: import nothing from the working folder


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
