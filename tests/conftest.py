"""With WORDNET_TEST_NO_SKIPS set, as in CI, a test that skips has failed."""

import gc
import os

import pytest


def pytest_collection_finish():
    """As in a server: or the collector walks through every module again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def forbid_skip(report):
    # The conformance cases are not part of a clone, so nothing can install them.
    if (
        report.skipped
        and os.environ.get("WORDNET_TEST_NO_SKIPS")
        and "conformance cases" not in str(report.longrepr)
    ):
        report.outcome = "failed"
        report.longrepr = f"Skips are not allowed here: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return forbid_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return forbid_skip((yield))
