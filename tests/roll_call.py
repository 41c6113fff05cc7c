"""A pytest plugin for `python run.py test`: it says when no test ran on PostgreSQL, Firefox or WebKit.

With CHALK_NEEDS_EVERYTHING set, as it is by .ci/run, that also fails the run.
"""

import os
import re

import pytest

# A pattern in the tests' ids, and what those tests need.
NEEDS = {
    r"\[.*postgresql": "PostgreSQL",
    r"\[firefox\]": "Firefox (Debian's firefox-esr)",
    r"\[webkit\]": "WebKit (Debian's webkit2gtk-driver and xvfb)",
}


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if reporter is None or hasattr(session.config, "workerinput"):
        return
    ran = (*reporter.stats.get("passed", []), *reporter.stats.get("failed", []))
    needed = bool(os.environ.get("CHALK_NEEDS_EVERYTHING"))
    for pattern, name in NEEDS.items():
        if any(re.search(pattern, report.nodeid) for report in ran):
            continue
        reporter.write_line(f"\nLeft out: the tests on {name}, which run where it is installed.", red=needed)
        if needed and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
