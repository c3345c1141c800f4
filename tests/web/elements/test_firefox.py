"""Playwright cannot drive a stock Firefox, so these are in JavaScript, over WebDriver BiDi."""

import re
import shutil

import pytest

from tests.web.node import run


def test_the_elements_and_the_page_in_firefox(packages, server, embed):
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    if not firefox:
        pytest.skip("Firefox is not installed")
    pages = {"GAME_PAGE": embed("game.html"), "DAILY_PAGE": embed("daily.html")}
    command = ("node", "--test-reporter=tap", "test/firefox.js")
    report = run(*command, FIREFOX=firefox, SERVER_URL=server.url, **pages)
    assert re.search(r"^# pass 3$", report, re.MULTILINE), report
