# Written by clients/python/generate.py. Do not edit.
"""A method for each route, named as in the OpenAPI document."""

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal
from uuid import uuid4

from wordnet_client import models
from wordnet_client._sync.transport import Transport
from wordnet_client._wire import Call

_PAGE = 100


class Routes(Transport):
    def check_health(self) -> models.Health:
        """Whether the process is alive. It does not touch the database."""
        call = Call("GET", "/healthz")
        return self._model(models.Health, call)

    def get_metrics(self) -> str:
        """Prometheus metrics, added up over this server's workers. It takes the operator's
        token.
        """
        call = Call("GET", "/metrics")
        return (self._send(call)).text

    def check_readiness(self) -> models.Readiness:
        """Whether the server can take requests: its database answers and accepts writes."""
        call = Call("GET", "/readyz")
        return self._model(models.Readiness, call)

    def create_account(self, username: str, password: str, *, bot: bool = False) -> models.Session:
        """Register, and sign in.

        A guest who calls this keeps their id, their games and any name that they chose. Their
        earlier session goes on, with only the powers of a named token.

        username: 3 to 32 letters, digits, `_`, `.` and `-`, unique whatever its case.

        password: Any characters.

        bot: Whether a program plays this account. Its opponents see that.
        """
        call = Call(
            "POST",
            "/v1/accounts",
            body={"username": username, "password": password, "bot": bot},
            repeatable=False,
        )
        return self._model(models.Session, call)

    def cancel_game(self, game_id: str, *, reason: str | None = None) -> models.GameSummary:
        """For admins: end a running game with no result. Its `cancelled` event says `staff`.

        No rating changes. In a tournament it scores nothing, and is no missed round. A game
        in which you or another admin have a seat is refused with 403.

        game_id: The game's `id`.

        reason: For the log. The player is not shown it.
        """
        call = Call(
            "POST",
            "/v1/admin/games/{game_id}/cancel",
            path={"game_id": game_id},
            body={"reason": reason},
        )
        return self._model(models.GameSummary, call)

    def get_job(self, job_id: str) -> models.Job:
        """For admins: how the import of a word list is going, and at its end the report.

        job_id: The job's `id`.
        """
        call = Call("GET", "/v1/admin/jobs/{job_id}", path={"job_id": job_id})
        return self._model(models.Job, call)

    def upload_lexicon(
        self,
        id: str,
        files: Sequence[models.UploadedFile | Mapping[str, Any]],
        *,
        language: str | None = None,
        tiles: str | None = None,
        columns: Sequence[str] | None = None,
        encoding: str | None = None,
        credits: str | None = None,
        accents: Literal["fold", "skip", "expand"] | str | None = None,
        drop_names: bool | None = None,
        family: bool = False,
        show_all: bool = False,
        dry_run: bool = False,
    ) -> models.Job:
        """For admins: import a word list as `wordnet lexicon add` does, in a process of its own.

        Follow the job at `GET /admin/jobs/{job_id}`. By default the request may hold 20 MB,
        and it and the import may each take ten minutes. A server process runs one import at a
        time.

        id: The name that games will use: up to 64 letters, digits, `.`, `_` and `-`.

        files: A word on each line, a table, JSON, or a Hunspell `.dic` together with its
        `.aff`.

        language: Such as `es` or `pt-BR`. Its tiles are built in, or derived. The default is
        English.

        tiles: A tile set: the JSON text that `wordnet lexicon tiles` prints.

        columns: A table's columns of words, by heading or number.

        encoding: Of `base64` files that are not Unicode, such as `windows-1252`.

        credits: The list's source and permission notice.

        accents: With the English tiles, read Mädchen as MADCHEN or MAEDCHEN, or skip it.

        drop_names: Leave out every word with a capital, or none. By default, a list that is
        mostly in lower case loses names such as Paris.

        family: Leave out offensive English words.

        show_all: Report every word skipped or changed, and not a sample.

        dry_run: Report what would be imported, and store nothing.
        """
        call = Call(
            "POST",
            "/v1/admin/lexicons",
            body={
                "id": id,
                "files": files,
                "language": language,
                "tiles": tiles,
                "columns": columns,
                "encoding": encoding,
                "credits": credits,
                "accents": accents,
                "drop_names": drop_names,
                "family": family,
                "show_all": show_all,
                "dry_run": dry_run,
            },
            repeatable=False,
        )
        return self._model(models.Job, call)

    def delete_lexicon(self, lexicon_id: str) -> None:
        """For admins: remove a word list that no game or puzzle has used. Its id is then free
        again.

        lexicon_id: An imported list's `id`.
        """
        call = Call(
            "DELETE",
            "/v1/admin/lexicons/{lexicon_id}",
            path={"lexicon_id": lexicon_id},
            repeatable=False,
        )
        self._send(call)

    def list_log(
        self,
        *,
        player_id: str | None = None,
        actor_id: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> models.LogPage:
        """For admins: who did what, when and why, by route or by command. Nothing edits it.

        player_id: Only what was done to them.

        actor_id: Only what they did.

        cursor: The `next_cursor` of the page before.

        limit: The most items on a page.
        """
        call = Call(
            "GET",
            "/v1/admin/log",
            query={"player_id": player_id, "actor_id": actor_id, "cursor": cursor, "limit": limit},
        )
        return self._model(models.LogPage, call)

    def iter_log(
        self, *, player_id: str | None = None, actor_id: str | None = None
    ) -> Iterator[models.LogEntry]:
        """All that `list_log` lists, page after page."""
        cursor = None
        while True:
            page = self.list_log(player_id=player_id, actor_id=actor_id, cursor=cursor, limit=_PAGE)
            yield from page.entries
            if not (cursor := page.next_cursor):
                return

    def set_notice(self, text: str) -> models.Notice:
        """For admins: put up a line that `GET /notice` gives to everyone, in place of any other.

        text: Plain text, on one line.
        """
        call = Call("PUT", "/v1/admin/notice", body={"text": text})
        return self._model(models.Notice, call)

    def clear_notice(self) -> None:
        """For admins: take the notice down, if there is one."""
        call = Call("DELETE", "/v1/admin/notice")
        self._send(call)

    def get_overview(self) -> models.Overview:
        """For admins: how busy the server is, and what needs attention."""
        call = Call("GET", "/v1/admin/overview")
        return self._model(models.Overview, call)

    def list_managed_players(
        self,
        *,
        q: str | None = None,
        role: Literal["moderator", "admin"] | str | None = None,
        suspended: bool = False,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> models.ManagedPlayerList:
        """For moderators: find any player, guests included.

        q: Part of a name or a username, in any letter case, or a whole id. An admin may also
        give a whole email address.

        role: Only those with this role.

        suspended: Only those who are suspended.

        cursor: The `next_cursor` of the page before.

        limit: The most items on a page.
        """
        call = Call(
            "GET",
            "/v1/admin/players",
            query={"q": q, "role": role, "suspended": suspended, "cursor": cursor, "limit": limit},
        )
        return self._model(models.ManagedPlayerList, call)

    def iter_managed_players(
        self,
        *,
        q: str | None = None,
        role: Literal["moderator", "admin"] | str | None = None,
        suspended: bool = False,
    ) -> Iterator[models.ManagedPlayer]:
        """All that `list_managed_players` lists, page after page."""
        cursor = None
        while True:
            page = self.list_managed_players(
                q=q, role=role, suspended=suspended, cursor=cursor, limit=_PAGE
            )
            yield from page.players
            if not (cursor := page.next_cursor):
                return

    def get_managed_player(self, player_id: str) -> models.PlayerFile:
        """For moderators: a player with their games, the reports about them, and their
        sanctions.

        player_id: The player's `id`.
        """
        call = Call("GET", "/v1/admin/players/{player_id}", path={"player_id": player_id})
        return self._model(models.PlayerFile, call)

    def release_name(self, player_id: str, *, reason: str | None = None) -> models.ManagedPlayer:
        """For moderators: let a player choose their name again.

        player_id: The player's `id`.

        reason: For the log. The player is not shown it.
        """
        call = Call(
            "POST",
            "/v1/admin/players/{player_id}/release-name",
            path={"player_id": player_id},
            body={"reason": reason},
        )
        return self._model(models.ManagedPlayer, call)

    def rename_player(
        self, player_id: str, name: str, *, reason: str | None = None, username: str | None = None
    ) -> models.ManagedPlayer:
        """For moderators: set a player's name. They cannot change it until it is released.

        player_id: The player's `id`.

        reason: For the log. The player is not shown it.

        name: The name that others see.

        username: A new username as well. They must then sign in with it, so tell them.
        """
        call = Call(
            "POST",
            "/v1/admin/players/{player_id}/rename",
            path={"player_id": player_id},
            body={"reason": reason, "name": name, "username": username},
        )
        return self._model(models.ManagedPlayer, call)

    def create_reset_link(self, player_id: str, *, reason: str | None = None) -> models.ResetLink:
        """For admins: make a link that sets a player's password, once and within a day.

        It is mailed to their confirmed address, or with none it is given to you. Either way
        their feed gets a `reset_link` entry. A guest, or an account with no password, is
        refused with 403.

        player_id: The player's `id`.

        reason: For the log. The player is not shown it.
        """
        call = Call(
            "POST",
            "/v1/admin/players/{player_id}/reset-link",
            path={"player_id": player_id},
            body={"reason": reason},
            repeatable=False,
        )
        return self._model(models.ResetLink, call)

    def restore_player(self, player_id: str, *, reason: str | None = None) -> models.ManagedPlayer:
        """For moderators: end a suspension. The player's sessions, tokens and ratings are as
        before.

        player_id: The player's `id`.

        reason: For the log. The player is not shown it.
        """
        call = Call(
            "POST",
            "/v1/admin/players/{player_id}/restore",
            path={"player_id": player_id},
            body={"reason": reason},
        )
        return self._model(models.ManagedPlayer, call)

    def set_role(
        self,
        player_id: str,
        *,
        reason: str | None = None,
        role: Literal["moderator", "admin"] | str | None = None,
    ) -> models.ManagedPlayer:
        """For admins: make an account a moderator, or take that away.

        player_id: The player's `id`.

        reason: For the log. The player is not shown it.

        role: `moderator`, or null to take that away. Only a command makes an `admin`.
        """
        call = Call(
            "PUT",
            "/v1/admin/players/{player_id}/role",
            path={"player_id": player_id},
            body={"reason": reason, "role": role},
        )
        return self._model(models.ManagedPlayer, call)

    def suspend_player(
        self, player_id: str, reason: str, *, until: dt.datetime | None = None
    ) -> models.ManagedPlayer:
        """For moderators: resign a player's games, and refuse their requests with 403
        `suspended`.

        They are withdrawn from tournaments and left off leaderboards. Nothing of theirs is
        erased. Calling it again replaces the reason and the end.

        player_id: The player's `id`.

        reason: The player is shown this.

        until: When it ends. Without this, it lasts until they are restored.
        """
        call = Call(
            "POST",
            "/v1/admin/players/{player_id}/suspend",
            path={"player_id": player_id},
            body={"reason": reason, "until": until},
        )
        return self._model(models.ManagedPlayer, call)

    def list_reports(
        self,
        *,
        status: Literal["open", "closed"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> models.ReportList:
        """For moderators: what players have reported. One about staff is only for the other
        admins.

        status: Only open, or closed.

        cursor: The `next_cursor` of the page before.

        limit: The most items on a page.
        """
        call = Call(
            "GET", "/v1/admin/reports", query={"status": status, "cursor": cursor, "limit": limit}
        )
        return self._model(models.ReportList, call)

    def iter_reports(
        self, *, status: Literal["open", "closed"] | str | None = None
    ) -> Iterator[models.QueuedReport]:
        """All that `list_reports` lists, page after page."""
        cursor = None
        while True:
            page = self.list_reports(status=status, cursor=cursor, limit=_PAGE)
            yield from page.reports
            if not (cursor := page.next_cursor):
                return

    def close_report(self, report_id: str, *, note: str | None = None) -> models.QueuedReport:
        """For moderators: mark a report as dealt with. One that is closed already keeps its
        note.

        report_id: The report's `id`.

        note: For other staff, and the log.
        """
        call = Call(
            "POST",
            "/v1/admin/reports/{report_id}/close",
            path={"report_id": report_id},
            body={"note": note},
        )
        return self._model(models.QueuedReport, call)

    def find_plays(
        self,
        rules: str,
        board: Sequence[models.Placement | Mapping[str, Any]],
        rack: Sequence[str],
        *,
        lexicon: str | None = None,
        seat: int | None = None,
        house_rules: models.HouseRules | Mapping[str, Any] | None = None,
        limit: int | None = None,
        offset: int | None = None,
        count: bool = False,
    ) -> models.Plays:
        """The legal plays for any rack on any board, best first.

        A position from a rated game that you are still playing is refused.

        rules: An id from `/rules`.

        lexicon: An id from `/lexicons`.

        board: Any board, whether or not a game could reach it. In Bridge each tile needs its
        `seat`.

        seat: Who is to move.

        house_rules: A game's own, but with `bonus_cells` as the list in its `details`.

        rack: Up to a full rack, with no more special tiles than the set holds.

        limit: The most plays to list.

        offset: Plays to skip. With `limit`, 10,000 at most.

        count: Also count every play, which is slower.
        """
        call = Call(
            "POST",
            "/v1/analysis/plays",
            body={
                "rules": rules,
                "lexicon": lexicon,
                "board": board,
                "seat": seat,
                "house_rules": house_rules,
                "rack": rack,
                "limit": limit,
                "offset": offset,
                "count": count,
            },
        )
        return self._model(models.Plays, call)

    def judge_play(
        self,
        rules: str,
        board: Sequence[models.Placement | Mapping[str, Any]],
        tiles: Sequence[models.Placement | Mapping[str, Any]],
        *,
        lexicon: str | None = None,
        seat: int | None = None,
        house_rules: models.HouseRules | Mapping[str, Any] | None = None,
    ) -> models.Verdict:
        """Judge and score a play on any board, as if the rack held its tiles.

        A position from a rated game that you are still playing is refused.

        rules: An id from `/rules`.

        lexicon: An id from `/lexicons`.

        board: Any board, whether or not a game could reach it. In Bridge each tile needs its
        `seat`.

        seat: Who is to move.

        house_rules: A game's own, but with `bonus_cells` as the list in its `details`.

        tiles: The tiles to lay, in any order.
        """
        call = Call(
            "POST",
            "/v1/analysis/verdict",
            body={
                "rules": rules,
                "lexicon": lexicon,
                "board": board,
                "seat": seat,
                "house_rules": house_rules,
                "tiles": tiles,
            },
        )
        return self._model(models.Verdict, call)

    def get_daily_round(
        self, game: str, *, date: dt.date | None = None, lexicon: str | None = None
    ) -> models.DailyRound:
        """Five puzzles of rising difficulty, the same for everyone on this server.

        A round opens when its date begins anywhere on Earth, and counts until that has ended
        everywhere. The 30 before can be played, and count for nothing.

        game: `bridge` or `hex`.

        date: The player's own date. The default is today in UTC.

        lexicon: An id from `/lexicons`, or else the default.
        """
        call = Call(
            "GET", "/v1/daily/{game}", path={"game": game}, query={"date": date, "lexicon": lexicon}
        )
        return self._model(models.DailyRound, call)

    def get_daily_leaderboard(
        self,
        game: str,
        *,
        date: dt.date | None = None,
        lexicon: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> models.DailyLeaderboard:
        """The accounts that finished a round on its day. One played as a guest is not listed.

        game: `bridge` or `hex`.

        date: The player's own date. The default is today in UTC.

        lexicon: An id from `/lexicons`, or else the default.

        cursor: The `next_cursor` of the page before.

        limit: The most items on a page.
        """
        call = Call(
            "GET",
            "/v1/daily/{game}/leaderboard",
            path={"game": game},
            query={"date": date, "lexicon": lexicon, "cursor": cursor, "limit": limit},
        )
        return self._model(models.DailyLeaderboard, call)

    def iter_daily_leaderboard(
        self, game: str, *, date: dt.date | None = None, lexicon: str | None = None
    ) -> Iterator[models.DailyRanking]:
        """All that `get_daily_leaderboard` lists, page after page."""
        cursor = None
        while True:
            page = self.get_daily_leaderboard(
                game=game, date=date, lexicon=lexicon, cursor=cursor, limit=_PAGE
            )
            yield from page.players
            if not (cursor := page.next_cursor):
                return

    def confirm_email(self, token: str) -> None:
        """Make the address that a link was sent to the account's own. The link works once, for a
        day.

        The address that the account had before is told, and every other link stops working.

        token: What follows `token=` in the link.
        """
        call = Call("POST", "/v1/email/confirm", body={"token": token}, repeatable=False)
        self._send(call)

    def unsubscribe(self, token: str) -> None:
        """Stop reminders. This is the one-click address of RFC 8058, so any body is ignored.

        token: The secret from a reminder.
        """
        call = Call("POST", "/v1/email/unsubscribe", query={"token": token})
        self._send(call)

    def create_game(
        self,
        *,
        background: bool = False,
        idempotency_key: str | None = None,
        rules: str | None = None,
        lexicon: str | None = None,
        opponents: Sequence[models.Opponent | Mapping[str, Any]] | None = None,
        turn_seconds: int | None = None,
        time_bank: models.TimeBank | Mapping[str, Any] | None = None,
        word_check: Literal["immediate", "challenge"] | str | None = None,
        hints: bool | None = None,
        starter: int | None = None,
        seed: str | None = None,
        forfeit_after: int | None = None,
        rated: bool = False,
        against: Literal["anyone", "people", "bots"] | str | None = None,
        house_rules: models.HouseRules | Mapping[str, Any] | None = None,
    ) -> models.Game:
        """Create a game, in which you have seat 0.

        Against the computer it starts at once, and the reply comes when it is your turn. With
        an `invite`, `open` or `player` seat it is `waiting` until every seat is taken.

        background: True if the player will not see the reply: a waiting clock goes on
        waiting.

        idempotency_key: Any unique text. Sending it again returns what it first gave.

        rules: An id from `/rules`.

        lexicon: An id from `/lexicons`.

        opponents: Seats 1 and up; you have seat 0. Bridge takes one. The default is the
        medium computer.

        turn_seconds: The length of a turn, which is at least 30 with an `open` seat. 0 is no
        limit, and needs a `time_bank` unless every opponent is the computer. With a bank the
        default is 0. Without one it is 60 in Bridge, and in Hex 0 against the computer or
        else a day.

        time_bank: Each player's time for the whole game.

        word_check: Hex: `immediate`, the default, refuses a false word. With `challenge` it
        stands unless the next player challenges it.

        hints: Whether `/plays` answers. Never with `challenge`; otherwise on by default only
        when every opponent is the computer.

        starter: The seat that moves first. Random by default.

        seed: Only against the computer: fixes the deal for ever, and its choices within one
        release.

        forfeit_after: A player's timeout this many times in a row resigns the game for them.
        By default it is off, or in a rated game 3 in Bridge and 2 in Hex.

        rated: Whether it changes ratings. It then has no guest, computer, hints, `starter` or
        house rules, and uses a built-in word list.

        against: Who may take an `open` seat.

        house_rules: Changes to the rule set, such as a lower target or a head start.
        """
        call = Call(
            "POST",
            "/v1/games",
            query={"background": background},
            header={"Idempotency-Key": idempotency_key or uuid4().hex},
            body={
                "rules": rules,
                "lexicon": lexicon,
                "opponents": opponents,
                "turn_seconds": turn_seconds,
                "time_bank": time_bank,
                "word_check": word_check,
                "hints": hints,
                "starter": starter,
                "seed": seed,
                "forfeit_after": forfeit_after,
                "rated": rated,
                "against": against,
                "house_rules": house_rules,
            },
        )
        return self._model(models.Game, call)

    def list_games(
        self,
        *,
        status: Literal["waiting", "active", "finished", "cancelled"] | str | None = None,
        my_turn: bool = False,
        offered: bool = False,
        wait: float | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> models.GameList:
        """Your games, newest first, without boards or racks. It starts no clock.

        With `my_turn=true&wait=30` this is a bot's inbox: it answers as soon as you are to
        move.

        status: Only games with this status.

        my_turn: Only games in which you are to move.

        offered: Only offers and rematches that wait for your answer.

        wait: If there is nothing yet, wait this many seconds for it.

        cursor: The `next_cursor` of the page before.

        limit: The most games on a page.
        """
        call = Call(
            "GET",
            "/v1/games",
            query={
                "status": status,
                "my_turn": my_turn,
                "offered": offered,
                "wait": wait,
                "cursor": cursor,
                "limit": limit,
            },
        )
        return self._model(models.GameList, call)

    def iter_games(
        self,
        *,
        status: Literal["waiting", "active", "finished", "cancelled"] | str | None = None,
        my_turn: bool = False,
        offered: bool = False,
        wait: float | None = None,
    ) -> Iterator[models.GameSummary]:
        """All that `list_games` lists, page after page."""
        cursor = None
        while True:
            page = self.list_games(
                status=status,
                my_turn=my_turn,
                offered=offered,
                wait=None if cursor else wait,
                cursor=cursor,
                limit=_PAGE,
            )
            yield from page.games
            if not (cursor := page.next_cursor):
                return

    def get_game(
        self, game_id: str, *, background: bool = False, key: str | None = None
    ) -> models.Game:
        """The game as you may see it, after any timeouts and computer turns that are due.

        Against the computer, this starts your clock if it is waiting.

        game_id: The game's `id`.

        background: True if the player will not see the reply: a waiting clock goes on
        waiting.

        key: The game's `watch_key`, which does in place of credentials.
        """
        call = Call(
            "GET",
            "/v1/games/{game_id}",
            path={"game_id": game_id},
            query={"background": background, "key": key},
        )
        return self._model(models.Game, call)

    def take_action(
        self, game_id: str, action: models.Action | Mapping[str, Any], *, background: bool = False
    ) -> models.ActionResult:
        """Play, pass, exchange, challenge or resign. The reply includes the computer's answer.

        Retrying is always safe: the same action for the same `turn` is applied once, and
        answers with its original events. A refused action changes nothing.

        game_id: The game's `id`.

        background: True if the player will not see the reply: a waiting clock goes on
        waiting.
        """
        call = Call(
            "POST",
            "/v1/games/{game_id}/actions",
            path={"game_id": game_id},
            query={"background": background},
            body=action,
        )
        return self._model(models.ActionResult, call)

    def draw_board(self, game_id: str, *, key: str | None = None) -> str:
        """The board with the names and scores, for a link preview or a chat bot.

        It shows no rack, and starts no clock.

        game_id: The game's `id`.

        key: The game's `watch_key`, which does in place of credentials.
        """
        call = Call(
            "GET", "/v1/games/{game_id}/board.svg", path={"game_id": game_id}, query={"key": key}
        )
        return (self._send(call)).text

    def list_events(
        self,
        game_id: str,
        *,
        after: int | None = None,
        wait: float | None = None,
        key: str | None = None,
    ) -> models.EventList:
        """A game's events, in order. With `wait` this is a long poll. It starts no clock.

        Once the game is over it answers at once, even with nothing.

        game_id: The game's `id`.

        after: Give the events whose `seq` is above this.

        wait: If there is nothing yet, wait this many seconds for it.

        key: The game's `watch_key`, which does in place of credentials.
        """
        call = Call(
            "GET",
            "/v1/games/{game_id}/events",
            path={"game_id": game_id},
            query={"after": after, "wait": wait, "key": key},
        )
        return self._model(models.EventList, call)

    def get_invitation(self, game_id: str, *, invite: str | None = None) -> models.Invitation:
        """What joining would mean. It needs no credentials, and a wrong `invite` is a 404.

        A game needs no `invite` while it is in the lobby.

        game_id: The game's `id`.

        invite: The game's `invite` code.
        """
        call = Call(
            "GET",
            "/v1/games/{game_id}/invitation",
            path={"game_id": game_id},
            query={"invite": invite},
        )
        return self._model(models.Invitation, call)

    def join_game(self, game_id: str, *, invite: str | None = None) -> models.Game:
        """Take a seat, or accept an offer. The game starts when the last seat is taken.

        Joining again changes nothing. A wrong `invite` is answered as if there were no such
        game.

        game_id: The game's `id`.

        invite: The game's `invite` code. An `open` seat needs none.
        """
        call = Call(
            "POST", "/v1/games/{game_id}/join", path={"game_id": game_id}, body={"invite": invite}
        )
        return self._model(models.Game, call)

    def leave_game(
        self,
        game_id: str,
        *,
        reason: Literal["later", "too_fast", "too_slow", "rules", "rated", "casual"]
        | str
        | None = None,
    ) -> None:
        """Give up your seat before the game starts. Leaving again changes nothing.

        If the creator leaves, or anyone declines an offer or a rematch in this way, the game
        is cancelled.

        game_id: The game's `id`.

        reason: The `cancelled` event gives it as `decline_reason`. `rated` asks for a rated
        game, and `casual` for one that is not.
        """
        call = Call(
            "POST", "/v1/games/{game_id}/leave", path={"game_id": game_id}, body={"reason": reason}
        )
        self._send(call)

    def send_message(
        self,
        game_id: str,
        phrase: Literal[
            "hello", "good_luck", "nice_play", "oops", "thanks", "good_game", "one_more"
        ]
        | str,
        *,
        idempotency_key: str | None = None,
    ) -> models.Message:
        """Say a fixed phrase to the other players, during the game or after it. You have ten a
        game.

        It reaches their feeds as a `message` entry, and changes no turn, clock or event.
        Where either of two players has blocked the other it is not delivered, and the reply
        does not say so.

        game_id: The game's `id`.

        idempotency_key: Any unique text. Sending it again returns what it first gave.

        phrase: Each client shows it in its own language.
        """
        call = Call(
            "POST",
            "/v1/games/{game_id}/messages",
            path={"game_id": game_id},
            header={"Idempotency-Key": idempotency_key or uuid4().hex},
            body={"phrase": phrase},
        )
        return self._model(models.Message, call)

    def list_plays(
        self,
        game_id: str,
        *,
        limit: int | None = None,
        offset: int | None = None,
        count: bool = False,
    ) -> models.Plays:
        """The legal plays for your rack, best first. It must be your turn, in a game with
        `hints`.

        game_id: The game's `id`.

        limit: The most plays to list.

        offset: Plays to skip. With `limit`, 10,000 at most.

        count: Also count every play, which is slower.
        """
        call = Call(
            "GET",
            "/v1/games/{game_id}/plays",
            path={"game_id": game_id},
            query={"limit": limit, "offset": offset, "count": count},
        )
        return self._model(models.Plays, call)

    def preview_play(
        self,
        game_id: str,
        tiles: Sequence[models.Placement | Mapping[str, Any]],
        *,
        background: bool = False,
    ) -> models.Verdict:
        """Judge and score a play from your rack without making it, on your turn or not.

        An illegal play is a 200 too, with its `violations`. In the background, a preview is
        refused while your clock is `waiting`, instead of starting it.

        game_id: The game's `id`.

        background: True if the player will not see the reply: a waiting clock goes on
        waiting.

        tiles: The tiles to lay, in any order.
        """
        call = Call(
            "POST",
            "/v1/games/{game_id}/preview",
            path={"game_id": game_id},
            query={"background": background},
            body={"tiles": tiles},
        )
        return self._model(models.Verdict, call)

    def make_game_puzzles(self, game_id: str) -> models.PuzzleList:
        """Up to five turns of your finished game where you missed most, as unrated puzzles.

        They are yours alone. Asking again gives the same ones, with your progress.

        game_id: The game's `id`.
        """
        call = Call("POST", "/v1/games/{game_id}/puzzles", path={"game_id": game_id})
        return self._model(models.PuzzleList, call)

    def get_record(self, game_id: str, *, key: str | None = None) -> models.Record:
        """A finished game's seed and every move, for `wordnet verify` to replay.

        game_id: The game's `id`.

        key: The game's `watch_key`, which does in place of credentials.
        """
        call = Call(
            "GET", "/v1/games/{game_id}/record", path={"game_id": game_id}, query={"key": key}
        )
        return self._model(models.Record, call)

    def request_rematch(self, game_id: str, *, background: bool = False) -> models.Game:
        """Ask for a new game with the same players, seats and options, and a fresh deal.

        Everyone who asks gets the same game, which is `waiting` until all have asked. The
        finished game shows it as `rematch_id`. To decline, leave the new game. Once that is
        cancelled, asking again makes another. A game cancelled by `first_turn_timeout` has a
        rematch too.

        game_id: The game's `id`.

        background: True if the player will not see the reply: a waiting clock goes on
        waiting.
        """
        call = Call(
            "POST",
            "/v1/games/{game_id}/rematch",
            path={"game_id": game_id},
            query={"background": background},
        )
        return self._model(models.Game, call)

    def get_review(self, game_id: str, *, key: str | None = None) -> models.Review:
        """A finished game's turns, each beside the best plays that its rack had, with the chance
        of winning that it gave up.

        The first request computes it, which can take a few seconds.

        game_id: The game's `id`.

        key: The game's `watch_key`, which does in place of credentials.
        """
        call = Call(
            "GET", "/v1/games/{game_id}/review", path={"game_id": game_id}, query={"key": key}
        )
        return self._model(models.Review, call)

    def create_guest(self, *, name: str | None = None) -> models.Session:
        """Become a player at once, with no sign-up and no body.

        With valid credentials you stay who you are, so a page can call this every time it
        loads.

        name: What other players see. The server makes one up if you give none.
        """
        call = Call("POST", "/v1/guests", body={"name": name})
        return self._model(models.Session, call)

    def get_leaderboard(
        self,
        pool: str,
        *,
        kind: Literal["account", "bot"] | str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> models.Leaderboard:
        """The best players, without provisional ones or those with no rated game in 90 days.

        pool: `bridge` or `hex` in English, or with a language: `bridge-es`, `hex-fr`.

        kind: People's table, or the bots'.

        cursor: The `next_cursor` of the page before.

        limit: The most items on a page.
        """
        call = Call(
            "GET",
            "/v1/leaderboards/{pool}",
            path={"pool": pool},
            query={"kind": kind, "cursor": cursor, "limit": limit},
        )
        return self._model(models.Leaderboard, call)

    def iter_leaderboard(
        self, pool: str, *, kind: Literal["account", "bot"] | str | None = None
    ) -> Iterator[models.Ranking]:
        """All that `get_leaderboard` lists, page after page."""
        cursor = None
        while True:
            page = self.get_leaderboard(pool=pool, kind=kind, cursor=cursor, limit=_PAGE)
            yield from page.players
            if not (cursor := page.next_cursor):
                return

    def list_lexicons(self) -> models.LexiconList:
        """Every word list on this server."""
        call = Call("GET", "/v1/lexicons")
        return self._model(models.LexiconList, call)

    def get_lexicon(self, lexicon_id: str) -> models.Lexicon:
        """A word list's language, letters, size, hash and credits.

        lexicon_id: The word list's `id`.
        """
        call = Call("GET", "/v1/lexicons/{lexicon_id}", path={"lexicon_id": lexicon_id})
        return self._model(models.Lexicon, call)

    def list_words(self, lexicon_id: str) -> str:
        """The whole list as plain text: a word a line, sorted, in upper case.

        lexicon_id: The word list's `id`.
        """
        call = Call("GET", "/v1/lexicons/{lexicon_id}/words", path={"lexicon_id": lexicon_id})
        return (self._send(call)).text

    def check_word(self, lexicon_id: str, word: str) -> models.WordLookup:
        """Whether a word is in the list, and what it means.

        lexicon_id: The word list's `id`.

        word: In any letter case, with or without accents.
        """
        call = Call(
            "GET",
            "/v1/lexicons/{lexicon_id}/words/{word}",
            path={"lexicon_id": lexicon_id, "word": word},
        )
        return self._model(models.WordLookup, call)

    def list_lobby(
        self,
        *,
        rules: str | None = None,
        rated: bool | None = None,
        language: str | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> models.GameList:
        """Games with an `open` seat that you may join, newest first. `you` marks your own.

        rules: Only games with this rule set.

        rated: Only rated games, or only others.

        language: Only games in this language. `pt` takes in `pt-BR`.

        cursor: The `next_cursor` of the page before.

        limit: The most games on a page.
        """
        call = Call(
            "GET",
            "/v1/lobby",
            query={
                "rules": rules,
                "rated": rated,
                "language": language,
                "cursor": cursor,
                "limit": limit,
            },
        )
        return self._model(models.GameList, call)

    def iter_lobby(
        self, *, rules: str | None = None, rated: bool | None = None, language: str | None = None
    ) -> Iterator[models.GameSummary]:
        """All that `list_lobby` lists, page after page."""
        cursor = None
        while True:
            page = self.list_lobby(
                rules=rules, rated=rated, language=language, cursor=cursor, limit=_PAGE
            )
            yield from page.games
            if not (cursor := page.next_cursor):
                return

    def find_match(
        self,
        *,
        idempotency_key: str | None = None,
        rules: str | None = None,
        lexicon: str | None = None,
        turn_seconds: int | None = None,
        time_bank: models.TimeBank | Mapping[str, Any] | None = None,
        word_check: Literal["immediate", "challenge"] | str | None = None,
        rated: bool = False,
        against: Literal["anyone", "people", "bots"] | str | None = None,
    ) -> models.Game:
        """Join the waiting game that suits you both and is nearest in rating, or else open one.

        While it is `waiting`, asking again returns the same game, and leaving it gives up.
        With turns under an hour you must stay `online`, or it is cancelled: follow the game,
        or your feed.

        idempotency_key: Any unique text. Sending it again returns what it first gave.

        rules: An id from `/rules`.

        lexicon: An id from `/lexicons`.

        turn_seconds: The length of a turn: at least 30, or with a `time_bank` 0 for no limit.
        The default is 0 with a bank, and otherwise 60 in Bridge and a day in Hex.

        time_bank: Each player's time for the whole game.

        word_check: Hex: `immediate`, the default, or `challenge`.

        rated: Whether the game changes ratings.

        against: Whom you will meet.
        """
        call = Call(
            "POST",
            "/v1/matchmaking",
            header={"Idempotency-Key": idempotency_key or uuid4().hex},
            body={
                "rules": rules,
                "lexicon": lexicon,
                "turn_seconds": turn_seconds,
                "time_bank": time_bank,
                "word_check": word_check,
                "rated": rated,
                "against": against,
            },
        )
        return self._model(models.Game, call)

    def get_me(self) -> models.Player:
        """The player whom these credentials belong to."""
        call = Call("GET", "/v1/me")
        return self._model(models.Player, call)

    def delete_me(self) -> None:
        """Delete this player for good. A named token cannot do this.

        Running games are resigned and waiting ones left. Your name, username, password,
        tokens, email address and friends are erased. Opponents keep their records, in which
        you are 'Deleted player'.
        """
        call = Call("DELETE", "/v1/me", repeatable=False)
        self._send(call)

    def update_me(
        self,
        *,
        name: str | None = None,
        username: str | None = None,
        password: str | None = None,
        email: str | None = None,
        reminders: bool | None = None,
        current_password: str | None = None,
        id_token: str | None = None,
    ) -> models.Player:
        """Change your name, password, email address or reminders. A named token can change the
        name.

        The reply is the same whether or not another account has the address.

        name: A new name for other players to see. The username stays.

        username: Only for an account from a sign-in provider, which can choose one once.

        password: A new password. Every other session ends, and named tokens carry on.

        email: An address for password resets and reminders. A link is mailed to it, and it
        counts once that is followed. The empty string removes your address.

        reminders: Whether to mail you when it is your turn in a slow game, once a day at
        most.

        current_password: Needed with `password` or `email`.

        id_token: In its place, for an account with no password: the provider's JWT, issued in
        the last ten minutes.
        """
        call = Call(
            "PATCH",
            "/v1/me",
            body={
                "name": name,
                "username": username,
                "password": password,
                "email": email,
                "reminders": reminders,
                "current_password": current_password,
                "id_token": id_token,
            },
            repeatable=False,
        )
        return self._model(models.Player, call)

    def list_blocks(
        self, *, cursor: str | None = None, limit: int | None = None
    ) -> models.BlockList:
        """The players whom you have blocked.

        cursor: The `next_cursor` of the page before.

        limit: The most items on a page.
        """
        call = Call("GET", "/v1/me/blocks", query={"cursor": cursor, "limit": limit})
        return self._model(models.BlockList, call)

    def iter_blocks(self) -> Iterator[models.Block]:
        """All that `list_blocks` lists, page after page."""
        cursor = None
        while True:
            page = self.list_blocks(cursor=cursor, limit=_PAGE)
            yield from page.blocks
            if not (cursor := page.next_cursor):
                return

    def block_player(self, player_id: str) -> None:
        """Stop meeting a player through offers, rematches, the lobby or matchmaking.

        They no longer see you `online`, and unanswered offers between you are cancelled.
        Running games go on, and tournaments ignore blocks.

        player_id: The player's `id`.
        """
        call = Call("PUT", "/v1/me/blocks/{player_id}", path={"player_id": player_id})
        self._send(call)

    def unblock_player(self, player_id: str) -> None:
        """Lift a block, if there is one.

        player_id: The player's `id`.
        """
        call = Call("DELETE", "/v1/me/blocks/{player_id}", path={"player_id": player_id})
        self._send(call)

    def get_my_data(self) -> models.StoredData:
        """All that is stored about you, streamed. A named token cannot ask for it.

        It leaves out reports about you, the staff's notes, hashes, and the seed and racks of
        any game that is not finished.
        """
        call = Call("GET", "/v1/me/data")
        return self._model(models.StoredData, call)

    def list_feed(
        self, *, after: int | None = None, wait: float | None = None, limit: int | None = None
    ) -> models.FeedPage:
        """Your feed: offers, your turns, and the starts and ends of your shared games and
        tournaments.

        With `wait` this is a long poll. Resuming from `last_event` misses and repeats
        nothing.

        after: Give the entries whose `seq` is above this. 0 gives all that are kept, which is
        seven days' worth. Left out, the feed starts from now.

        wait: If there is nothing yet, wait this many seconds for it.

        limit: The most items on a page.
        """
        call = Call("GET", "/v1/me/events", query={"after": after, "wait": wait, "limit": limit})
        return self._model(models.FeedPage, call)

    def export_games(self) -> Iterator[models.ExportedGame]:
        """All your finished games, newest first, streamed."""
        call = Call("GET", "/v1/me/export")
        yield from self._lines(models.ExportedGame, call)

    def list_following(
        self, *, cursor: str | None = None, limit: int | None = None
    ) -> models.ProfileList:
        """The players whom you follow, and whether each is `online`.

        cursor: The `next_cursor` of the page before.

        limit: The most items on a page.
        """
        call = Call("GET", "/v1/me/following", query={"cursor": cursor, "limit": limit})
        return self._model(models.ProfileList, call)

    def iter_following(self) -> Iterator[models.Profile]:
        """All that `list_following` lists, page after page."""
        cursor = None
        while True:
            page = self.list_following(cursor=cursor, limit=_PAGE)
            yield from page.players
            if not (cursor := page.next_cursor):
                return

    def follow_player(self, player_id: str) -> None:
        """Follow an account or a bot. They are not told. A block by either of you undoes it.

        player_id: The player's `id`.
        """
        call = Call("PUT", "/v1/me/following/{player_id}", path={"player_id": player_id})
        self._send(call)

    def unfollow_player(self, player_id: str) -> None:
        """Stop following a player, if you do.

        player_id: The player's `id`.
        """
        call = Call("DELETE", "/v1/me/following/{player_id}", path={"player_id": player_id})
        self._send(call)

    def get_stats(self) -> models.Stats:
        """Your results in every finished game, and your puzzle ratings. Only you can see them."""
        call = Call("GET", "/v1/me/stats")
        return self._model(models.Stats, call)

    def get_notice(self) -> models.Notice:
        """The line that the server's staff want everyone to see, if there is one."""
        call = Call("GET", "/v1/notice")
        return self._model(models.Notice, call)

    def request_password_reset(self, email: str) -> None:
        """Have a link that sets a new password mailed to an account's confirmed address.

        The reply is the same for any address. One address gets five mails a day at most, and
        asking again leaves earlier links working. A server that sends no mail answers 403.

        email: The account's confirmed address, in any letter case.
        """
        call = Call("POST", "/v1/password-resets", body={"email": email}, repeatable=False)
        self._send(call)

    def reset_password(self, token: str, password: str) -> None:
        """Set a new password. The link works once, for an hour, or for a day if an admin made
        it.

        Every session, named token and other link of the account ends, so sign in afterwards.

        token: What follows `token=` in the link.

        password: Any characters.
        """
        call = Call(
            "POST",
            "/v1/password-resets/confirm",
            body={"token": token, "password": password},
            repeatable=False,
        )
        self._send(call)

    def list_players(
        self,
        *,
        username: str | None = None,
        kind: Literal["guest", "account", "bot"] | str | None = None,
        online: bool | None = None,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> models.ProfileList:
        """Find players. Without a `username`, only bots and those who have a rating are listed.

        username: The whole username, in any letter case.

        kind: Only accounts, or only bots.

        online: Only those online, or only others.

        cursor: The `next_cursor` of the page before.

        limit: The most items on a page.
        """
        call = Call(
            "GET",
            "/v1/players",
            query={
                "username": username,
                "kind": kind,
                "online": online,
                "cursor": cursor,
                "limit": limit,
            },
        )
        return self._model(models.ProfileList, call)

    def iter_players(
        self,
        *,
        username: str | None = None,
        kind: Literal["guest", "account", "bot"] | str | None = None,
        online: bool | None = None,
    ) -> Iterator[models.Profile]:
        """All that `list_players` lists, page after page."""
        cursor = None
        while True:
            page = self.list_players(
                username=username, kind=kind, online=online, cursor=cursor, limit=_PAGE
            )
            yield from page.players
            if not (cursor := page.next_cursor):
                return

    def get_player(self, player_id: str) -> models.Profile:
        """An account's or a bot's profile.

        player_id: The player's `id`.
        """
        call = Call("GET", "/v1/players/{player_id}", path={"player_id": player_id})
        return self._model(models.Profile, call)

    def list_player_games(
        self, player_id: str, *, cursor: str | None = None, limit: int | None = None
    ) -> models.GameList:
        """Their finished rated games. Any player may read one, and its events, record and
        review.

        player_id: The player's `id`.

        cursor: The `next_cursor` of the page before.

        limit: The most games on a page.
        """
        call = Call(
            "GET",
            "/v1/players/{player_id}/games",
            path={"player_id": player_id},
            query={"cursor": cursor, "limit": limit},
        )
        return self._model(models.GameList, call)

    def iter_player_games(self, player_id: str) -> Iterator[models.GameSummary]:
        """All that `list_player_games` lists, page after page."""
        cursor = None
        while True:
            page = self.list_player_games(player_id=player_id, cursor=cursor, limit=_PAGE)
            yield from page.games
            if not (cursor := page.next_cursor):
                return

    def get_rating_history(
        self, player_id: str, pool: str, *, cursor: str | None = None, limit: int | None = None
    ) -> models.RatingHistory:
        """Their rating after each rated game, for a chart.

        player_id: The player's `id`.

        pool: `bridge` or `hex` in English, or with a language: `bridge-es`, `hex-fr`.

        cursor: The `next_cursor` of the page before.

        limit: The most items on a page.
        """
        call = Call(
            "GET",
            "/v1/players/{player_id}/ratings/{pool}",
            path={"player_id": player_id, "pool": pool},
            query={"cursor": cursor, "limit": limit},
        )
        return self._model(models.RatingHistory, call)

    def iter_rating_history(self, player_id: str, pool: str) -> Iterator[models.RatingPoint]:
        """All that `get_rating_history` lists, page after page."""
        cursor = None
        while True:
            page = self.get_rating_history(
                player_id=player_id, pool=pool, cursor=cursor, limit=_PAGE
            )
            yield from page.history
            if not (cursor := page.next_cursor):
                return

    def next_puzzle(
        self, *, rules: str | None = None, lexicon: str | None = None, theme: str | None = None
    ) -> models.Puzzle:
        """Your open puzzle for these options, or else one that you have not seen, near your
        rating.

        rules: An id from `/rules`.

        lexicon: An id from `/lexicons`. Left out, it is the server's default.

        theme: One of the rule set's `puzzle_themes`.
        """
        call = Call(
            "POST", "/v1/puzzles/next", body={"rules": rules, "lexicon": lexicon, "theme": theme}
        )
        return self._model(models.Puzzle, call)

    def get_puzzle(self, puzzle_id: str) -> models.Puzzle:
        """A puzzle, with your progress. Nothing gives its top score away while it is `open`.

        puzzle_id: The puzzle's `id`.
        """
        call = Call("GET", "/v1/puzzles/{puzzle_id}", path={"puzzle_id": puzzle_id})
        return self._model(models.Puzzle, call)

    def attempt_puzzle(
        self, puzzle_id: str, tiles: Sequence[models.Placement | Mapping[str, Any]]
    ) -> models.AttemptResult:
        """Try a play. Any play with the top score solves the puzzle.

        A legal play uses a try. An illegal one, or the same play again, uses none. Once the
        puzzle is not `open`, a play is only judged. Only a first try with no hint gains
        rating.

        puzzle_id: The puzzle's `id`.

        tiles: The tiles to lay, in any order.
        """
        call = Call(
            "POST",
            "/v1/puzzles/{puzzle_id}/attempts",
            path={"puzzle_id": puzzle_id},
            body={"tiles": tiles},
        )
        return self._model(models.AttemptResult, call)

    def give_up_puzzle(self, puzzle_id: str) -> models.Puzzle:
        """Fail an open puzzle, and see its best plays.

        puzzle_id: The puzzle's `id`.
        """
        call = Call("POST", "/v1/puzzles/{puzzle_id}/give-up", path={"puzzle_id": puzzle_id})
        return self._model(models.Puzzle, call)

    def get_puzzle_hint(self, puzzle_id: str) -> models.Puzzle:
        """Show the cells of a best play. It uses no try, but a rated puzzle then counts as lost.

        puzzle_id: The puzzle's `id`.
        """
        call = Call("POST", "/v1/puzzles/{puzzle_id}/hint", path={"puzzle_id": puzzle_id})
        return self._model(models.Puzzle, call)

    def preview_attempt(
        self, puzzle_id: str, tiles: Sequence[models.Placement | Mapping[str, Any]]
    ) -> models.Verdict:
        """Judge and score a play without using a try. It does not say whether that is the best.

        puzzle_id: The puzzle's `id`.

        tiles: The tiles to lay, in any order.
        """
        call = Call(
            "POST",
            "/v1/puzzles/{puzzle_id}/preview",
            path={"puzzle_id": puzzle_id},
            body={"tiles": tiles},
        )
        return self._model(models.Verdict, call)

    def create_report(
        self,
        player_id: str,
        reason: Literal["name", "stalling", "cheating", "other"] | str,
        *,
        idempotency_key: str | None = None,
        game_id: str | None = None,
        text: str | None = None,
    ) -> models.Report:
        """Tell the server's staff about a player, who never learns who it was.

        idempotency_key: Any unique text. Sending it again returns what it first gave.

        player_id: The player whom it is about.

        game_id: The game in which it happened: one of theirs that you can read.

        reason: What kind of thing it was.

        text: What the staff should know.
        """
        call = Call(
            "POST",
            "/v1/reports",
            header={"Idempotency-Key": idempotency_key or uuid4().hex},
            body={"player_id": player_id, "game_id": game_id, "reason": reason, "text": text},
        )
        return self._model(models.Report, call)

    def list_rules(self, *, lexicon: str | None = None) -> models.RulesList:
        """Every rule set, in full.

        lexicon: The word list whose tiles to give. The server's default, if left out.
        """
        call = Call("GET", "/v1/rules", query={"lexicon": lexicon})
        return self._model(models.RulesList, call)

    def get_rules(self, rules_id: str, *, lexicon: str | None = None) -> models.Rules:
        """A rule set: its board, tiles, levels and limits.

        To draw the board, put `outline` at each cell's `x` and `y`. To move a cursor, follow
        `next` and `previous`. Neither game needs any geometry of yours.

        rules_id: The rule set's `id`.

        lexicon: The word list whose tiles to give. The server's default, if left out.
        """
        call = Call(
            "GET", "/v1/rules/{rules_id}", path={"rules_id": rules_id}, query={"lexicon": lexicon}
        )
        return self._model(models.Rules, call)

    def get_server(self) -> models.Server:
        """Which of the optional features are on, so that a client can offer only those."""
        call = Call("GET", "/v1/server")
        return self._model(models.Server, call)

    def sign_in(
        self,
        username: str | None = None,
        password: str | None = None,
        *,
        id_token: str | None = None,
    ) -> models.Session:
        """Start a session for an account, by its password or a provider's `id_token`.

        If a guest calls this, their games move to the account, except any against that
        account.

        username: In any letter case.

        password: The account's password.

        id_token: In place of both: the provider's JWT. Its first use makes an account with no
        password.
        """
        call = Call(
            "POST",
            "/v1/sessions",
            body={"username": username, "password": password, "id_token": id_token},
        )
        return self._model(models.Session, call)

    def sign_out(self) -> None:
        """End the session or token that makes this request. A guest cannot get back in."""
        call = Call("DELETE", "/v1/sessions/current", repeatable=False)
        self._send(call)

    def list_tokens(self) -> models.TokenList:
        """Your named tokens, without their secrets."""
        call = Call("GET", "/v1/tokens")
        return self._model(models.TokenList, call)

    def create_token(self, name: str) -> models.IssuedToken:
        """Make a token for a bot. It plays as you and lasts until it is revoked.

        It cannot change your password, delete you or make more tokens.

        name: A label, to tell your tokens apart.
        """
        call = Call("POST", "/v1/tokens", body={"name": name}, repeatable=False)
        return self._model(models.IssuedToken, call)

    def revoke_token(self, token_id: str) -> None:
        """Revoke a named token, at once and on every server.

        token_id: The token's `id`.
        """
        call = Call(
            "DELETE", "/v1/tokens/{token_id}", path={"token_id": token_id}, repeatable=False
        )
        self._send(call)

    def create_tournament(
        self,
        name: str,
        format: Literal["swiss", "round_robin"] | str,
        *,
        idempotency_key: str | None = None,
        rounds: int | None = None,
        games_per_pairing: int | None = None,
        entry: Literal["invite", "open"] | str | None = None,
        against: Literal["anyone", "people", "bots"] | str | None = None,
        break_seconds: int | None = None,
        starts_at: dt.datetime | None = None,
        game: models.GameSettings | Mapping[str, Any] | None = None,
    ) -> models.Tournament:
        """Organise a tournament. Any account may. To play in it as well, join it.

        If it has not started seven days after it was made, or was to start, it is cancelled.

        idempotency_key: Any unique text. Sending it again returns what it first gave.

        name: What its players see.

        format: `swiss` takes 256 players, and pairs like scores. `round_robin` takes 32, who
        all meet.

        rounds: Swiss only. The default is log2 of the players, rounded up. It never has more
        than a round robin would.

        games_per_pairing: They are played one after another, each with a fresh deal, and
        starts alternate.

        entry: `invite` needs the code. `open` lists it for everyone.

        against: Who may enter.

        break_seconds: From the end of a round's last game to the next round.

        starts_at: When it starts by itself, within a year. The organiser can always start it
        sooner.

        game: How its games are set up.
        """
        call = Call(
            "POST",
            "/v1/tournaments",
            header={"Idempotency-Key": idempotency_key or uuid4().hex},
            body={
                "name": name,
                "format": format,
                "rounds": rounds,
                "games_per_pairing": games_per_pairing,
                "entry": entry,
                "against": against,
                "break_seconds": break_seconds,
                "starts_at": starts_at,
                "game": game,
            },
        )
        return self._model(models.Tournament, call)

    def list_tournaments(
        self,
        *,
        status: Literal["waiting", "active", "finished", "cancelled"] | str | None = None,
        mine: bool = False,
        cursor: str | None = None,
        limit: int | None = None,
    ) -> models.TournamentList:
        """The `open` tournaments, or your own, newest first.

        status: Only those with this status.

        mine: Those that you play in or organise.

        cursor: The `next_cursor` of the page before.

        limit: The most items on a page.
        """
        call = Call(
            "GET",
            "/v1/tournaments",
            query={"status": status, "mine": mine, "cursor": cursor, "limit": limit},
        )
        return self._model(models.TournamentList, call)

    def iter_tournaments(
        self,
        *,
        status: Literal["waiting", "active", "finished", "cancelled"] | str | None = None,
        mine: bool = False,
    ) -> Iterator[models.TournamentSummary]:
        """All that `list_tournaments` lists, page after page."""
        cursor = None
        while True:
            page = self.list_tournaments(status=status, mine=mine, cursor=cursor, limit=_PAGE)
            yield from page.tournaments
            if not (cursor := page.next_cursor):
                return

    def find_tournament(self, code: str) -> models.TournamentLink:
        """The id and invite of a tournament that has not started, from its short code.

        code: Its `code`, in any letter case.
        """
        call = Call("GET", "/v1/tournaments/by-code", query={"code": code})
        return self._model(models.TournamentLink, call)

    def get_tournament(
        self, tournament_id: str, *, key: str | None = None, invite: str | None = None
    ) -> models.Tournament:
        """A tournament, with its standings as they are now.

        tournament_id: The tournament's `id`.

        key: The tournament's `watch_key`, in place of credentials.

        invite: Its `invite`, which does as well.
        """
        call = Call(
            "GET",
            "/v1/tournaments/{tournament_id}",
            path={"tournament_id": tournament_id},
            query={"key": key, "invite": invite},
        )
        return self._model(models.Tournament, call)

    def cancel_tournament(self, tournament_id: str) -> models.Tournament:
        """For the organiser: call it off. Running games are cancelled too, unless they are
        rated.

        tournament_id: The tournament's `id`.
        """
        call = Call(
            "POST", "/v1/tournaments/{tournament_id}/cancel", path={"tournament_id": tournament_id}
        )
        return self._model(models.Tournament, call)

    def join_tournament(
        self, tournament_id: str, *, invite: str | None = None
    ) -> models.Tournament:
        """Enter, until it starts. Your games then arrive in your feed and inbox, like any other.

        tournament_id: The tournament's `id`.

        invite: The tournament's `invite` code. An `open` one needs none.
        """
        call = Call(
            "POST",
            "/v1/tournaments/{tournament_id}/join",
            path={"tournament_id": tournament_id},
            body={"invite": invite},
        )
        return self._model(models.Tournament, call)

    def leave_tournament(self, tournament_id: str) -> None:
        """Withdraw, at any time. It resigns a running game, and forfeits the rest of that
        pairing.

        tournament_id: The tournament's `id`.
        """
        call = Call(
            "POST", "/v1/tournaments/{tournament_id}/leave", path={"tournament_id": tournament_id}
        )
        self._send(call)

    def list_pairings(
        self,
        tournament_id: str,
        *,
        round: int | None = None,
        cursor: str | None = None,
        limit: int | None = None,
        key: str | None = None,
        invite: str | None = None,
    ) -> models.PairingList:
        """Who has met whom, with their games and the scores so far.

        tournament_id: The tournament's `id`.

        round: Only this round's.

        cursor: The `next_cursor` of the page before.

        limit: The most pairings on a page.

        key: The tournament's `watch_key`, in place of credentials.

        invite: Its `invite`, which does as well.
        """
        call = Call(
            "GET",
            "/v1/tournaments/{tournament_id}/pairings",
            path={"tournament_id": tournament_id},
            query={"round": round, "cursor": cursor, "limit": limit, "key": key, "invite": invite},
        )
        return self._model(models.PairingList, call)

    def iter_pairings(
        self,
        tournament_id: str,
        *,
        round: int | None = None,
        key: str | None = None,
        invite: str | None = None,
    ) -> Iterator[models.Pairing]:
        """All that `list_pairings` lists, page after page."""
        cursor = None
        while True:
            page = self.list_pairings(
                tournament_id=tournament_id,
                round=round,
                key=key,
                invite=invite,
                cursor=cursor,
                limit=_PAGE,
            )
            yield from page.pairings
            if not (cursor := page.next_cursor):
                return

    def remove_entrant(self, tournament_id: str, player_id: str) -> None:
        """For the organiser: withdraw a player. A game that this ends is not rated.

        tournament_id: The tournament's `id`.

        player_id: The player's `id`.
        """
        call = Call(
            "DELETE",
            "/v1/tournaments/{tournament_id}/players/{player_id}",
            path={"tournament_id": tournament_id, "player_id": player_id},
        )
        self._send(call)

    def export_tournament_games(
        self, tournament_id: str, *, key: str | None = None, invite: str | None = None
    ) -> Iterator[models.ExportedGame]:
        """Every finished game of the tournament, as `/me/export` gives it.

        tournament_id: The tournament's `id`.

        key: The tournament's `watch_key`, in place of credentials.

        invite: Its `invite`, which does as well.
        """
        call = Call(
            "GET",
            "/v1/tournaments/{tournament_id}/records",
            path={"tournament_id": tournament_id},
            query={"key": key, "invite": invite},
        )
        yield from self._lines(models.ExportedGame, call)

    def export_standings(
        self, tournament_id: str, *, key: str | None = None, invite: str | None = None
    ) -> str:
        """The standings, for a spreadsheet.

        A name that one would read as a formula or a number has an apostrophe put before it.

        tournament_id: The tournament's `id`.

        key: The tournament's `watch_key`, in place of credentials.

        invite: Its `invite`, which does as well.
        """
        call = Call(
            "GET",
            "/v1/tournaments/{tournament_id}/standings.csv",
            path={"tournament_id": tournament_id},
            query={"key": key, "invite": invite},
        )
        return (self._send(call)).text

    def start_tournament(self, tournament_id: str) -> models.Tournament:
        """For the organiser: pair the first round now. With fewer than two entrants it is
        cancelled.

        tournament_id: The tournament's `id`.
        """
        call = Call(
            "POST", "/v1/tournaments/{tournament_id}/start", path={"tournament_id": tournament_id}
        )
        return self._model(models.Tournament, call)
