"""Someone at the page, who can also ask the API what the page ought to show."""

import itertools
import re
import uuid
from contextlib import contextmanager

from playwright.sync_api import expect

PATIENCE_MS = 15_000
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"]
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
PASSWORD = "seven tiles"
# A deal of Hex whose first rack has a pivot and a wild.
PIVOT_SEED = "pivot 18"


def said(text):
    """A pattern for text in which names may have invisible marks around them."""
    return re.compile("[\u2068\u2069]*".join(map(re.escape, text)))


def box_of(part):
    """Where a part lies. A redraw between finding and measuring it gives no box, so ask again."""
    while not (box := part.bounding_box()):
        expect(part).to_be_visible()
    return box


def centre_of(part):
    box = box_of(part)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Visitor:
    def __init__(self, context):
        self.context = context
        self.errors = []
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda failure: self.errors.append(failure.error.stack))
        context.on("console", self._hear)
        self.page = context.new_page()

    def _hear(self, message):
        # The browser logs every refused request, and some tests are about those.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.errors.append(message.text)

    def api(self, path, body=None):
        request = self.context.request
        reply = request.get(f"v1{path}") if body is None else request.post(f"v1{path}", data=body)
        assert reply.ok, reply.text()
        return reply.json()

    def start(self, **options):
        """Open a new game against the computer, with a fixed deal and the first turn."""
        self.api("/guests", {})
        game = self.api("/games", {"seed": "page", "starter": 0} | options)
        self.open(game["id"])
        return game

    def invite(self, *friends, **options):
        """Open a new game with other visitors, who join it but do not open it."""
        self.api("/guests", {"name": "blue_fox"})
        setup = {"starter": 0, "opponents": [{"type": "invite"}] * len(friends)} | options
        game = self.api("/games", {"turn_seconds": 600} | setup)
        for friend in friends:
            friend.api("/guests", {"name": "red_fox"})
            friend.api(f"/games/{game['id']}/join", {"invite": game["invite"]})
        self.open(game["id"])
        return game

    def register(self):
        username = uuid.uuid4().hex[:12]
        self.api("/accounts", {"username": username, "password": PASSWORD})
        return username

    def offer(self, username, **options):
        opponents = [{"type": "player", "username": username}]
        return self.api("/games", {"opponents": opponents, "turn_seconds": 3600} | options)

    def organise(self, *entrants, **settings):
        """Make a tournament, which the others enter. Those who are nobody yet become guests."""
        self.register()
        body = {"name": "Friday club", "format": "swiss", "game": {"turn_seconds": 600}}
        made = self.api("/tournaments", body | settings)
        for entrant in entrants:
            entrant.api("/guests", {})
            entrant.api(f"/tournaments/{made['id']}/join", {"invite": made["invite"]})
        return made

    def enter(self, tournament, name):
        self.api("/guests", {"name": name})
        self.api(f"/tournaments/{tournament['id']}/join", {"invite": tournament["invite"]})
        return self.api("/me")

    def listen(self, address=""):
        """Open a screen, and wait until the page is listening to the feed."""
        with self.page.expect_response("**/me/stream*"):
            self.page.goto(f"./#/{address}")

    @contextmanager
    def holding(self, pattern):
        """Keep back the first such request that the block causes. The list then has its route."""
        held = []

        def hold_the_first(route):
            if held:
                route.continue_()
            else:
                held.append(route)

        self.page.route(pattern, hold_the_first)
        with self.page.expect_request(pattern):
            yield held
        # A request is announced a moment before it is routed.
        while not held:
            self.page.wait_for_timeout(10)

    def running(self):
        (game,) = self.api("/games?status=active")["games"]
        return game

    def beat(self, rival, times=1):
        """Win rated games, behind the page's back. Both need accounts."""
        username = rival.api("/me")["username"]
        for _ in range(times):
            game = self.offer(username, rated=True)
            rival.api(f"/games/{game['id']}/join", {})
            rival.api(f"/games/{game['id']}/actions", {"type": "resign"})
        return game

    def act(self, game, kind, **details):
        """Take an action behind the page's back."""
        path = f"/games/{game['id']}"
        turn = {} if kind == "resign" else {"turn": self.api(path)["turn"]}
        return self.api(f"{path}/actions", {"type": kind} | turn | details)["game"]

    def leave(self, game):
        assert self.context.request.post(f"v1/games/{game['id']}/leave").ok

    def play_on(self, game, turns):
        """Make the best play, behind the page's back, that many times or to the end."""
        game = self.api(f"/games/{game['id']}")
        while turns and game["status"] == "active":
            best, turns = self.plays(game=game), turns - 1
            game = (
                self.act(game, "play", tiles=best[0]["tiles"]) if best else self.act(game, "pass")
            )
        return game

    def false_opening(self, game):
        """The tiles of a first play in Hex that is no word, whatever the deal."""
        game = self.api(f"/games/{game['id']}")
        letters = sorted(tile for tile in game["rack"] if tile not in ("key", "pivot"))
        words = f"/lexicons/{game['lexicon']}/words"
        word = next(
            tiles
            for tiles in itertools.permutations(letters)
            if not self.api(f"{words}/{''.join(tiles).replace('wild', 'Q')}")["valid"]
        )
        return [
            {"cell": f"I{9 + index}", "tile": tile, "letter": "Q" if tile == "wild" else None}
            for index, tile in enumerate(word)
        ]

    def bluff(self, game):
        """Open a game of Hex with a false word, and return the word."""
        tiles = self.false_opening(game)
        self.act(game, "play", tiles=tiles)
        return "".join(tile["letter"] or tile["tile"] for tile in tiles)

    def open(self, game_id):
        self.page.goto(f"./#/games/{game_id}")
        expect(self.page.get_by_role("application")).to_be_visible()

    @property
    def game_id(self):
        self.page.wait_for_url("**/#/games/*")
        return self.page.url.rpartition("/")[2]

    def game(self):
        return self.api(f"/games/{self.game_id}?background=true")

    def plays(self, limit=1, game=None):
        game = game or self.game()
        position = {name: game[name] for name in ("rules", "lexicon", "board", "rack")}
        return self.api("/analysis/plays", position | {"seat": game["you"], "limit": limit})[
            "plays"
        ]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def region(self, name):
        return self.page.get_by_role("region", name=name)

    def cell(self, name):
        return self.page.locator(f"[data-cell={name}]")

    def tile(self, name):
        return self.page.locator(f".hand [data-tile={name}]:not(.laid)").first

    def rack(self):
        return self.page.locator(".hand [data-tile]").evaluate_all(
            "tiles => tiles.map(tile => tile.dataset.tile)"
        )

    def laid(self):
        """The cells that hold a tile which has not been submitted, and the tile on each."""
        labels = self.page.locator("[aria-label*='not submitted']").evaluate_all(
            "cells => cells.map(cell => cell.getAttribute('aria-label'))"
        )
        return dict(re.split(", | as ", label)[:2] for label in labels)

    def centre(self, cell):
        return centre_of(self.cell(cell))

    @property
    def board(self):
        return self.page.get_by_role("application")

    @property
    def toast(self):
        return self.page.locator("body > .toast")

    @property
    def banner(self):
        return self.page.get_by_role("complementary", name="News")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def guidance(self):
        return self.page.locator(".guidance")

    @property
    def notice(self):
        return self.page.locator(".notice")

    def settle(self):
        """Wait until a tap would no longer be taken for the second half of a double tap."""
        expect(self.page.locator("[style*=pointer-events]")).to_have_count(0)

    def confirm(self, verb):
        self.button(verb).click()
        self.dialog.get_by_role("button", name=verb).click()

    def expect_scores(self, game):
        scores = [f"{seat['score']} points" for seat in game["seats"]]
        expect(self.page.locator(".player .score")).to_have_text(scores)

    def lay(self, tiles):
        """Choose each tile and then its cell."""
        for placement in tiles:
            self.tile(placement["tile"]).click()
            self.cell(placement["cell"]).click()
            if placement.get("letter"):
                self.dialog.get_by_role("button", name=placement["letter"], exact=True).click()

    def submit(self, press=None):
        """Submit the laid tiles, and wait until the page shows what came of it."""
        with self.page.expect_response("**/actions*") as reply:
            (press or self.button("Submit").click)()
        assert reply.value.ok, reply.value.text()
        result = reply.value.json()
        self.expect_scores(result["game"])
        expect(self.page.locator(".tile.draft")).to_have_count(0)
        return result
