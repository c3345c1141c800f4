"""Every failure is a problem document, whatever was sent."""

import json

import pytest

from tests.support.playing import ok, refused

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def test_the_frameworks_own_errors_are_problem_documents(blue):
    missing, wrong_method = await blue.get("/v1/game"), await blue.put("/v1/me")
    refused(missing, "not_found")
    refused(wrong_method, "method_not_allowed")
    assert wrong_method.headers["allow"] == "DELETE, GET, HEAD, PATCH"
    for response in (missing, wrong_method):
        assert response.headers["content-type"] == "application/problem+json"
        assert response.json()["status"] == response.status_code


async def test_a_body_that_is_no_json_object_is_named_and_not_echoed(blue):
    for body in [
        b"{",
        b"[]",
        b'"secret"',
        b'{"turn_seconds": NaN}',
        b'{"turn_seconds": 1e999}',
        b'{"turn_seconds": ' + b"9" * 5000 + b"}",
        b'{"seed": "\\ud800"}',
        b'{"seed": "\xff"}',
        b'{"seed": ["secret"]}',
        b"[" * 5000 + b"]" * 5000,
        json.dumps({f"{n}{'x' * 100}": 0 for n in range(500)}).encode(),
    ]:
        for path in ("/v1/games", "/v1/games/0/actions"):
            response = await blue.post(path, content=body)
            assert refused(response, "invalid_request")["errors"][0]["field"].startswith("body")
            assert "secret" not in response.text and len(response.text) < 3000


async def test_a_body_is_json_whatever_its_content_type(blue):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    game = ok(await blue.post("/v1/games", content=b'{"turn_seconds": 5}', headers=form), 201)
    assert game["options"]["turn_seconds"] == 5


async def test_a_body_over_the_limit_is_refused_with_or_without_a_length(api, blue):
    await api.start(max_body_bytes=100)

    async def chunks():
        for _ in range(11):
            yield b" " * 10

    ok(await blue.post("/v1/games", content=b"{}".ljust(100)), 201)
    refused(await blue.post("/v1/games", content=b"{}".ljust(101)), "too_large")
    refused(await blue.post("/v1/games", content=chunks()), "too_large")


async def test_a_bug_is_a_500_that_points_to_the_log(api, blue, monkeypatch, capsys):
    monkeypatch.setattr("wordnet_api.games.services.present.game", lambda *_: 1 / 0)
    response = await blue.send(blue.build_request("POST", "/v1/games"))
    refused(response, "internal_error")
    lines = [json.loads(line) for line in capsys.readouterr().err.splitlines()]
    (error,) = (line for line in lines if line["level"] == "error")
    assert error["request_id"] == response.headers["x-request-id"]
    assert "ZeroDivisionError" in error["exception"] and "ZeroDivision" not in response.text


async def test_a_callers_request_id_is_kept_only_if_it_is_tame(blue):
    for sent, kept in (("trace-1.a", True), ("a b", False), ("x" * 65, False)):
        response = await blue.get("/healthz", headers={"X-Request-ID": sent})
        assert (response.headers["x-request-id"] == sent) == kept


async def test_a_field_at_fault_has_a_code_to_word_it_from(api):
    me, other = await api.account("blue_fox"), await api.account("red_fox")
    club = {"name": "Club", "format": "swiss"}

    def offer(*usernames):
        named = [{"type": "player", "username": username} for username in usernames]
        return "/v1/games", {"rules": "hex-1.0", "opponents": named}

    cases = {
        "missing": ("/v1/tournaments", {"name": "Club"}),
        "too_short": ("/v1/tournaments", club | {"name": ""}),
        "too_long": ("/v1/tournaments", club | {"name": "x" * 41}),
        "too_small": ("/v1/tournaments", club | {"rounds": 0}),
        "too_large": ("/v1/tournaments", club | {"rounds": 9999}),
        "blank": ("/v1/tournaments", club | {"name": " "}),
        "offensive": ("/v1/tournaments", club | {"name": "shit"}),
        "invalid": ("/v1/tournaments", club | {"format": "knockout"}),
        "unknown": offer("nobody"),
        "your_own": offer("blue_fox"),
        "repeated": offer(*[ok(await other.get("/v1/me"))["username"]] * 2),
    }
    for code, (path, body) in cases.items():
        (fault,) = refused(await me.post(path, json=body), "invalid_request")["errors"]
        assert fault["code"] == code, fault
