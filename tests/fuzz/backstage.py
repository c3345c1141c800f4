"""Requests that succeed, for the routes that need an admin or a link from a mail."""

import time

from tests.fuzz.stage import ROUTES, Request
from tests.support.mailbox import token_in
from tests.support.playing import INVITE, ok
from tests.support.server import PASSWORD, PATIENCE

_UPLOAD = {
    "id": "pets",
    "files": [{"name": "pets.txt", "text": "cat\ndog\n", "base64": None}],
    **dict.fromkeys(("language", "tiles", "encoding", "credits", "accents", "drop_names")),
    **{"columns": ["1"], "family": False, "show_all": False, "dry_run": True},
}
_WHY = {"reason": "Because."}
_BODIES = {
    "rename_player": _WHY | {"name": "Quiet Fox", "username": None},
    "suspend_player": _WHY | {"until": "2090-01-01T00:00:00Z"},
    "set_role": _WHY | {"role": "moderator"},
    **dict.fromkeys(("release_name", "restore_player", "create_reset_link", "cancel_game"), _WHY),
    "close_report": {"note": "Done."},
    "set_notice": {"text": "Back at six."},
    "upload_lexicon": _UPLOAD,
}


class Backstage:
    def __init__(self, http, server, mailbox):
        self._http, self._mailbox = http, mailbox
        self._admin = _bearer(server.staff("the_admin"))

    def request_for(self, operation_id, guest, other_id):
        """None for any other route."""
        path = ROUTES[operation_id][1]
        if path.startswith("/v1/admin/"):
            slots = self._slots(path, guest, other_id)
            return Request(self._admin, slots, _BODIES.get(operation_id))
        match operation_id:
            case "request_password_reset":
                return Request({}, body={"email": "nobody@example.org"})
            case "confirm_email":
                return Request({}, body={"token": self._ask_for_address(guest)[1]})
            case "reset_password":
                link = self._post(f"/admin/players/{self._register(guest)[0]}/reset-link")
                return Request({}, body={"token": link["token"], "password": PASSWORD})
            case "unsubscribe":
                address, token = self._ask_for_address(guest)
                self._post("/email/confirm", token=token)
                game = self._post("/games", guest, opponents=[INVITE], turn_seconds=3600, starter=0)
                self._post(f"/games/{game['id']}/join", invite=game["invite"])
                return Request({}, query={"token": token_in(self._mailbox.wait_for(address, 2))})
        return None

    def _slots(self, path, guest, other_id):
        if "{player_id}" in path:
            return {"player_id": self._register(guest)[0]}
        if "{game_id}" in path:
            return {"game_id": self._post("/games", guest, turn_seconds=0)["id"]}
        if "{report_id}" in path:
            return {
                "report_id": self._post("/reports", guest, player_id=other_id, reason="name")["id"]
            }
        if path.startswith(("/v1/admin/lexicons", "/v1/admin/jobs")):
            ids = {"job_id": self._import(), "lexicon_id": "pets"}
            return {name: value for name, value in ids.items() if name in path}
        return {}

    def _import(self):
        """After any import that a generated request has started."""
        body, give_up = {"id": "pets", "files": _UPLOAD["files"]}, time.monotonic() + PATIENCE
        reply = self._http.post("/v1/admin/lexicons", headers=self._admin, json=body)
        while reply.status_code == 429 or reply.json()["status"] == "running":
            assert time.monotonic() < give_up
            time.sleep(0.2)
            if reply.status_code == 429:
                reply = self._http.post("/v1/admin/lexicons", headers=self._admin, json=body)
            else:
                reply = self._http.get(f"/v1/admin/jobs/{reply.json()['id']}", headers=self._admin)
        return ok(reply)["id"]

    def _register(self, guest):
        player_id = ok(self._http.get("/v1/me", headers=guest))["id"]
        session = self._post("/accounts", guest, username=f"u{player_id}", password=PASSWORD)
        return player_id, _bearer(session)

    def _ask_for_address(self, guest):
        player_id, account = self._register(guest)
        body = {
            "email": f"{player_id}@example.org",
            "current_password": PASSWORD,
            "reminders": True,
        }
        ok(self._http.patch("/v1/me", headers=account, json=body))
        return body["email"], token_in(self._mailbox.wait_for(body["email"]))

    def _post(self, path, caller=None, **body):
        reply = self._http.post(f"/v1{path}", headers=caller or self._admin, json=body)
        self._http.cookies.clear()
        assert reply.is_success, reply.text
        return reply.content and reply.json()


def _bearer(session):
    return {"Authorization": f"Bearer {session['token']}"}
