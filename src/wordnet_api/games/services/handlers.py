"""What happens to games after an outage, or when a player is removed, signs in or blocks."""

from functools import partial

from wordnet_api.games.services.commit import GameCommit
from wordnet_api.games.services.settling import Settler
from wordnet_api.games.store import finding, loading, saving
from wordnet_api.people.blocks.events import Blocked
from wordnet_api.people.players.events import GuestIdle, GuestSignedIn, PlayerRemoved
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.database.bus import Bus, Stage
from wordnet_api.platform.database.session import Session
from wordnet_api.timekeeping.outage import Outage


def keep_games(bus: Bus, commit: GameCommit, settler: Settler, clock: Clock) -> None:
    def cancel_offers(session: Session, block: Blocked) -> None:
        sent = finding.offers_between(session, block.player_id, block.other_id)
        received = finding.offers_between(session, block.other_id, block.player_id)
        for game in loading.lock(session, [*sent, *received]):
            if game.offered_to and (seat := game.seat_of(block.player_id)):
                game.leave(seat, clock.now())
                commit.write(session, game)

    def give_up_games(session: Session, event: PlayerRemoved) -> None:
        """Settling resigns or leaves each game. Once they are marked due, no crash can stop it."""
        game_ids = finding.unfinished(session, event.player.id)
        saving.mark_due(session, game_ids, clock.now())
        for game_id in game_ids:
            session.after_commit(partial(settler.start, game_id))

    def hand_over_games(session: Session, event: GuestSignedIn) -> None:
        """The account takes the guest's seats, except where it has one, or is not the entrant."""
        guest, account, kept = event.guest, event.account, event.tournaments_kept
        for game in loading.lock(session, finding.unfinished(session, guest.id)):
            seat = game.seat_of(guest.id)
            if seat and not game.seat_of(account.id) and game.tournament_id not in kept:
                game.hand_over(seat, account)
                commit.write(session, game)
        saving.hand_over_history(session, guest.id, account.id, kept)
        session.announce(account.id)

    bus.on(Outage, Stage.GAMES, saving.give_back)
    bus.on(Blocked, Stage.GAMES, cancel_offers)
    bus.on(PlayerRemoved, Stage.GAMES, give_up_games)
    bus.on(GuestSignedIn, Stage.GAMES, hand_over_games)
    bus.on(GuestIdle, Stage.GAMES, _keep_if_seated)


def _keep_if_seated(session: Session, idle: GuestIdle) -> None:
    idle.is_needed |= finding.has_a_seat(session, idle.guest_id)
