import sys
from typing import Annotated

import typer

from wordnet_api.cli.common import fail, with_services


def reset_password(
    username: Annotated[str, typer.Argument(help="The account's username.")],
) -> None:
    """Set an account's password, and end its sessions and tokens. Prompts, or reads a line."""
    from wordnet_api.people.players.schemas import LONGEST_PASSWORD, SHORTEST_PASSWORD

    if sys.stdin.isatty():
        password = typer.prompt("New password", hide_input=True, confirmation_prompt=True)
    else:
        password = sys.stdin.readline().rstrip("\r\n")
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        fail(f"A password has {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")
    with_services(lambda services: services.recovery.set_password(username, password))
    typer.echo(f"Changed the password of {username} and ended its sessions and named tokens.")
