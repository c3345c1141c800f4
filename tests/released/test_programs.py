"""Programs written against each release must keep working: with today's server, whether they keep
that release's client or move to today's. archive_clients.py adds a new release.

The only changes allowed are the upgrade steps of CHANGELOG.md, which are listed here.
"""

import copy
import json
import re
import shutil
import subprocess
import sys
import tarfile
from functools import reduce
from pathlib import Path

import httpx
import pytest

from tests.released.openapi_breaks import breaks
from tests.support.mailbox import Mailbox
from tests.support.server import METRICS_TOKEN, Server, environment

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
RELEASES = sorted(file.parent.name for file in HERE.glob("*/clients.tar.xz"))
TODAY = "today"
UPGRADE_STEPS = {
    "anyone.get_metrics()": f"Player(token={METRICS_TOKEN!r}).get_metrics()",
    "anyone.getMetrics()": f"new Client(url, {{ token: {METRICS_TOKEN!r} }}).getMetrics()",
}
ANNOUNCED = re.compile(r"GET /metrics: it needs other credentials|\.lexicon has another default")


def openapi_of(release):
    with tarfile.open(HERE / release / "clients.tar.xz") as archive:
        return json.load(archive.extractfile("openapi/openapi.json"))


def run(*command, **variables):
    done = subprocess.run(
        command, env=environment() | variables, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def mailbox(tmp_path_factory):
    with Mailbox(tmp_path_factory.mktemp("mail")) as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, mailbox):
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, rate_limits="off", **mailbox.settings()) as running:
        yield running


@pytest.fixture(scope="module")
def hosting(server, mailbox):
    """The variables that a tour of staff and email needs."""
    return {"ADMIN_TOKEN": server.staff("wise_owl")["token"], "MAIL_FOLDER": str(mailbox.folder)}


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture(params=[*RELEASES, TODAY])
def client(request):
    return request.param


@pytest.fixture
def checkout(client, tmp_path):
    """The folder whose `clients` the programs import."""
    if client == TODAY:
        return ROOT
    with tarfile.open(HERE / client / "clients.tar.xz") as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # from Python 3.11.4
        archive.extractall(tmp_path)
    return tmp_path


def tours_for(client, name, folder):
    """A release's tour calls what it added. With the earlier ones', that is all that it has."""
    releases = RELEASES if client == TODAY else RELEASES[: RELEASES.index(client) + 1]
    for release in releases:
        program = (HERE / release / name).read_text("utf-8")
        for before, after in UPGRADE_STEPS.items():
            program = program.replace(before, after)
        (folder / name).write_text(program, "utf-8")
        yield folder / name


def uncalled(reports):
    return set.intersection(*(set(report["uncalled"]) for report in reports))


@pytest.mark.parametrize("kind", ["Client", "AsyncClient"])
def test_a_python_program_still_works(server, hosting, client, checkout, kind, tmp_path):
    source = checkout / "clients" / "python" / "src"
    reports = [
        run(sys.executable, tour, server.url, kind, PYTHONPATH=str(source), **hosting)
        for tour in tours_for(client, "tour.py", tmp_path)
    ]
    assert all(Path(report["client"]).is_relative_to(source) for report in reports)
    assert client == TODAY or not uncalled(reports)


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
def test_a_javascript_program_still_works(server, hosting, client, checkout, tmp_path):
    package = checkout / "clients" / "js"
    reports = [
        run("node", tour, server.url, package, **hosting)
        for tour in tours_for(client, "tour.mjs", tmp_path)
    ]
    assert client == TODAY or not uncalled(reports)


def test_the_served_openapi_document_keeps_all_that_the_release_had(server, release):
    served = httpx.get(f"{server.url}/openapi.json", trust_env=False).json()
    assert [
        each for each in breaks(openapi_of(release), served) if not ANNOUNCED.search(each)
    ] == []


GONE = object()
GAMES, SCHEMAS = "paths /v1/games", "components schemas"


def changed(document, path, value):
    """A copy with one value set or removed. `path` is its keys, with spaces between them."""
    document = copy.deepcopy(document)
    *parents, last = (int(key[1:]) if key.startswith("#") else key for key in path.split())
    parent = reduce(lambda node, key: node[key], parents, document)
    if value is GONE:
        del parent[last]
    else:
        parent[last] = value
    return document


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("paths /v1/lobby", GONE, "GET /v1/lobby is gone"),
        (f"{GAMES} post operationId", "new_game", "its operationId changed"),
        (f"{GAMES} post security", [{"bearer": []}], "it needs other credentials"),
        (f"{GAMES} post responses 201", GONE, "201 is gone"),
        (f"{GAMES} post requestBody required", True, "body is newly required"),
        (f"{GAMES} post parameters #0", GONE, "query.background is gone"),
        (f"{GAMES} post parameters #0 required", True, "query.background is newly required"),
        (f"{GAMES} post parameters #0 schema type", "string", "can no longer be boolean"),
        (f"{GAMES} post parameters #0 schema default", True, "has another default"),
        (f"{SCHEMAS} NewGame properties seed", GONE, "body.seed is gone"),
        (f"{SCHEMAS} NewGame required", ["rules"], "body.rules is newly required"),
        (f"{SCHEMAS} NewGame properties rules maxLength", 8, "body.rules has a tighter maxLength"),
        (f"{SCHEMAS} Placement properties tile pattern", "^.$", "tile has a tighter pattern"),
        (f"{SCHEMAS} Opponent properties type enum", ["open"], "type lost the value invite"),
        (f"{SCHEMAS} Event properties type enum", ["play"], "events[].type lost the value pass"),
        (f"{SCHEMAS} Seat properties score", GONE, "200.seats[].score is gone"),
        (f"{SCHEMAS} Seat properties score type", "number", "score can no longer be integer"),
        (f"{SCHEMAS} Seat required", [], "seats[].score may now be missing"),
        (f"{SCHEMAS} HexDetails properties idle_turns", GONE, "details.idle_turns is gone"),
        (f"{SCHEMAS} ExchangeAction properties tiles", GONE, "body.tiles is gone"),
        (f"{SCHEMAS} Clock properties server_time format", "date", "has another format"),
        (
            f"{SCHEMAS} Game properties turn",
            {"anyOf": [{"type": "integer"}, {"type": "null"}]},
            "200.turn can now be null",
        ),
    ],
)
def test_the_comparison_finds_each_kind_of_break(path, value, complaint):
    old = openapi_of("1.0.0")
    assert any(complaint in found for found in breaks(old, changed(old, path, value)))


def test_the_comparison_allows_additions():
    old = new = openapi_of("1.0.0")
    for path, value in {
        "paths /v1/feed": old["paths"]["/v1/lobby"],
        f"{SCHEMAS} NewGame properties rated": {"type": "boolean"},
        f"{SCHEMAS} NewGame properties rules maxLength": 100,
        f"{SCHEMAS} Game properties rated": {"type": "boolean"},
        f"{SCHEMAS} Game required": [*old["components"]["schemas"]["Game"]["required"], "rated"],
        f"{SCHEMAS} ClockState": {"type": "string", "enum": ["off", "waiting", "running", "held"]},
        f"{SCHEMAS} Clock properties state": {"$ref": "#/components/schemas/ClockState"},
    }.items():
        new = changed(new, path, value)
    assert breaks(old, new) == []
