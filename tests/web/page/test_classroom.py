"""A class finds its tournament, fits on the screen, and can be told apart."""

import base64
import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import SMALL_PHONE, said
from tests.web.node import PACKAGE

PROJECTOR = {"viewport": {"width": 1280, "height": 800}}
DECODE = """async png => {
    const image = new Image();
    image.src = `data:image/png;base64,${png}`;
    await image.decode();
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return jsQR(canvas.getImageData(0, 0, width, height).data, width, height)?.data;
}"""
OVERFLOW = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
}"""


def mark(player):
    return f"#{player['id'][-4:].upper()}"


def test_the_classroom_screen_lets_a_class_in_by_qr_code_or_short_code(packages, visit):
    teacher, wall, pupil = visit(), visit(**PROJECTOR, color_scheme="dark"), visit(**SMALL_PHONE)
    made = teacher.organise()
    teacher.page.goto(f"./#/tournaments/{made['id']}")
    link = teacher.page.get_by_label("Link for entering").input_value()
    wall.context.add_init_script(path=PACKAGE / "node_modules" / "jsqr" / "dist" / "jsQR.js")
    wall.page.goto(teacher.link("Classroom screen").evaluate("link => link.href"))
    expect(wall.region("How to enter").get_by_role("link")).to_have_text(link)
    picture = wall.page.get_by_role("img", name="QR code").screenshot()
    assert wall.page.evaluate(DECODE, base64.b64encode(picture).decode()) == link

    pupil.page.goto("/")
    pupil.link("Enter with a code").tap()
    pupil.page.get_by_label("Code", exact=True).fill("nonsense")
    pupil.button("Find it").tap()
    expect(pupil.page.get_by_role("alert")).to_contain_text("has this code")
    pupil.page.get_by_label("Code", exact=True).fill(
        wall.page.locator(".code").inner_text().lower()
    )
    pupil.button("Find it").tap()
    pupil.button("Enter the tournament").tap()
    expect(wall.region("Standings")).to_contain_text(pupil.api("/me")["name"])

    # Whoever may only watch is not shown the way in.
    pupil.page.goto(f"./#/classroom/{made['id']}?key={made['watch_key']}")
    expect(pupil.page.locator(".classroom")).to_contain_text("1 player so far")
    expect(pupil.region("How to enter")).to_be_hidden()


@pytest.mark.parametrize(("size", "games"), [(32, 2), (16, 1)])
def test_a_whole_class_fits_the_screen(visit, size, games):
    teacher, pupil = visit(**PROJECTOR), visit()
    made = teacher.organise(games_per_pairing=games, break_seconds=0, name="W" * 20)
    names = ["Sam", "sam", "W" * 40, *[f"Pupil number {n}" for n in range(size - 3)]]
    sessions = []
    for name in names:
        pupil.context.clear_cookies()
        pupil.enter(made, name)
        sessions.append(pupil.context.cookies())
    rows = teacher.region("Standings").locator("tbody tr")
    teacher.page.goto(f"./#/classroom/{made['id']}")
    expect(rows).to_have_count(size)
    assert teacher.page.evaluate(OVERFLOW) == [0, 0]

    teacher.api(f"/tournaments/{made['id']}/start", {})
    # On to the last games of round 2, when the pairings have the most to show.
    for _ in range(2 * games - 1):
        round_ = teacher.api(f"/tournaments/{made['id']}/pairings")["pairings"][-size // 2 :]
        running = {pairing["games"][-1]["id"] for pairing in round_}
        for cookies in sessions:
            pupil.context.add_cookies(cookies)
            for game in pupil.api("/games?status=active")["games"]:
                if game["id"] in running:
                    pupil.act(game, "resign")
    teacher.page.reload()
    expect(teacher.page.locator(".classroom header")).to_contain_text("Round 2")
    expect(teacher.region("Pairings").get_by_role("link")).to_have_count(size // 2)
    assert teacher.page.evaluate(OVERFLOW) == [0, 0]
    expect(rows.last).to_be_in_viewport(ratio=1)
    teacher.page.get_by_label("Show").select_option("1")
    result = "Games 2 – 0|Games 0 – 2" if games > 1 else "Won – Resigned|Resigned – Won"
    expect(teacher.page.locator(".pill")).to_have_text([re.compile(result)] * (size // 2))
    assert teacher.page.evaluate(OVERFLOW) == [0, 0]


def test_the_next_pupil_at_a_device_is_someone_new_and_two_sams_differ(visit):
    teacher, device = visit(), visit(**SMALL_PHONE)
    first = teacher.organise(visit())
    sam = device.enter(first, "Sam")
    other = visit()
    second = other.organise()
    device.page.goto(f"./#/tournaments/{second['id']}?invite={second['invite']}")
    device.page.get_by_label("Your name").fill("Kit")
    device.button("Enter the tournament").tap()
    device.button("I am someone new").tap()
    expect(device.region("Your part")).to_contain_text(said("You are entered as Kit."))
    expect(device.region("Standings").locator(".own")).to_contain_text("Kit")

    device.page.goto(f"./#/tournaments/{first['id']}?invite={first['invite']}")
    device.page.get_by_label("Your name").fill("sam")
    device.button("Enter the tournament").tap()
    device.button("Change my name").tap()
    namesake = device.api("/me")
    expect(device.region("Your part")).to_contain_text(said(f"as sam ({mark(namesake)})"))
    expect(device.region("Standings").locator(".tag:has(.quiet)")).to_have_text(
        [f"Sam {mark(sam)}", f"sam {mark(namesake)}"]
    )

    device.button("Start as someone new").tap()
    device.button("I am someone new").tap()
    expect(device.button("Enter the tournament")).to_be_visible()
    assert device.api("/me")["id"] not in (sam["id"], namesake["id"])


def test_an_offer_shows_the_username_behind_a_borrowed_name(visit):
    me, bob, impostor = visit(**SMALL_PHONE), visit(), visit()
    username, real, other = me.register(), bob.register(), impostor.register()
    assert impostor.context.request.patch("v1/me", data={"name": real}).ok
    offer = impostor.offer(username)
    for address, where in [
        ("", me.region("Offers")),
        ("help", me.banner),
        (f"games/{offer['id']}", me.notice),
    ]:
        me.page.goto(f"./#/{address}")
        expect(where).to_contain_text(said(f"{real} (@{other}) offers"))
    game = impostor.api("/games", {"opponents": [{"type": "invite"}]})
    me.page.goto(f"./#/join/{game['id']}?invite={game['invite']}")
    expect(me.page.get_by_role("main")).to_contain_text(f"From@{other}")
