"""A pytest plugin for `python run.py test`: it says when no test ran on PostgreSQL.

With CHALK_NEEDS_POSTGRESQL set, as it is by .ci/run, that also fails the run.
"""

import os

import pytest


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if reporter is None or hasattr(session.config, "workerinput"):
        return
    ran = (*reporter.stats.get("passed", []), *reporter.stats.get("failed", []))
    if any("postgresql" in report.nodeid.partition("[")[2] for report in ran):
        return
    needed = bool(os.environ.get("CHALK_NEEDS_POSTGRESQL"))
    reporter.write_line("\nLeft out: the tests on PostgreSQL, which run where it is installed.", red=needed)
    if needed and session.exitstatus == pytest.ExitCode.OK:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
