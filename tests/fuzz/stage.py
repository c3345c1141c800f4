"""Real players, games and ids, so that generated requests get past 401 and 404."""

import itertools
from dataclasses import dataclass, field

from tests.support.contract import OPERATIONS
from tests.support.in_process import PASSWORD
from tests.support.playing import EASY, INVITE, OPEN, ok, placements
from tests.support.server import AS_OPERATOR

# The feed's stream never ends. Its parameters are those of list_feed and stream_events.
FUZZED = [each for each in OPERATIONS if each[2]["operationId"] != "stream_feed"]
ROUTES = {operation["operationId"]: (method, path) for method, path, operation in OPERATIONS}
_CAT = placements("A1=C B1=A C1=T")
_WILD = {"cell": "I9", "tile": "wild", "letter": "A", "seat": 0}
_POSITION = {"rules": "hex-1.0", "lexicon": "family-1", "board": [_WILD], "seat": 1}
_NEW_GAME = {
    "rules": "hex-1.0",
    "lexicon": "family-1",
    "opponents": [EASY | {"username": None, "player_id": None}],
    "turn_seconds": 0,
    "word_check": "immediate",
    "hints": True,
    "starter": 0,
    "seed": "canary",
    "forfeit_after": 3,
    "rated": False,
    "against": "anyone",
}
_TERMS = {"rules": "hex-1.0", "lexicon": "family-1", "turn_seconds": 60, "word_check": "immediate"}
_TOURNAMENT = {
    **{"name": "Club", "format": "swiss", "rounds": 1, "games_per_pairing": 1, "entry": "invite"},
    **{"against": "anyone", "break_seconds": 0, "starts_at": None, "game": _TERMS},
}


@dataclass
class Request:
    """One that succeeds, unless it is tampered with."""

    headers: dict
    path: dict = field(default_factory=dict)
    body: dict | None = None
    query: dict = field(default_factory=dict)


class Stage:
    def __init__(self, http, backstage):
        self.http, self._backstage = http, backstage
        self._numbers = itertools.count()
        self._fox = self._session("/v1/accounts", username="blue_fox", password=PASSWORD)
        self._fox_id = ok(http.get("/v1/me", headers=self._fox))["id"]

    def request_for(self, operation_id):
        """Each has its own player and game, so that no request can spoil the next."""
        me, new_name = self._session("/v1/guests"), f"fox_{next(self._numbers)}"
        if request := self._backstage.request_for(operation_id, me, self._fox_id):
            return request
        match operation_id:
            case "get_metrics":
                return Request(AS_OPERATOR)
            case "create_guest":
                return Request({}, body={"name": "red_fox"})
            case "create_account":
                return Request(me, body={"username": new_name, "password": PASSWORD, "bot": True})
            case "sign_in":
                return Request(
                    me, body={"username": "blue_fox", "password": PASSWORD, "id_token": None}
                )
            case "update_me":
                passwords = {"password": None, "current_password": PASSWORD}
                passwords |= {"email": None, "reminders": None, "id_token": None}
                me = self._session("/v1/accounts", username=new_name, password=PASSWORD)
                return Request(me, body={"name": "Blue Fox", "username": None} | passwords)
            case "create_token":
                return Request(me, body={"name": "laptop bot"})
            case "revoke_token":
                return Request(me, {"token_id": self._post("/v1/tokens", me, name="bot")["id"]})
            case "create_game":
                return Request(me, body=_NEW_GAME)
            case "judge_play":
                return Request(me, body=_POSITION | {"tiles": placements("I10=T")})
            case "find_plays":
                page = {"limit": 1, "offset": 0, "count": True}
                return Request(me, body=_POSITION | page | {"rack": ["T", "pivot"]})
            case "join_game" | "leave_game":
                game = self._post("/v1/games", me, rules="hex-1.0", opponents=[INVITE, OPEN])
                if operation_id == "leave_game":
                    return Request(me, {"game_id": game["id"]}, {"reason": "later"})
                friend = self._session("/v1/guests")
                return Request(friend, {"game_id": game["id"]}, {"invite": game["invite"]})
            case "get_invitation":
                game = self._post("/v1/games", me, opponents=[INVITE])
                return Request({}, {"game_id": game["id"]}, query={"invite": game["invite"]})
            case "take_action":
                return Request(me, self._game(me), {"type": "play", "turn": 1, "tiles": _CAT})
            case "send_message":
                return Request(me, self._game(me), {"phrase": "hello"})
            case "create_report":
                about = {"player_id": self._fox_id, "game_id": None}
                return Request(me, body=about | {"reason": "name", "text": "Rude."})
            case "preview_play":
                return Request(me, self._game(me), {"tiles": _CAT})
            case "get_game" | "list_plays":
                return Request(me, self._game(me))
            case "find_match":
                return Request(me, body=_TERMS | {"rated": False, "against": "anyone"})
            case "find_tournament":
                made = self._post("/v1/tournaments", self._fox, **_TOURNAMENT)
                return Request({}, query={"code": made["code"]})
            case "create_tournament":
                return Request(self._fox, body=_TOURNAMENT)
            case "next_puzzle":
                return Request(
                    me, body={"rules": "bridge-1.1", "lexicon": "family-1", "theme": None}
                )
        if "puzzle_id" in self._slots(operation_id):
            path = {"puzzle_id": ok(self.http.post("/v1/puzzles/next", headers=me))["id"]}
            return Request(me, path, {"tiles": _CAT} if "attempt" in operation_id else None)
        if "tournament_id" in self._slots(operation_id):
            return self._about_a_tournament(operation_id, me)
        # These games are over and this list is not empty, so that streams and long polls end.
        if "{game_id}" in ROUTES[operation_id][1]:
            return Request(me, self._game(me, resigned=True))
        if operation_id == "list_games":
            self._game(me)
        ids = {"rules_id": "hex-1.0", "lexicon_id": "family-1", "word": "donut"}
        ids |= {"player_id": self._fox_id, "pool": "hex", "game": "bridge"}
        return Request(me, {name: ids[name] for name in ids if name in self._slots(operation_id)})

    def _about_a_tournament(self, operation_id, me):
        made = self._post("/v1/tournaments", self._fox, **_TOURNAMENT)
        path, entering = {"tournament_id": made["id"]}, {"invite": made["invite"]}
        if operation_id == "join_tournament":
            return Request(me, path, entering)
        for entrant in (me, self._fox):
            ok(self.http.post(f"/v1/tournaments/{made['id']}/join", headers=entrant, json=entering))
        if operation_id == "remove_entrant":
            path["player_id"] = self._fox_id
        return Request(self._fox, path)

    def _slots(self, operation_id):
        return [part.strip("{}") for part in ROUTES[operation_id][1].split("/") if "{" in part]

    def _post(self, path, headers, **body):
        return ok(self.http.post(path, headers=headers, json=body), 201)

    def _session(self, path, **body):
        token = self._post(path, {}, **body)["token"]
        self.http.cookies.clear()
        return {"Authorization": f"Bearer {token}"}

    def _game(self, me, resigned=False):
        options = {"seed": "canary", "starter": 0, "turn_seconds": 0, "opponents": [EASY]}
        game_id = self._post("/v1/games", me, **options)["id"]
        if resigned:
            ok(self.http.post(f"/v1/games/{game_id}/actions", headers=me, json={"type": "resign"}))
        return {"game_id": game_id}


# After one of these succeeds, the same request would not.
USED_UP = {
    "sign_out",
    "delete_me",
    "revoke_token",
    "take_action",
    "create_account",
    "confirm_email",
    "reset_password",
}
