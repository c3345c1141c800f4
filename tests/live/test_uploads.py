"""Uploading a word list, which a real server imports in another process."""

import base64
import json
import socket
import time

import httpx
import psutil
import pytest

from tests.support.contract import check_reply
from tests.support.playing import ok, refused
from tests.support.server import PATIENCE, Server

PETS = {
    "id": "pets",
    "files": [{"name": "pets.txt", "text": "cat\ndog\nx-ray 5\n" + "cat\n" * 20000}],
}
LIMIT = 200_000


def as_admin(server):
    headers = {"Authorization": f"Bearer {server.staff('owl')['token']}"}
    options = {"trust_env": False, "timeout": PATIENCE, "headers": headers}
    hooks = {"response": [httpx.Response.read, check_reply]}
    return httpx.Client(base_url=f"{server.url}/v1", event_hooks=hooks, **options)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("uploads")
    with Server(folder, max_upload_bytes=LIMIT, max_request_seconds=1) as server:
        yield server


@pytest.fixture(scope="module")
def admin(server):
    with as_admin(server) as client:
        yield client


def ended(admin, started):
    job, give_up = ok(started, 202), time.monotonic() + PATIENCE
    while job["status"] == "running":
        assert time.monotonic() < give_up
        time.sleep(0.1)
        job = ok(admin.get(f"/admin/jobs/{job['id']}"))
    return job


def test_a_list_is_tried_imported_in_another_process_and_removed(server, admin):
    (server.folder / "pets.txt").write_text(PETS["files"][0]["text"])
    printed = server.command("lexicon", "add", "pets", "pets.txt", "--dry-run").stdout
    tried = ended(admin, admin.post("/admin/lexicons", json=PETS | {"dry_run": True}))
    assert (tried["status"], tried["report"]) == ("done", printed) and "Would add" in printed
    refused(admin.get("/lexicons/pets"), "not_found")

    started = admin.post("/admin/lexicons", json=PETS | {"credits": "Ours."})
    refused(admin.post("/admin/lexicons", json=PETS), "rate_limited")
    assert len(psutil.Process(server.process.pid).children()) == 1
    assert "Added pets: 2 words." in ended(admin, started)["report"]
    assert ok(admin.get("/lexicons/pets"))["credits"] == "Ours."
    ok(admin.delete("/admin/lexicons/pets"), 204)
    refused(admin.delete("/admin/lexicons/pets"), "not_found")
    refused(admin.delete("/admin/lexicons/family-2"), "lexicon_in_use")
    me = ok(admin.get("/me"))["id"]
    log = ok(admin.get("/admin/log", params={"actor_id": me}))["entries"]
    assert [(entry["action"], entry["lexicon_id"]) for entry in log] == [
        ("remove_lexicon", "pets"),
        ("add_lexicon", "pets"),
    ]


def test_an_upload_takes_the_commands_options_and_a_used_list_stays(admin):
    table = base64.b64encode("en,es\nyear,año\nchild,niño\n".encode("windows-1252")).decode()
    options = {"language": "es", "columns": ["es"], "encoding": "windows-1252"}
    body = {"id": "clase", "files": [{"name": "clase.csv", "base64": table}]} | options
    assert ended(admin, admin.post("/admin/lexicons", json=body))["error"] is None
    assert admin.get("/lexicons/clase/words").text.split() == ["AÑO", "NIÑO"]
    ok(admin.post("/games", json={"lexicon": "clase"}), 201)
    refused(admin.delete("/admin/lexicons/clase"), "lexicon_in_use")


def test_a_bad_upload_is_told_why(admin):
    for change in ({"id": "family-9"}, {"files": [{"name": "a"}]}, {"files": []}):
        refused(admin.post("/admin/lexicons", json=PETS | change), "invalid_request")
    job = ended(admin, admin.post("/admin/lexicons", json=PETS | {"tiles": "{"}))
    assert job["status"] == "failed" and job["error"].startswith("`tiles` is not valid JSON")


def begin_upload(server, length, authorization):
    connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    head = f"POST /v1/admin/lexicons HTTP/1.1\r\nhost: x\r\ncontent-length: {length}\r\n"
    connection.sendall(f"{head}authorization: {authorization}\r\n\r\n".encode())
    return connection


def test_only_an_admin_has_the_larger_limits_of_size_and_time(server, admin):
    token, body = admin.headers["authorization"], json.dumps(PETS | {"id": "-"}).encode()
    refused(admin.put("/admin/notice", json={"text": "x" * 70_000}), "too_large")
    for length, authorization, status in ((LIMIT + 1, token, b"413"), (LIMIT, "Bearer no", b"401")):
        with begin_upload(server, length, authorization) as unsent:
            assert unsent.recv(12).endswith(status)
    with begin_upload(server, len(body), token) as slow:
        time.sleep(0.2)
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as later:
            later.sendall(b"POST /v1/guests HTTP/1.1\r\nhost: x\r\ncontent-length: 2\r\n\r\n")
            assert later.recv(12).endswith(b"408")
        slow.sendall(body)
        assert slow.recv(12).endswith(b"422")


def test_an_import_that_takes_too_long_is_stopped_and_stores_nothing(tmp_path):
    with Server(tmp_path, max_upload_seconds=0.01) as server, as_admin(server) as admin:
        job = ended(admin, admin.post("/admin/lexicons", json=PETS))
        assert job["status"] == "failed" and "took over 0.01 s" in job["error"]
        assert psutil.Process(server.process.pid).children() == []
        refused(admin.get("/lexicons/pets"), "not_found")
