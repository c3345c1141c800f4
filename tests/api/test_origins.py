import pytest

from tests.support.playing import ok, play_out, refused

APP = "https://play.example.org"
pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def preflight(api, origin):
    asked = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization",
    }
    return await api.client().options("/v1/games", headers={"Origin": origin, **asked})


@pytest.mark.parametrize(
    ("headers", "allowed"),
    [
        ({}, True),
        ({"Origin": "http://wordnet.test"}, True),
        ({"Origin": "https://behind.a.proxy", "Sec-Fetch-Site": "same-origin"}, True),
        ({"Origin": APP, "Sec-Fetch-Site": "cross-site"}, True),
        ({"Origin": "https://other.example"}, False),
        ({"Origin": "http://wordnet.test:81"}, False),
        ({"Origin": "http://localhost:5173"}, False),
        ({"Origin": "null"}, False),
        ({"Origin": "http://["}, False),
        ({"Sec-Fetch-Site": "cross-site"}, False),
    ],
)
async def test_the_cookie_writes_only_from_an_allowed_origin(api, headers, allowed):
    await api.start(cors_origins=APP)
    browser = api.client()
    session = ok(await browser.post("/v1/guests"), 201)
    response = await browser.post("/v1/games", headers=headers)
    assert response.status_code == (201 if allowed else 403)
    ok(await api.client().use(session).post("/v1/games", headers=headers), 201)
    fresh = await api.client().post("/v1/guests", headers=headers)
    assert ("set-cookie" in fresh.headers) == allowed


async def test_a_page_on_localhost_plays_a_whole_game_without_cookies(api):
    origin = "http://localhost:5173"
    allowed = (await preflight(api, origin)).headers
    assert allowed["access-control-allow-origin"] == origin
    assert allowed["access-control-allow-headers"] == "authorization"
    assert "access-control-allow-credentials" not in allowed

    async def readable(response):
        assert response.headers["access-control-allow-origin"] == origin
        assert "set-cookie" not in response.headers

    page = api.client()
    page.headers["Origin"], page.event_hooks["response"] = origin, [readable]
    await page.become_guest()
    game = await play_out(await page.create(), page)
    refused(await page.act(game, "pass"), "game_over")
    refused(await page.get("/nowhere"), "not_found")


@pytest.mark.parametrize("origin", [APP, "http://localhost.example.org", "null"])
async def test_other_origins_are_not_allowed_by_default(api, origin):
    refused(await preflight(api, origin), "forbidden")
    response = await api.client().get("/v1/rules", headers={"Origin": origin})
    assert "access-control-allow-origin" not in response.headers


async def test_a_configured_origin_may_use_the_cookie_and_a_wildcard_may_not(api):
    await api.start(cors_origins=f"{APP}/, *")
    assert (await preflight(api, APP)).headers["access-control-allow-credentials"] == "true"
    anyone = await preflight(api, "https://other.example")
    assert anyone.status_code == 204 and "access-control-allow-credentials" not in anyone.headers


@pytest.mark.parametrize(("origin", "allowed"), [(APP, APP), ("https://other.example", "*")])
async def test_any_page_may_load_the_elements_script_and_it_is_compressed(api, origin, allowed):
    await api.start(cors_origins=APP)
    browser, path = api.client(), "/client/bundle/elements.js"
    zipped = await browser.get(path, headers={"Origin": origin})
    plain = await browser.get(path, headers={"Accept-Encoding": "identity"})
    assert zipped.headers["access-control-allow-origin"] == allowed
    assert zipped.headers["content-encoding"] == "gzip" and "content-encoding" not in plain.headers
    assert zipped.content == plain.content and "javascript" in zipped.headers["content-type"]
    again = await browser.get(path, headers={"If-None-Match": zipped.headers["etag"]})
    assert again.status_code == 304
    api_reply = await browser.get("/v1/rules", headers={"Origin": origin})
    assert ("access-control-allow-origin" in api_reply.headers) == (origin == APP)
