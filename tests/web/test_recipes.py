"""The manual's recipes, built, and played from another origin by a browser that blocks cookies."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PASSWORD
from tests.web.node import run, write_examples
from tests.web.sites import serving

FRAMEWORKS = ["react", "vue", "svelte"]


@pytest.fixture(scope="module")
def site(packages, tmp_path_factory):
    folder = tmp_path_factory.mktemp("recipes")
    write_examples(folder)
    run("node", "test/build-recipes.js", folder, *FRAMEWORKS, "app")
    for name in [*FRAMEWORKS, "app"]:
        page = f'<!doctype html><div id="app"></div><script type="module" src="{name}.js"></script>'
        (folder / f"{name}.html").write_text(page)
    with serving(folder) as url:
        yield url


@pytest.mark.parametrize("framework", FRAMEWORKS)
def test_a_recipe_plays_a_whole_game(cookieless, site, server, framework):
    page = cookieless.page
    streams = []
    page.on("request", lambda request: "/stream" in request.url and streams.append(request.method))
    page.goto(f"{site}/{framework}.html?api={server.url}")
    status = page.get_by_role("status")
    page.get_by_role("button").first.click()
    page.locator("svg g").nth(84).click()
    expect(page.get_by_role("button").first).to_be_disabled()
    expect(status).not_to_contain_text("Worth")

    while not status.inner_text().startswith("Game over"):
        turn = status.inner_text().split(".")[0]
        with page.expect_response("**/plays*") as hint:
            cookieless.button("Hint").click()
        plays = hint.value.json()["plays"]
        expect(status).to_have_text(f"{turn}. Worth {plays[0]['score'] if plays else 0}.")
        cookieless.button("Submit" if plays else "Pass").click()
        expect(status).not_to_contain_text(f"{turn}.")
    assert streams.count("GET") == 1


def test_the_react_app_keeps_its_token_and_switches_between_games(visit, site, server):
    me, rival = visit(), visit()
    username = me.register()
    solo = me.api("/games", {"turn_seconds": 0})
    me.page.goto(f"{site}/app.html?api={server.url}")
    me.page.get_by_label("Username").fill(username)
    me.page.get_by_label("Password").fill(PASSWORD)
    me.button("Sign in").click()
    expect(me.button("Sign out")).to_be_visible()
    me.page.reload()
    me.button(f"Open {username} v Computer").click()
    expect(me.page.get_by_role("status")).to_have_text(" ".join(solo["rack"]))

    rival.api("/guests", {"name": "Sam"})
    shared = rival.offer(username)
    for verb in ("Accept", "Open"):
        me.button(f"{verb} Sam v {username}").click()
    rack = me.api(f"/games/{shared['id']}")["rack"]
    expect(me.page.get_by_role("status")).to_have_text(" ".join(rack))
    me.button("Sign out").click()
    expect(me.button("Sign in")).to_be_visible()
    assert me.page.evaluate("localStorage.length") == 0


def test_the_page_itself_plays_without_cookies(cookieless, server):
    cookieless.page.goto(server.url)
    for name in ("Play Bridge", "Start game", "Hint"):
        cookieless.button(name).click()
    assert cookieless.submit()["events"][0]["type"] == "play"
