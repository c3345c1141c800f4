"""Makes each service, gives it its collaborators, and registers the features' handlers.

Only the app, the commands and the tests see all of this. None of it is game state, so any process
can serve any request. Optional features are imported only if they are on, for a quicker start.
"""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Self

from wordnet_api.community.feed.handlers import keep_feeds
from wordnet_api.community.feed.service import Feeds
from wordnet_api.community.feed.writer import FeedGrew, FeedWriter
from wordnet_api.community.following.handlers import keep_follows
from wordnet_api.community.following.service import Follows
from wordnet_api.community.greetings.service import Greetings
from wordnet_api.community.matchmaking.handlers import keep_seeks
from wordnet_api.community.matchmaking.service import Matchmaking
from wordnet_api.community.profiles.service import Profiles
from wordnet_api.community.ratings.handlers import keep_ratings
from wordnet_api.community.ratings.service import Ratings
from wordnet_api.community.stats.handlers import keep_stats
from wordnet_api.community.tournaments.director import Director
from wordnet_api.community.tournaments.handlers import keep_tournaments
from wordnet_api.community.tournaments.organising import Organising
from wordnet_api.community.tournaments.rounds import Rounds
from wordnet_api.community.tournaments.service import Tournaments
from wordnet_api.games.live.service import Following
from wordnet_api.games.model.change import GameChanged
from wordnet_api.games.services.admission import Admission
from wordnet_api.games.services.commit import GameCommit
from wordnet_api.games.services.computer import Computer
from wordnet_api.games.services.dealer import Dealer
from wordnet_api.games.services.export import Exports
from wordnet_api.games.services.games import Games
from wordnet_api.games.services.handlers import keep_games
from wordnet_api.games.services.hints import Hints
from wordnet_api.games.services.lists import GameLists
from wordnet_api.games.services.records import Records
from wordnet_api.games.services.retention import Retention
from wordnet_api.games.services.seating import Seating
from wordnet_api.games.services.settling import Settler
from wordnet_api.games.services.turns import Turns
from wordnet_api.hosting.admin.cancelling import Cancelling
from wordnet_api.hosting.admin.directory import Directory
from wordnet_api.hosting.admin.log import StaffLog
from wordnet_api.hosting.admin.moderation import Moderation
from wordnet_api.hosting.admin.notices import Notices
from wordnet_api.hosting.admin.overview import Overseer
from wordnet_api.hosting.admin.pace import Pace
from wordnet_api.hosting.admin.recovery import Recovery
from wordnet_api.hosting.admin.report_queue import ReportQueue
from wordnet_api.hosting.admin.uploads import Uploads
from wordnet_api.hosting.admin.word_lists import WordLists
from wordnet_api.hosting.mail.handlers import keep_links, queue_mail
from wordnet_api.hosting.mail.service import Links
from wordnet_api.hosting.operations.sweeper import Sweeper
from wordnet_api.hosting.operations.warnings import Warnings
from wordnet_api.hosting.personal_data.service import PersonalData
from wordnet_api.hosting.reports.handlers import keep_reports
from wordnet_api.hosting.reports.service import Reports
from wordnet_api.lexicons.service import Lexicons
from wordnet_api.people.blocks.handlers import keep_blocks
from wordnet_api.people.blocks.service import Blocks
from wordnet_api.people.players.authentication import Authenticator
from wordnet_api.people.players.changes import Changes
from wordnet_api.people.players.clean_up import CleanUp
from wordnet_api.people.players.passwords import Passwords
from wordnet_api.people.players.service import Players
from wordnet_api.people.players.sessions import Sessions
from wordnet_api.people.players.suspensions import lift_all_that_are_over
from wordnet_api.people.players.tokens import Tokens
from wordnet_api.people.presence.service import Presence
from wordnet_api.platform.core.background import in_background
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.hub import Hub
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.pools import Pool
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.bus import Bus, Stage
from wordnet_api.platform.database.choose import database_for
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.migrate import migrate
from wordnet_api.study.analysis.service import Analysis
from wordnet_api.study.daily.handlers import keep_daily_results
from wordnet_api.study.daily.service import Daily
from wordnet_api.study.daily.stocking import Stocking
from wordnet_api.study.puzzles.handlers import keep_puzzles
from wordnet_api.study.puzzles.missed import MissedPlays
from wordnet_api.study.puzzles.picking import Picking
from wordnet_api.study.puzzles.service import Puzzles
from wordnet_api.study.puzzles.workshop import Workshop
from wordnet_api.timekeeping.service import Timekeeper


class Services:
    """A route can ask for any attribute by its class, with `Depends(provide(TheClass))`."""

    def __init__(self, settings: Settings, clock: Clock) -> None:
        self.settings, self.clock = settings, clock
        self.limiter = Limiter(settings)
        self.hub = Hub(settings, self.limiter)
        self.db = database_for(settings, self.hub.wake)
        # Apart, so that no amount of analysis can hold up a computer's turn or a sign-in.
        self.search_pool = Pool("search", settings.search_threads, settings.search_queue)
        self.computer_pool = Pool("computer", settings.search_threads, 4 * settings.search_queue)
        self.password_pool = Pool("passwords", 2, 64)
        self.puzzle_pool = Pool("puzzles", 2, settings.search_queue)

        self.bus = Bus()
        self.timekeeper = Timekeeper(self.db, clock, self.bus, settings)
        self.presence = Presence(self.db, clock)
        self.lexicons = Lexicons(self.db, settings)
        self._add_players()
        self._add_games()
        self.feed_writer = FeedWriter(clock, self.bus)
        self._add_tournaments()
        self._add_lists()
        self._add_community()
        self._add_puzzles()
        self._add_webhooks()
        self._add_mail()
        self.warnings = Warnings(settings, self.db, self.webhooks, self.mailer)
        self._add_staff()
        self.analysis = Analysis(self.db, self.games, self.lexicons, self.limiter, self.search_pool)
        chores = (
            self.director.settle_all_due,
            self.feeds.drop_old_entries,
            self.ratings.unlist_inactive,
            self.presence.forget_the_offline,
            self.workshop.stop_idle_makers,
            lambda: lift_all_that_are_over(self.db, clock.now()),
            self.links.drop_expired,
            self.uploads.drop_old_jobs,
            Retention(self.db, clock, settings).remove_old_games,
        )
        clean_up = CleanUp(self.db, clock, self.bus, settings)
        self.sweeper = Sweeper(self.settler, clean_up, chores)

    def _add_players(self) -> None:
        db, clock, limiter, settings = self.db, self.clock, self.limiter, self.settings
        self.passwords = passwords = Passwords(self.password_pool)
        bus = self.bus
        self.authenticator = Authenticator(db, self.presence)
        provider = None
        if settings.oidc_issuer:
            from wordnet_api.people.oidc.provider import Provider

            provider = Provider(clock, settings)
        self.provider = provider
        self.sessions = Sessions(db, clock, limiter, passwords, provider, bus, self.presence)
        self.players = Players(db, clock, limiter, passwords, self.sessions, bus, settings)
        self.changes = Changes(db, limiter, passwords, self.sessions, bus, settings)
        self.tokens = Tokens(db, clock, limiter, settings)
        self.blocks = Blocks(db, clock, limiter, bus)
        keep_blocks(bus)

    def _add_games(self) -> None:
        db, clock, limiter, lexicons = self.db, self.clock, self.limiter, self.lexicons
        self.commit = commit = GameCommit(db, self.bus)
        computer = Computer(self.computer_pool, clock)
        self.settler = Settler(
            db, clock, commit, lexicons, computer, self.timekeeper, self.presence, self.hub
        )
        self.games = games = Games(db, clock, commit, self.settler)
        self.admission = Admission(db, commit, limiter, self.settings)
        self.dealer = Dealer(db, clock, lexicons, self.settings)
        self.seating = Seating(db, clock, games, self.admission, self.dealer, limiter)
        self.turns = Turns(db, games, commit, lexicons, self.timekeeper)
        self.hints = Hints(self.turns, limiter, self.search_pool)
        self.records = Records(db, games, lexicons, limiter, self.search_pool)
        self.exports = Exports(db, clock, self.records, limiter)
        keep_games(self.bus, commit, self.settler, clock)

    def _add_tournaments(self) -> None:
        db, clock, lexicons, timekeeper = self.db, self.clock, self.lexicons, self.timekeeper
        steps = Rounds(clock, self.commit, self.feed_writer)
        self.director = Director(db, clock, steps, self.games, self.settler, lexicons, timekeeper)
        self.organising = Organising(db, clock, self.dealer, lexicons, self.limiter)
        self.tournaments = Tournaments(db, clock, steps, self.director, self.limiter)
        keep_tournaments(self.bus, steps, self.director)

    def _add_lists(self) -> None:
        db, clock, settler, director = self.db, self.clock, self.settler, self.director
        self.lists = GameLists(db, clock, settler, director)
        self.following = Following(db, clock, self.games, settler, self.presence, director)

    def _add_community(self) -> None:
        db, clock, bus = self.db, self.clock, self.bus
        self.feeds = Feeds(db, clock, self.lists, self.following)
        self.ratings = Ratings(db, clock)
        self.profiles = Profiles(db, clock)
        self.matchmaking = Matchmaking(
            db, clock, self.dealer, self.admission, self.games, self.settler, self.limiter
        )
        self.follows = Follows(db, clock, self.limiter)
        self.greetings = Greetings(db, clock, self.games, self.feed_writer)
        keep_follows(bus)
        keep_seeks(bus)
        keep_ratings(bus, clock)
        keep_stats(bus)
        keep_feeds(bus, self.feed_writer)

    def _add_puzzles(self) -> None:
        db, clock, lexicons, limiter = self.db, self.clock, self.lexicons, self.limiter
        self.workshop = workshop = Workshop(db, clock, lexicons, self.puzzle_pool)
        self.puzzles = Puzzles(db, clock, lexicons, self.bus)
        self.picking = Picking(db, lexicons, workshop, limiter, self.settings)
        self.missed_plays = MissedPlays(db, self.records, workshop, limiter)
        self.daily = Daily(db, clock, lexicons, workshop, limiter)
        self.stocking = Stocking(db, clock, workshop, self.daily, self.settings)
        keep_puzzles(self.bus)
        keep_daily_results(self.bus, clock)

    def _add_webhooks(self) -> None:
        url, secret = self.settings.webhook_url, self.settings.webhook_secret
        self.webhooks = None
        if url and secret:
            from wordnet_api.hosting.webhooks.service import Webhooks

            self.webhooks = Webhooks(
                self.db, self.clock, url.get_secret_value(), secret.get_secret_value()
            )
            self.bus.on(FeedGrew, Stage.DELIVERIES, self.webhooks.enqueue)

    def _add_mail(self) -> None:
        db, clock, settings = self.db, self.clock, self.settings
        self.links = Links(db, clock, self.limiter, self.passwords, self.changes, settings)
        keep_links(self.bus)
        self.mailer = None
        if settings.sends_mail:
            from wordnet_api.hosting.mail.sending import Mailer

            self.mailer = Mailer(db, clock, settings)
            queue_mail(self.bus, clock, self.mailer.wake)

    def _add_staff(self) -> None:
        db, clock, bus, settings = self.db, self.clock, self.bus, self.settings
        self.staff_log = log = StaffLog(db, clock)
        self.moderation = Moderation(db, clock, bus, log, self.lists)
        self.recovery = Recovery(
            db, clock, log, self.passwords, self.changes, self.feed_writer, settings
        )
        self.directory = Directory(db, clock, self.lists)
        self.reports = Reports(db, clock, self.limiter, self.games)
        self.report_queue = ReportQueue(db, clock, log)
        self.cancelling = Cancelling(db, clock, log, self.games, self.commit)
        self.notices = Notices(db, clock, log)
        self.word_lists = WordLists(self.lexicons, log)
        self.uploads = Uploads(db, clock, settings)
        self.pace = Pace(db, clock)
        self.overseer = Overseer(db, clock, self.pace, self.warnings)
        self.personal_data = PersonalData(db, self.exports)
        keep_reports(bus)
        bus.on(GameChanged, Stage.STATISTICS, self.pace.note)

    def by_class(self) -> dict[type, object]:
        exact: dict[type, object] = {type(each): each for each in vars(self).values()}
        return exact | {Clock: self.clock, Database: self.db}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        """Migrate and open the database. This is all that a command needs."""
        await migrate(self.settings.database_url)
        await self.db.open()
        async with AsyncExitStack() as closing:
            closing.push_async_callback(self.db.close)
            for pool in (
                self.search_pool,
                self.computer_pool,
                self.password_pool,
                self.puzzle_pool,
            ):
                closing.callback(pool.close)
            if self.provider:
                closing.push_async_callback(self.provider.close)
            lasting = (self.timekeeper, self.lexicons, self.records, self.settler, self.director)
            for service in (*lasting, self.workshop, self.picking, self.daily):
                closing.push_async_callback(service.close)
            await self.timekeeper.set_clock()
            await self.lexicons.open()
            yield self

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[Self]:
        """As `running`, with the background work of a server."""
        async with self.running(), AsyncExitStack() as tasks:
            await self.timekeeper.start_serving()
            await tasks.enter_async_context(in_background(self.timekeeper.run()))
            await tasks.enter_async_context(in_background(self.presence.run()))
            await tasks.enter_async_context(in_background(self.pace.run()))
            tasks.push_async_callback(self.uploads.close)
            for courier in (self.webhooks, self.mailer):
                if courier:
                    await tasks.enter_async_context(in_background(courier.run()))
            if self.settings.puzzle_stock:
                await self.stocking.open_shop()
                await tasks.enter_async_context(in_background(self.stocking.run()))
            if self.settings.sweep_seconds:
                sweeping = self.sweeper.run(self.settings.sweep_seconds)
                await tasks.enter_async_context(in_background(sweeping))
            yield self
