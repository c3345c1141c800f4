"""What a server runs for `POST /v1/admin/lexicons`. It is not for people."""

import base64
import faulthandler
import os
import sys
from typing import TYPE_CHECKING

from wordnet_api.cli.common import fail
from wordnet_api.cli.importing import import_list, tiles_in

if TYPE_CHECKING:
    from wordnet_api.hosting.admin.schemas.uploads import UploadedFile

_NICENESS = 10
_SPARE_SECONDS = 5


def add_upload(admin_id: str, seconds: float) -> None:
    """Import the request's body, which comes on standard input."""
    from wordnet_api.hosting.admin.schemas.uploads import Upload
    from wordnet_api.hosting.admin.staff import Actor
    from wordnet_api.people.players.player import Role

    # The server stops it in time, unless the server has been killed.
    faulthandler.dump_traceback_later(seconds + _SPARE_SECONDS, exit=True)
    if os.name == "posix":
        os.nice(_NICENESS)
    upload = Upload.model_validate_json(sys.stdin.buffer.read())
    import_list(
        Actor(admin_id, Role.ADMIN),
        upload.id,
        lambda: {file.name: _contents(file) for file in upload.files},
        credits=upload.credits or "",
        tiles=tiles_in(upload.tiles, "`tiles`") if upload.tiles else None,
        columns=upload.columns or (),
        accents=upload.accents and upload.accents.value,
        **upload.model_dump(
            include={"language", "encoding", "drop_names", "family", "show_all", "dry_run"}
        ),
    )


def _contents(file: "UploadedFile") -> bytes:
    if file.text is not None:
        return file.text.encode()
    try:
        return base64.b64decode("".join((file.base64 or "").split()), validate=True)
    except ValueError:
        fail(f"{file.name} is not valid base64.")
