"""Whole games and journeys through the page, in Chromium, against a real server."""

import re
import uuid
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.support.server import Server
from tests.web.browsing import PHONE, PIVOT_SEED, box_of, centre_of

MARKUP = "<img src=x onerror=alert(1)>"


def type_play(keyboard, rules, play):
    """Type a Bridge play, with the cursor on A1 and pointing across."""
    cells = {cell["name"]: cell for cell in rules["cells"]}
    word = play["words"][0]
    first, last = cells[word["cells"][0]], cells[word["cells"][-1]]
    for key in ["ArrowRight"] * first["q"] + ["ArrowDown"] * first["r"]:
        keyboard.press(key)
    if last["r"] > first["r"]:
        keyboard.press("Space")
    keyboard.type(word["text"].lower())


def tab_to(visitor, control):
    for _ in range(40):
        if control.evaluate("control => control.matches(':focus')"):
            return
        visitor.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def offered(visitor):
    lexicons = visitor.api("/lexicons")["lexicons"]
    return next((each for each in lexicons if each["recommended"]), lexicons[0])


def create(host, title, **choices):
    host.page.goto("/")
    host.button(f"Play {title}").click()
    host.dialog.get_by_text("More options").click()
    for name, value in choices.items():
        host.dialog.locator(f"[name={name}]").select_option(value)


def test_a_whole_game_of_bridge_by_keyboard_alone(visit):
    me = visit()
    page, keyboard = me.page, me.page.keyboard
    page.goto("/")
    tab_to(me, me.button("Play Bridge"))
    keyboard.press("Enter")
    tab_to(me, me.dialog.get_by_label("Clock"))
    keyboard.type("No")
    tab_to(me, me.button("Start game"))
    keyboard.press("Enter")
    expect(me.guidance).to_contain_text("must cover the star on A1")
    game, rules = me.game(), me.api("/rules/bridge-1.1")
    assert (game["options"]["turn_seconds"], game["lexicon"]) == (0, offered(me)["id"])

    while game["status"] == "active":
        if not (plays := me.plays()):
            tab_to(me, me.button("Pass"))
            keyboard.press("Enter")
            game = me.submit(lambda: keyboard.press("Enter"))["game"]
            continue
        keyboard.press("ArrowUp")
        expect(page.get_by_role("application")).to_have_attribute(
            "aria-activedescendant", "cell-A1"
        )
        type_play(keyboard, rules, plays[0])
        expect(me.guidance).to_contain_text(f"for {plays[0]['score']} points")
        result = me.submit(lambda: keyboard.press("Enter"))
        assert result["events"][0]["score"] == plays[0]["score"]
        game = result["game"]

    expect(me.notice).to_contain_text(re.compile("won|drew"))
    expect(page.locator("wordnet-game .announcer")).to_contain_text(re.compile("won|drew"))
    for tile in game["board"][:: len(game["board"]) // 4]:
        label = f"{tile['cell']}, {tile['tile']}, {('blue', 'red')[tile['seat']]}"
        expect(me.cell(tile["cell"])).to_have_attribute("aria-label", re.compile(label))
    # The sides differ in shape too.
    red = sum(tile["seat"] == 1 for tile in game["board"])
    expect(page.locator(".board circle.face")).to_have_count(red)
    expect(page.locator(".board polygon.face")).to_have_count(len(game["board"]) - red)
    tab_to(me, me.button("Rematch"))
    keyboard.press("Enter")
    expect(me.guidance).to_contain_text("must cover the star on A1")
    assert me.game()["rematch_of"] == game["id"]


def test_hex_by_tapping_on_a_phone_with_a_pivot_and_a_wild(visit):
    me = visit(**PHONE)
    page = me.page
    me.start(rules="hex-1.0", seed=PIVOT_SEED)
    expect(me.button("Submit")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    cells = {cell["name"]: cell for cell in me.api("/rules/hex-1.0")["cells"]}
    play = next(p for p in me.plays(1000) if {"pivot", "wild"} <= {t["tile"] for t in p["tiles"]})
    path, tiles = play["words"][0]["path"], {tile["cell"]: tile for tile in play["tiles"]}

    me.cell(path[0]).tap()
    assert box_of(me.cell(path[0]))["width"] >= 44
    for _ in range(cells[path[0]]["next"].index(path[1])):
        me.cell(path[0]).tap()
    for name in path:
        cursor = page.get_by_role("application").get_attribute("aria-activedescendant")
        if cursor != f"cell-{name}":
            expect(me.guidance).to_contain_text("The word turns")
            me.cell(cursor.removeprefix("cell-")).tap()
        me.tile(tiles[name]["tile"]).tap()
        if letter := tiles[name].get("letter"):
            me.dialog.get_by_role("button", name=letter, exact=True).tap()
            me.settle()
    expect(me.guidance).to_contain_text(f"{play['words'][0]['text']} for {play['score']} points")
    expect(page.locator(".thread")).to_have_count(1)
    assert me.submit(me.button("Submit").tap)["events"][0]["words"] == play["words"]
    expect(me.cell("I1")).to_be_in_viewport()

    (play,) = me.plays()
    for placement in play["tiles"]:
        me.tile(placement["tile"]).tap()
        me.cell(placement["cell"]).tap()
        if letter := placement.get("letter"):
            me.dialog.get_by_role("button", name=letter, exact=True).tap()
    assert me.submit(me.button("Submit").tap)["events"][0]["score"] == play["score"]

    kept = me.rack()[2:]
    me.button("Exchange").tap()
    for index in (0, 1):
        me.dialog.locator(".rack button").nth(index).tap()
    assert me.submit(me.button("Exchange 2 tiles").tap)["events"][0]["count"] == 2
    expect(page.locator(".moves")).to_contain_text("Exchanged 2 tiles")
    assert sorted(me.rack()) == sorted(me.game()["rack"])
    assert sorted(me.rack()[:5]) == sorted(kept)


def test_four_seats_fit_a_phone_and_a_finger_can_drag(visit):
    me = visit(**PHONE)
    game = me.start(rules="hex-1.0", opponents=[{"type": "computer"}] * 3)
    assert me.page.evaluate("document.documentElement.scrollWidth") == 390
    expect(me.button("Submit")).to_be_in_viewport(ratio=1)
    screen = me.context.new_cdp_session(me.page)

    def drag(*ends):
        start, end = ({"x": x, "y": y} for x, y in map(centre_of, ends))
        middle = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
        for kind, *points in (("Start", start), ("Move", middle), ("Move", end), ("End",)):
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    letter = next(tile for tile in game["rack"] if len(tile) == 1)
    for source, target in ((me.tile(letter), "I9"), (me.cell("I9"), "I7")):
        drag(source, me.cell(target))
        expect(me.cell(target)).to_have_attribute("aria-label", re.compile("not submitted"))
    expect(me.cell("I9")).to_have_attribute("aria-label", "I9, centre start")


def test_a_reload_does_not_move_the_deadline_and_a_wrong_clock_does_not_matter(visit):
    me = visit()
    me.page.clock.set_fixed_time(datetime.now() + timedelta(minutes=5))
    game = me.start(turn_seconds=240)
    timer = me.page.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"^3:([0-4]\d|5[0-8])$"))
    before = timer.inner_text()
    me.page.reload()
    expect(timer).to_have_text(re.compile(r"^[23]:"))
    assert timer.inner_text() <= before
    assert me.game()["clock"]["deadline"] == game["clock"]["deadline"]
    assert me.rack() == game["rack"]


def test_a_missed_turn_waits_for_the_player_to_come_back(visit):
    me = visit()
    me.api("/guests", {})
    me.open(me.api("/games?background=true", {"starter": 0, "turn_seconds": 1})["id"])
    expect(me.notice).to_contain_text("The clock is waiting for you")
    waiting = me.game()
    assert waiting["clock"]["state"] == "waiting"
    with me.page.expect_response("**/v1/games/*?background=false") as reply:
        me.button("Continue").click()
    assert (reply.value.json()["turn"], reply.value.json()["clock"]["state"]) == (
        waiting["turn"],
        "running",
    )


def test_dragging_shuffling_recalling_and_a_refusal(visit):
    me = visit()
    rack = me.start(turn_seconds=0)["rack"]
    slots = me.page.locator(".hand [data-tile]")
    slots.nth(0).drag_to(slots.nth(2))
    assert me.rack() == [*rack[1:3], rack[0], *rack[3:]]
    slots.nth(0).drag_to(me.cell("G7"))
    me.cell("G7").drag_to(me.cell("A1"))
    slots.nth(1).drag_to(me.cell("C3"))
    expect(me.cell("G7")).to_have_attribute("aria-label", "G7, empty")

    with me.page.expect_response("**/actions*") as reply:
        me.button("Submit").click()
    (violation,) = reply.value.json()["violations"]
    expect(me.page.locator(".guidance.wrong")).to_contain_text(violation["message"])
    expect(me.page.locator(".refused .fault")).to_have_count(len(violation["cells"]))
    expect(me.cell("A1")).to_have_attribute(
        "aria-label", f"A1, {rack[1]}, blue, not submitted, at fault"
    )

    order = me.rack()
    me.button("Shuffle").click()
    assert me.rack() != order and sorted(me.rack()) == sorted(rack)
    me.button("Recall").click()
    expect(me.page.locator(".tile.draft, .fault")).to_have_count(0)
    assert me.game()["turn"] == 1

    slots.nth(0).press("Enter")
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        me.page.keyboard.press(key)
    expect(me.cell("A2")).to_have_attribute("aria-label", re.compile(f"A2, {me.rack()[0]},"))


def test_two_browsers_and_a_watcher(visit):
    host, friend, watcher = visit(), visit(**PHONE), visit()
    create(host, "Bridge", seat0="invite", clock="900", starter="0")
    host.page.get_by_label("Your name").fill("blue_fox")
    host.button("Start game").click()
    friend.page.goto(host.page.get_by_label("Invitation link", exact=True).input_value())
    friend.page.get_by_label("Your name").fill(MARKUP)
    friend.button("Join the game").click()
    expect(host.page.locator(".player .name")).to_have_text(["blue_fox", MARKUP])
    host.button("Share").click()
    watcher.page.goto(host.page.get_by_label("Link for watching").input_value())
    host.button("Close").click()
    expect(watcher.notice).to_contain_text("You are watching")

    for mover, other in ((host, friend), (friend, host)):
        expect(mover.guidance).to_contain_text("Your turn")
        if plays := mover.plays():
            mover.lay(plays[0]["tiles"])
            game = mover.submit()["game"]
            last = other.page.locator("[aria-label$='last play']")
            expect(last).to_have_count(len(plays[0]["tiles"]))
            watcher.expect_scores(game)
        else:
            mover.confirm("Pass")
    assert watcher.rack() == []
    assert watcher.context.cookies() == []

    host.confirm("Resign")
    expect(friend.notice).to_contain_text("You won!")
    expect(watcher.notice).to_contain_text(MARKUP)
    expect(watcher.page.locator("main img")).to_have_count(0)
    host.button("Rematch").click()
    expect(host.notice).to_contain_text("Waiting for")
    friend.button("Join the rematch").click()
    expect(host.guidance).to_contain_text("Your turn")
    expect(friend.guidance).to_contain_text("to play")
    assert host.game_id == friend.game_id


def test_the_lobby_and_a_challenge(visit):
    host, stranger = visit(), visit()
    name = f"host {uuid.uuid4().hex[:8]}"
    create(host, "Hex", seat0="open", check="challenge", starter="0")
    host.page.get_by_label("Your name").fill(name)
    host.button("Start game").click()
    expect(host.notice).to_contain_text("in the lobby")
    stranger.page.goto("/")
    stranger.link(name).click()
    expect(stranger.page.get_by_role("heading", level=1)).to_have_text(f"{name}’s game")
    expect(stranger.page.locator(".terms")).to_contain_text("Stand unless challenged")
    stranger.button("Join the game").click()
    expect(host.guidance).to_contain_text("Your turn")

    word = host.false_opening(host.game())
    host.lay(word)
    host.submit()
    expect(stranger.page.locator(".board .tile")).to_have_count(len(word))
    stranger.button("Challenge").click()
    for visitor in (host, stranger):
        expect(visitor.page.locator(".board .tile")).to_have_count(0)
        expect(visitor.page.locator(".moves s")).to_have_count(2)
    stranger.confirm("Resign")
    host.link("Review").click()
    expect(host.page.locator(".board .tile")).to_have_count(len(word))
    host.button("Next move").click()
    expect(host.page.locator(".caption")).to_contain_text("challenged the play off the board")
    expect(host.page.locator(".board .tile")).to_have_count(0)


def test_an_account_takes_its_games_to_another_browser(visit):
    first, second = visit(), visit(**PHONE)
    username = uuid.uuid4().hex[:12]
    game = first.start(turn_seconds=0)

    def send(visitor, verb, password):
        card = visitor.page.get_by_role("region", name=verb)
        card.get_by_label("Username").fill(username)
        card.get_by_label("Password").fill(password)
        visitor.button(verb).click()
        return card

    first.link("Sign in").click()
    send(first, "Register", "seven tiles")
    expect(first.link(username)).to_be_visible()

    second.page.goto(f"/#/games/{game['id']}")
    expect(second.page.get_by_role("heading", level=1)).to_have_text("We can’t find that game")
    second.link("Sign in").click()
    expect(send(second, "Sign in", "wrong tiles").get_by_role("alert")).not_to_be_empty()
    send(second, "Sign in", "seven tiles")
    expect(second.guidance).to_contain_text("Your turn")
    assert second.rack() == game["rack"]

    first.link(username).click()
    first.page.get_by_label("What it is for").fill("laptop")
    first.button("Make a token").click()
    expect(first.dialog.get_by_label("Token")).not_to_be_empty()
    first.button("Close").click()
    first.button("Revoke laptop").click()
    first.button("Revoke").click()
    expect(first.button("Revoke laptop")).to_have_count(0)
    first.button("Sign out").click()
    expect(first.page.get_by_role("region", name="Your games")).to_contain_text("saved here")


def test_the_review_steps_through_a_game(visit):
    me = visit()
    game = me.start(turn_seconds=0)
    path = f"/games/{game['id']}"
    for _ in range(2):
        play = {"type": "play", "turn": game["turn"], "tiles": me.plays(10)[-1]["tiles"]}
        game = me.api(f"{path}/actions", play)["game"]
    me.api(f"{path}/actions", {"type": "resign"})
    me.link("Review").click()
    review, page = me.api(f"{path}/review"), me.page
    first = review["turns"][0]
    assert first["missed"] > 0
    expect(page.locator(".detail")).to_contain_text(f"{first['missed']} point")
    expect(page.locator(".summary")).to_contain_text(f"missed {review['players'][0]['missed']}.")
    expect(page.locator(".chart polyline")).to_have_count(2)

    page.locator(".options button").first.click()
    for tile in first["best"][0]["tiles"]:
        expect(me.cell(tile["cell"])).to_have_attribute(
            "aria-label", re.compile(f", {tile['tile']}, ")
        )
    laid = 0
    for number, turn in enumerate(review["turns"], 1):
        page.keyboard.press("ArrowRight" if number > 1 else "ArrowLeft")
        laid += len(turn["tiles"])
        expect(page.locator(".board .tile")).to_have_count(laid)
        standing = f"After move {number}: .* {turn['scores'][0]}, Computer {turn['scores'][1]}$"
        expect(page.locator(".chart")).to_have_attribute("aria-label", re.compile(standing))


def test_a_server_restart_loses_neither_the_game_nor_the_draft(visit, tmp_path):
    with Server(tmp_path) as server:
        me = visit(server.url)
        me.start(turn_seconds=0)
        me.button("Hint").click()
        expect(me.guidance).to_contain_text("points")
        server.kill()
        expect(me.guidance).to_contain_text("Reconnecting")
        server.start()
        expect(me.guidance).to_contain_text("points")
        assert me.submit()["game"]["turn"] == 3


def test_the_help_shows_the_rules_and_the_credits_and_nothing_comes_from_elsewhere(visit, server):
    me = visit(**PHONE)
    urls = []
    me.page.on("request", lambda request: urls.append(request.url))
    policy = me.page.goto("/").headers["content-security-policy"]
    assert "default-src 'self'" in policy and "unsafe" not in policy
    me.link("How to play").click()
    me.page.get_by_role("link", name="Hex", exact=True).click()
    expect(me.page.locator(".how")).to_contain_text(me.api("/rules/hex-1.0")["how_to_play"][2])
    me.link("Dictionary").click()
    expect(me.page.locator("pre")).to_have_text(offered(me)["credits"])
    me.page.get_by_label("Word", exact=True).fill("donut")
    me.button("Look it up").click()
    expect(me.page.get_by_text("DONUT is in the list.")).to_be_visible()
    assert me.page.evaluate("document.documentElement.scrollWidth") == 390
    assert urls and all(url.startswith(f"{server.url}/") for url in urls)
