"""The app in this process, on a clock that moves only when a test moves it."""

import json
from contextlib import AsyncExitStack
from datetime import datetime

import httpx
from sqlalchemy import select, update

from tests.support.playing import Client, ok
from tests.support.server import METRICS_TOKEN, PASSWORD
from wordnet_api.app import create_app
from wordnet_api.hosting.admin.staff import OPERATOR
from wordnet_api.people.players.player import Role
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.session import Session
from wordnet_api.tables import metadata
from wordnet_api.wiring import Services

_ROUTES = {}


def moment(timestamp):
    return round(datetime.fromisoformat(timestamp).timestamp() * 1000)


class ManualClock(Clock):
    grace = 0  # or every timeout would wait for a test to move the clock again

    def __init__(self):
        self._now = moment("2027-01-01T12:00:00Z")
        self.alarms = {}

    def now(self):
        return self._now

    def alarm(self, moment, ring):
        key = object()
        self.alarms[key] = (moment, ring)
        self.advance(0)
        return lambda: self.alarms.pop(key, None)

    def advance(self, milliseconds):
        self._now += milliseconds
        for key, (due, ring) in list(self.alarms.items()):
            if due <= self._now:
                del self.alarms[key]
                ring()


class Api:
    def __init__(self, database_url):
        self.database_url = database_url
        self.clock = ManualClock()
        self._running = AsyncExitStack()

    async def start(self, **settings):
        """Start, or start again on the same database with other settings. Clients carry on."""
        await self.stop()
        usual = {"database_url": self.database_url, "sweep_seconds": 0, "log_format": "json"}
        usual["outage_seconds"] = 0  # a jump of this clock would look like one
        usual["puzzle_stock"] = 0
        usual["metrics_token"] = METRICS_TOKEN
        self.app = create_app(Settings(_env_file=None, **usual | settings), self.clock)
        # FastAPI analyses each app's routes anew, which would be most of a short test's time.
        routes = _ROUTES.setdefault(settings.get("root_path"), self.app.router.routes)
        self.app.router.routes = list(routes)
        await self._running.enter_async_context(self.app.router.lifespan_context(self.app))
        self.services = self.app.state.services[Services]
        return self

    async def stop(self):
        await self._running.aclose()

    def client(self, base_url="http://wordnet.test", address="127.0.0.1"):
        async def current_app(scope, receive, send):
            await self.app(scope, receive, send)

        return Client(base_url, transport=httpx.ASGITransport(current_app, client=(address, 1)))

    async def guest(self):
        return await self.client().become_guest()

    async def guests(self, count):
        return [await self.guest() for _ in range(count)]

    @staticmethod
    def credentials(username):
        return {"username": username, "password": PASSWORD}

    async def account(self, username, **details):
        client, body = self.client(), self.credentials(username) | details
        return client.use(ok(await client.post("/v1/accounts", json=body), 201))

    async def accounts(self, count, kind="account"):
        """Made without the cost of hashing passwords. Each one's username is `u` and its id."""
        players, made = metadata.tables["players"], await self.guests(count)
        for one in made:
            names = dict.fromkeys(("name", "username", "username_key"), f"u{one.id}")
            change = update(players).where(players.c.id == one.id)
            change = change.values(kind=kind, review_at=None, **names)
            await self.services.db.write(Session.exec, change)
        return made

    async def staff(self, role):
        (member,) = await self.accounts(1)
        await self.services.moderation.set_role(OPERATOR, member.id, Role(role))
        return member

    async def idle(self, seconds):
        """Let time pass with the server up. `clock.advance` alone is an outage, if those are on."""
        for _ in range(seconds // 5):
            self.clock.advance(5000)
            await self.beat()

    async def beat(self):
        """A beat of the server's own may be under way, with a time from before the clock moved."""
        await self.services.timekeeper.clear_until(self.clock.now())

    async def sweep(self):
        return await self.services.sweeper.sweep()

    async def rows(self, table):
        query = select(metadata.tables[table]).execution_options(by_a_test=True)
        rows = await self.services.db.read(lambda session: session.exec(query).mappings().all())
        return [dict(row) for row in rows]

    async def update_game(self, game, **columns):
        games = metadata.tables["games"]
        change = update(games).where(games.c.id == game["id"]).values(**columns)
        await self.services.db.write(lambda session: session.exec(change))

    async def snapshot(self, game):
        (row,) = (row for row in await self.rows("games") if row["id"] == game["id"])
        return json.loads(row["snapshot"])

    async def rig(self, game, **secrets):
        """Overwrite parts of a game's secret state, such as `racks=["C A T", "D O G"]`."""
        await self.update_game(game, snapshot=json.dumps(await self.snapshot(game) | secrets))
