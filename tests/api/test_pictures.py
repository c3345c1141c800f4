"""A game's board as an SVG file."""

from xml.etree import ElementTree

import pytest

from tests.support.playing import choose, ok, refused

SVG = "{http://www.w3.org/2000/svg}"
pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.mark.parametrize("rules", ["bridge-1.1", "hex-1.0"])
async def test_the_key_shows_the_board_and_scores_and_names_stay_text(api, blue, rules):
    name = "<script>&\"'</script>"
    ok(await blue.patch("/v1/me", json={"name": name}))
    game = await blue.create(rules=rules, seed="page")
    game = await blue.do(game, choose(game))
    stranger = api.client()
    reply = await stranger.at(game, "GET", "/board.svg", key=game["watch_key"])

    assert reply.headers["content-type"] == "image/svg+xml"
    assert reply.headers["content-security-policy"] == "default-src 'none'"
    picture = ElementTree.fromstring(reply.text)
    tags = {each.tag.removeprefix(SVG) for each in picture.iter()}
    assert tags == {"svg", "title", "rect", "g", "text", "polygon"}
    texts = [each.text for each in picture.iter(f"{SVG}text")]
    assert texts[:2] == [name, str(game["seats"][0]["score"])]
    letters = [tile.get("letter") or tile["tile"] for tile in game["board"]]
    shown = [text.upper() for text in texts[4:] if text and len(text) == 1 and text.isalpha()]
    assert sorted(shown) == sorted(each for each in letters if each != "pivot") != []

    refused(await stranger.at(game, "GET", "/board.svg", key="wrong"), "not_found")
    assert (await stranger.at(game, "GET", "/board.svg")).is_client_error


async def test_a_picture_starts_no_clock_and_has_the_games_own_bonus_cells(blue):
    house = {"bonus_cells": [{"cell": "C3", "points": 35}]}
    game = await blue.create(background=True, house_rules=house)
    drawing = (await blue.at(game, "GET", "/board.svg")).text
    as_text = await blue.get(f"/v1/games/{game['id']}/board.svg", headers={"Accept": "text/plain"})
    assert as_text.text == drawing and as_text.headers["content-type"].startswith("text/plain")
    assert "+35" in drawing and "+25" not in drawing
    assert (await blue.read(game, background=True))["clock"]["state"] == "waiting"
