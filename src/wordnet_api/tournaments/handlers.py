"""What the end of a game, an outage, or a change to a player does to tournaments."""

from functools import partial

from wordnet_api.database.session import Session
from wordnet_api.games.commit import GameChange, GameCommit
from wordnet_api.games.store import finding
from wordnet_api.players.hooks import PlayerHooks
from wordnet_api.players.player import Player
from wordnet_api.timekeeping.service import Timekeeper
from wordnet_api.tournaments import store
from wordnet_api.tournaments.choices import Part
from wordnet_api.tournaments.director import Director
from wordnet_api.tournaments.rounds import Rounds


def keep_tournaments(
    steps: Rounds,
    director: Director,
    commit: GameCommit,
    hooks: PlayerHooks,
    timekeeper: Timekeeper,
) -> None:
    def count_game(session: Session, change: GameChange) -> None:
        game = change.game
        if game.tournament_id and game.status.is_over and change.became(game.status):
            steps.count_game(session, store.lock(session, game.tournament_id), game)
            session.after_commit(partial(director.nudge, game.tournament_id))

    def withdraw(session: Session, player: Player) -> None:
        unfinished = store.due_for_player(session, player.id)
        for tournament_id in store.entered_by(session, player.id, among=unfinished):
            tournament = store.lock(session, tournament_id)
            if member := store.member(session, tournament_id, player.id):
                steps.withdraw(tournament, member)
                session.after_commit(partial(director.nudge, tournament_id))

    commit.on_change(count_game)
    timekeeper.on_outage(store.give_back)
    hooks.removed.append(withdraw)
    hooks.merged.insert(0, _hand_over_places)  # first, since it decides where the games go
    hooks.stays_with_guest.append(store.entered_by)
    hooks.keeps_guest.append(lambda session, guest_id: bool(store.entered_by(session, guest_id)))


def _hand_over_places(session: Session, guest: Player, account: Player) -> None:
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
