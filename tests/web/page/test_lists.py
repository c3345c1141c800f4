"""The front page's lists, and the review's list of plays."""

import re
import uuid

from playwright.sync_api import expect

from tests.support.server import Server
from tests.web.browsing import PIVOT_SEED, SMALL_PHONE


def test_running_games_come_first_and_say_whose_score_is_whose(visit):
    me, *friends = visit(**SMALL_PHONE), visit(), visit()
    left = me.invite(*friends, rules="hex-1.0")
    me.act(left, "resign")
    old = me.api("/games", {"turn_seconds": 0, "seed": "page", "starter": 0})
    mine, theirs = (seat["score"] for seat in me.play_on(old, 1)["seats"])
    for _ in range(11):
        me.act(me.api("/games", {"turn_seconds": 0, "starter": 0}), "resign")
    me.page.goto("/")
    rows = me.page.get_by_role("region", name="Your games").get_by_role("link")
    scores = re.compile(f"You {mine}, .Computer. {theirs}.*Your turn")
    expect(rows).to_have_text([scores, re.compile("You resigned")])
    expect(rows.first).to_be_in_viewport()

    # The other two draw, which is no draw for the player who left.
    for friend in friends * 2:
        end = friend.act(left, "pass")
    assert end["outcome"]["winners"] == [1, 2]
    finished = me.region("Finished games")
    finished.get_by_role("button", name="Show more").click()
    expect(finished.get_by_role("link", name="Hex with")).to_contain_text("You resigned")


def test_your_own_games_do_not_crowd_others_out_of_the_lobby(visit):
    host, me, name = visit(), visit(), uuid.uuid4().hex[:12]
    host.api("/guests", {"name": name})
    me.api("/guests", {})
    for player in [host] + [me] * 11:
        player.api("/games", {"opponents": [{"type": "open"}]})
    me.page.goto("/")
    expect(me.page.get_by_role("region", name="Lobby")).to_contain_text(name)


def test_the_review_on_a_phone_shows_a_tapped_play_and_keeps_its_place(visit):
    me = visit(**SMALL_PHONE)
    game = me.start(rules="hex-1.0", seed=PIVOT_SEED)
    me.play_on(game, 2)
    me.act(game, "resign")
    me.link("Review").tap()
    options = me.page.locator(".options button")
    options.last.tap()
    expect(me.page.locator(".board")).to_be_in_viewport(ratio=0.99)
    expect(options.last).to_be_in_viewport()
    texts = options.all_inner_texts()
    assert len(set(texts)) == len(texts) > 1

    for _ in range(2):
        me.button("Next move").tap()
    me.page.wait_for_url("**move=3")
    me.page.reload()
    expect(me.page.locator(".caption")).to_contain_text("Move 3 of")


def test_the_page_offers_the_recommended_word_list_first(visit, tmp_path):
    (tmp_path / "club.txt").write_text("cat\ndog\nzyzzyva\n")
    with Server(tmp_path) as server:
        assert server.command("lexicon", "add", "club", "club.txt").returncode == 0
        me = visit(server.url)
        me.page.goto("/#/help/words")
        expect(me.page.get_by_role("heading", level=2)).to_have_text("The family-2 word list")
        me.page.get_by_label("Word list").first.select_option("club")
        me.page.get_by_label("Word", exact=True).fill("zyzzyva")
        me.button("Look it up").click()
        expect(me.page.get_by_text("ZYZZYVA is in the list.")).to_be_visible()
        me.link("Word Net").click()
        me.button("Play Bridge").click()
        me.button("Start game").click()
        assert me.game()["lexicon"] == "family-2"
        me.link("Word Net").click()
        me.button("Quick game").click()
        me.button("Find an opponent").click()
        assert me.game()["lexicon"] == "family-2"
        me.link("Word Net").click()
        me.button("Play Hex").click()
        me.dialog.get_by_text("More options").click()
        me.dialog.get_by_label("Word list").select_option("club")
        me.button("Start game").click()
        assert me.game()["lexicon"] == "club"


def test_a_tapped_word_is_defined_with_its_credits(visit):
    me = visit(**SMALL_PHONE)
    game = me.start(turn_seconds=0)
    me.play_on(game, 1)
    me.act(game, "resign")
    lexicon = f"/lexicons/{game['lexicon']}"

    def meaning(word):
        return me.api(f"{lexicon}/words/{word}")["definitions"][0]["text"]

    for place in (".moves", ".caption"):
        word = me.page.locator(f"{place} .word").first
        word.tap()
        expect(me.dialog).to_contain_text(meaning(word.inner_text()))
        me.dialog.get_by_text("Credits for the definitions").tap()
        expect(me.dialog.get_by_role("region")).to_have_text(me.api(lexicon)["definition_credits"])
        me.button("Close").tap()
        me.page.goto(f"/#/review/{game['id']}")
    me.page.locator(".options button").nth(1).tap()
    other = me.api(f"/games/{game['id']}/review")["turns"][0]["best"][1]["words"][0]["text"]
    expect(me.page.locator(".options")).to_contain_text(meaning(other))


def test_new_game_says_whom_each_word_list_suits(visit):
    me, notes = visit(), set()
    me.page.goto("/")
    me.button("Play Bridge").click()
    lists = [each["id"] for each in me.api("/lexicons")["lexicons"]]
    for name in lists:
        me.dialog.get_by_label("Word list").select_option(name)
        notes.add(me.dialog.locator(".noted p").inner_text())
    assert len(notes - {""}) == len(lists)
    assert any("QI and ZA" in note for note in notes)


def test_a_lobby_link_to_a_game_that_has_filled_offers_another(visit):
    host, quicker, me = visit(), visit(), visit()
    for player in (host, quicker):
        player.api("/guests", {})
    filled, free = (host.api("/games", {"opponents": [{"type": "open"}]}) for _ in range(2))
    me.page.goto(f"./#/join/{filled['id']}")
    expect(me.button("Join the game")).to_be_visible()
    quicker.api(f"/games/{filled['id']}/join", {})
    me.button("Join the game").click()
    expect(me.page.get_by_role("alert")).to_contain_text("Someone else took the last seat")
    expect(me.button("Quick game")).to_be_visible()
    me.page.locator(".rows a").first.click()
    expect(me.button("Join the game")).to_be_visible()
    assert filled["id"] not in me.page.url
    host.leave(free)
