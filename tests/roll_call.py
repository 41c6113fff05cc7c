"""A pytest plugin for `python run.py test`: it says when no test ran on PostgreSQL, Firefox or WebKit.

With CHALK_NEEDS_EVERYTHING set, as it is by .ci/run, that also fails the run.
"""

import os

import pytest

# A word in the tests' parameters, and what those tests need.
NEEDS = {
    "postgresql": "PostgreSQL",
    "firefox": "Firefox (Debian's firefox-esr)",
    "webkit": "WebKit (Debian's webkit2gtk-driver and xvfb)",
}


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if reporter is None or hasattr(session.config, "workerinput"):
        return
    ran = (*reporter.stats.get("passed", []), *reporter.stats.get("failed", []))
    needed = bool(os.environ.get("CHALK_NEEDS_EVERYTHING"))
    for word, name in NEEDS.items():
        if any(word in report.nodeid.partition("[")[2] for report in ran):
            continue
        reporter.write_line(f"\nLeft out: the tests on {name}, which run where it is installed.", red=needed)
        if needed and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
