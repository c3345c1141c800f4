import fcntl
import hashlib
import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.mailbox import Mailbox
from tests.support.server import PASSWORD, Server
from tests.web.browsing import CHROMIUM_FLAGS, PATIENCE_MS, Visitor
from tests.web.node import PACKAGE, run


@pytest.fixture(scope="session")
def mailbox(tmp_path_factory):
    with Mailbox(tmp_path_factory.mktemp("mail")) as box:
        yield box


@pytest.fixture(scope="session")
def server(tmp_path_factory, mailbox):
    with Server(tmp_path_factory.mktemp("web"), rate_limits="off", **mailbox.settings()) as running:
        yield running


@pytest.fixture(scope="session")
def admin_username(server):
    return server.staff("the_admin")["player"]["username"]


@pytest.fixture
def as_admin(visit, admin_username):
    """Makes a visitor who is signed in as the admin. Any notice is taken down afterwards."""
    admins = []

    def sign_in(**options):
        admins.append(admin := visit(**options))
        admin.api("/sessions", {"username": admin_username, "password": PASSWORD})
        return admin

    yield sign_in
    for admin in admins:
        assert admin.context.request.delete("v1/admin/notice").ok


@pytest.fixture(scope="session")
def node():
    if not shutil.which("node"):
        pytest.skip("Node is not installed")
    if int(run("node", "--print", "parseInt(process.versions.node)")) < 20:
        pytest.skip("Node is older than 20")


@pytest.fixture(scope="session")
def packages(node):
    """The client's development packages, installed once however many workers ask."""
    if not shutil.which("npm"):
        pytest.skip("npm is not installed")
    stamp = PACKAGE / "node_modules" / ".installed"
    with (PACKAGE / "package-lock.json").open("rb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        wanted = hashlib.sha256(lock.read()).hexdigest()
        if not stamp.exists() or stamp.read_text() != wanted:
            run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
            stamp.write_text(wanted)


# Playwright keeps an event loop running, so it must be gone before any asyncio test begins.
@pytest.fixture(scope="module")
def chromium():
    """Playwright's browser type, and the options that launch the installed Chromium."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium, {"executable_path": path, "args": CHROMIUM_FLAGS}


@pytest.fixture(scope="module")
def browser(chromium):
    """The headless shell if there is one: it builds no window, and takes two fifths less time."""
    kind, options = chromium
    if shell := shutil.which("chromium-headless-shell"):
        options = options | {"executable_path": shell}
    with kind.launch(**options) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Makes visitors, each in a browser of their own. A script error or a CSP breach fails."""
    visitors = []

    def new_visitor(url=server.url, **options):
        context = browser.new_context(base_url=url, reduced_motion="reduce", **options)
        visitors.append(Visitor(context))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture(scope="module")
def blocking_browser(chromium, tmp_path_factory):
    """Chromium with its own setting turned on that blocks all cookies and site data."""
    profile = tmp_path_factory.mktemp("profile")
    (profile / "Default").mkdir()
    preferences = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (profile / "Default" / "Preferences").write_text(json.dumps(preferences))
    kind, options = chromium
    with kind.launch_persistent_context(profile, **options) as context:
        yield context


@pytest.fixture
def cookieless(blocking_browser):
    visitor = Visitor(blocking_browser)
    yield visitor
    assert visitor.page.evaluate("document.cookie = 'probe=1', document.cookie") == ""
    visitor.page.close()
    assert blocking_browser.cookies() == []
    assert visitor.errors == []
