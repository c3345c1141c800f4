"""What the end of a game, an outage, or a change to a player does to tournaments."""

from functools import partial

from wordnet_api.community.tournaments import store
from wordnet_api.community.tournaments.choices import CalledOff, Part
from wordnet_api.community.tournaments.director import Director
from wordnet_api.community.tournaments.rounds import Rounds
from wordnet_api.games.model.change import GameChanged
from wordnet_api.games.model.choices import Status
from wordnet_api.games.store import finding
from wordnet_api.people.players.events import GuestIdle, GuestSignedIn, PlayerRemoved
from wordnet_api.platform.database.bus import Bus, Stage
from wordnet_api.platform.database.session import Session
from wordnet_api.timekeeping.outage import Outage


def keep_tournaments(bus: Bus, steps: Rounds, director: Director) -> None:
    def count_game(session: Session, change: GameChanged) -> None:
        game = change.game
        if game.tournament_id and game.status.is_over and change.became(game.status):
            steps.count_game(session, store.lock(session, game.tournament_id), change)
            session.after_commit(partial(director.nudge, game.tournament_id))

    def withdraw(session: Session, event: PlayerRemoved) -> None:
        player = event.player
        for tournament_id in sorted(store.due_for_player(session, player.id)):
            tournament = store.lock(session, tournament_id)
            if member := store.member(session, tournament_id, player.id):
                steps.withdraw(tournament, member)
            is_stranded = tournament.status is Status.WAITING and tournament.starts_at is None
            if is_stranded and tournament.organiser_id == player.id:
                steps.end(session, tournament, CalledOff.ORGANISER_GONE)
            session.after_commit(partial(director.nudge, tournament_id))

    bus.on(GameChanged, Stage.TOURNAMENTS, count_game)
    bus.on(Outage, Stage.TOURNAMENTS, store.give_back)
    bus.on(PlayerRemoved, Stage.TOURNAMENTS, withdraw)
    bus.on(GuestSignedIn, Stage.ENTRIES, _hand_over_places)
    bus.on(GuestIdle, Stage.ENTRIES, _keep_if_entered)


def _keep_if_entered(session: Session, idle: GuestIdle) -> None:
    idle.is_needed |= bool(store.entered_by(session, idle.guest_id))


def _hand_over_places(session: Session, event: GuestSignedIn) -> None:
    guest, account = event.guest, event.account
    finding.lock(session, finding.unfinished(session, guest.id))  # games come before a tournament
    for tournament_id in store.entered_by(session, guest.id):
        tournament = store.lock(session, tournament_id)
        place = store.member(session, tournament_id, guest.id)
        own = store.member(session, tournament_id, account.id)
        is_entered = own is not None and own.part is not Part.NONE
        if place and not is_entered and tournament.against.admits(account.kind):
            if own:
                session.delete(own)
                session.flush()
            place.player_id = account.id
        else:
            event.tournaments_kept.append(tournament_id)
