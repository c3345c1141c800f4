"""Takes a visitor to every screen and dialog of the page."""

from playwright.sync_api import expect

from tests.web.browsing import PIVOT_SEED

EASY = {"type": "computer", "level": "easy"}


def every_screen(me, friend, *others):
    """Yields the name of each once it is on the screen."""
    for part in (
        _as_a_newcomer,
        _in_bridge,
        _in_hex,
        _at_puzzles,
        _with_a_friend,
        _with_an_account,
    ):
        yield from part(me, friend)
    for part in (_with_a_rating, _in_a_tournament):
        yield from part(me, friend, *others)


def _dialog(me, button):
    me.button(button).click()
    expect(me.dialog).to_be_visible()
    yield f"dialog {button}"
    me.page.keyboard.press("Escape")


def _page(me, address, text):
    me.page.goto(f"./#/{address}")
    expect(me.page.get_by_role("main")).to_contain_text(text)


def _as_a_newcomer(me, _friend):
    _page(me, "", "What shall we play?")
    yield "home, empty"
    me.button("Play Hex").click()
    me.dialog.get_by_label("Opponent").select_option("invite")
    me.dialog.get_by_text("More options").click()
    yield "new game"
    for address, text in {
        "help/hex": "Challenges",
        "help/words": "Credits",
        "account": "Register",
        "games/unknown": "find that game",
    }.items():
        _page(me, address, text)
        yield address.replace("/", " ")


def _in_bridge(me, _friend):
    game = me.start(turn_seconds=600)
    me.play_on(game, 3)
    expect(me.page.locator(".moves li")).to_have_count(6)
    me.button("Hint").click()
    expect(me.guidance).to_contain_text("points")
    yield "Bridge"
    me.page.locator(".moves .word").first.click()
    me.dialog.get_by_text("Credits for the definitions").click()
    yield "definition"
    me.page.keyboard.press("Escape")
    for button in ("Pass", "Rules", "Share"):
        yield from _dialog(me, button)
    me.button("Recall").click()
    me.lay([{"cell": "M1", "tile": me.rack()[0]}])
    me.button("Submit").click()
    expect(me.page.locator(".guidance.wrong")).to_be_visible()
    yield "refusal"


def _in_hex(me, _friend):
    game = me.start(
        rules="hex-classic-1.0", seed=PIVOT_SEED, opponents=[EASY] * 3, turn_seconds=86000
    )
    me.tile("wild").click()
    me.cell("I9").click()
    yield "dialog letter"
    me.page.keyboard.press("Escape")
    bent = next(p for p in me.plays(1000) if any(t["tile"] == "pivot" for t in p["tiles"]))
    me.act(game, "play", tiles=bent["tiles"])
    me.play_on(game, 3)
    expect(me.page.locator(".moves > li")).to_have_count(16)
    yield "Hex for four"
    for button in ("Exchange", "Tiles left"):
        yield from _dialog(me, button)
    me.play_on(game, 100)
    expect(me.notice).to_contain_text("Leftover tiles")
    yield "result"
    _page(me, f"review/{game['id']}?move=9", "Best plays")
    me.page.locator(".options button").last.click()
    expect(me.page.locator(".definitions strong").first).to_be_visible()
    yield "review"


def _at_puzzles(me, _friend):
    _page(me, "puzzles", "Any theme")
    yield "puzzles"
    _page(me, "daily/bridge", "Find the best play")
    yield "daily round"
    me.confirm("Give up")
    expect(me.notice).to_contain_text("Best:")
    yield "puzzle's answer"


def _with_a_friend(me, friend):
    game = me.invite(friend, rules="hex-1.0", word_check="challenge", starter=1)
    friend.bluff(game)
    expect(me.button("Challenge")).to_be_enabled()
    yield "open to challenge"
    me.button("Challenge").click()
    expect(me.guidance).to_contain_text("not in the word list")
    yield "challenged"
    theirs = friend.api("/games", {"opponents": [{"type": "invite"}]})
    invitation = f"join/{theirs['id']}?invite={theirs['invite']}"
    _page(me, invitation, "invites you to play")
    yield "invitation"
    friend.leave(theirs)
    _page(me, f"join/{theirs['id']}", "find a seat")
    yield "no invitation"
    _page(me, invitation, "was cancelled")
    yield "cancelled invitation"
    me.open(me.api("/games", {"opponents": [{"type": "invite"}]})["id"])
    yield "waiting"
    _page(me, "", "Finished games")
    yield "home"


def _with_an_account(me, _friend):
    me.register()
    me.api("/tokens", {"name": "laptop"})
    me.page.goto("about:blank")
    _page(me, "account", "Tokens for bots")
    yield "member"
    yield from _dialog(me, "Delete account")


def _with_a_rating(me, friend, *others):
    for player in (friend, *others):
        player.register()
    friend.beat(me, 2)
    for rival in others:
        me.beat(rival, 4)
    me.open(me.beat(friend)["id"])
    expect(me.notice).to_contain_text("Your rating")
    yield "rated result"
    offer = friend.offer(me.api("/me")["username"], rated=True)
    _page(me, f"games/{offer['id']}", "offers you a game")
    yield "offer"
    yield from _dialog(me, offer["seats"][0]["name"])
    _page(me, "help", "How to play")
    expect(me.banner.get_by_role("link")).to_be_visible()
    yield "banner"
    _page(me, "", "offers Bridge")
    yield "home with an offer"
    for button in ("Decline", "Quick game", "Play someone by name"):
        yield from _dialog(me, button)
    assert me.context.request.put(f"v1/me/blocks/{others[0].api('/me')['id']}").ok
    for name, address, text in [
        ("own profile", "players", "Blocked players"),
        ("profile", f"players/{friend.api('/me')['id']}", "Offer a game"),
        ("leaderboard", "leaderboards/bridge", "Rank"),
    ]:
        _page(me, address, text)
        yield name


def _in_a_tournament(me, *players):
    made = me.api("/tournaments", {"name": "Friday club", "format": "swiss"})
    path = f"/tournaments/{made['id']}"
    for player in players:
        player.api(f"{path}/join", {"invite": made["invite"]})
    _page(me, "tournaments", "Friday club")
    yield "tournaments"
    me.button("Organise a tournament").click()
    me.dialog.get_by_text("More options").click()
    yield "new tournament"
    _page(me, path[1:], "3 players so far")
    yield "tournament, waiting"
    _page(me, "code", "Enter a tournament")
    yield "code"
    _page(me, f"classroom/{made['id']}", made["code"])
    yield "classroom, waiting"
    _page(me, path[1:], "3 players so far")
    me.api(f"{path}/start", {})
    expect(me.region("Pairings")).to_contain_text("Bye")
    yield "tournament"
    _page(me, f"classroom/{made['id']}?key={made['watch_key']}", "Round 1 of 2")
    yield "classroom"
