"""What the bus carries about players. Those concerned are locked while its handlers run."""

from dataclasses import dataclass, field

from wordnet_api.people.players.player import Player, Standing


@dataclass(frozen=True, slots=True)
class PlayerRemoved:
    """A player may no longer play: they are suspended, or have deleted their account."""

    player: Player

    @property
    def is_deleted(self) -> bool:
        return self.player.standing is Standing.DELETED


@dataclass(frozen=True, slots=True)
class GuestSignedIn:
    """The account takes over what was the guest's."""

    guest: Player
    account: Player
    tournaments_kept: list[str] = field(default_factory=list)
    """Those in which the guest keeps their place, and so their games. Filled in at `ENTRIES`."""


@dataclass(slots=True)
class GuestIdle:
    """A guest has not been seen for long, and is removed unless a handler objects."""

    guest_id: str
    is_needed: bool = False


@dataclass(frozen=True, slots=True)
class PasswordChanged:
    player_id: str


@dataclass(frozen=True, slots=True)
class EmailAsked:
    """An account has named an address, which has yet to be confirmed."""

    player_id: str
    address: str
    is_repeat: bool


@dataclass(frozen=True, slots=True)
class EmailChanged:
    """An account has confirmed an address, or removed the one that it had."""

    player_id: str
    old_address: str | None
