"""What a newcomer meets who has only /docs to go by, and makes the usual slips."""

import json
import re

from tests.support.contract import SPEC
from tests.support.manual import ROOT
from tests.support.playing import ok, refused
from tests.support.server import Server


async def test_the_bodies_in_the_introduction_make_a_first_play(server, guest_on):
    blue = await guest_on(server)
    _, new_game, play, *_ = map(json.loads, re.findall("`({.*?})`", SPEC["info"]["description"]))
    game = ok(await blue.post("/v1/games", json=new_game), 201)
    assert ok(await blue.act(game, play))["events"][0]["words"][0]["text"] == "CAT"


def test_the_reference_names_every_violation_that_the_rules_do():
    rules = "".join((ROOT / "docs" / page).read_text("utf-8") for page in ("bridge.md", "hex.md"))
    described = SPEC["components"]["schemas"]["Violation"]["properties"]["code"]["description"]
    codes = re.findall(r"^\| `(\w+)` \| (?:placement|word) \|", rules, re.MULTILINE)
    assert set(re.findall(r"`(\w+)`", described)) == set(codes) > {"off_board"}


async def test_a_slip_in_a_request_is_explained(server, guest_on):
    blue = await guest_on(server)
    for path, meant in (("/v1/rules/", "/v1/rules"), ("/games/7", "/v1/games/{game_id}")):
        assert refused(await blue.get(path), "not_found")["detail"].endswith(f"mean {meant}?")
    for body, detail in [
        ({"level": "easy"}, "body.level: There is no such field"),
        ({"opponents": ["open"]}, "body.opponents.0: Input should be a JSON object"),
        ({"opponents": []}, "body.opponents: List should have at least 1 item, not 0"),
    ]:
        response = await blue.post("/v1/games", json=body)
        assert refused(response, "invalid_request")["detail"] == detail


def test_an_import_in_the_wrong_folder_says_that_it_made_a_new_database(tmp_path):
    done = Server(tmp_path, database_url="sqlite:///wordnet.db").command(
        "lexicon", "add", "pets", "/dev/stdin", input="cat"
    )
    assert done.stderr == f"Creating a new database at {tmp_path / 'wordnet.db'}.\n"
