from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from fastapi.responses import RedirectResponse

from wordnet_api.hosting.mail.links import Link
from wordnet_api.hosting.mail.schemas import LinkToken, NewPassword, ResetRequest
from wordnet_api.hosting.mail.service import Links
from wordnet_api.hosting.mail.tables import Topic
from wordnet_api.platform.core.problems import Busy, EmailTaken, Forbidden, NotFound, RateLimited
from wordnet_api.platform.http.dependencies import AddressDep, SettingsDep, provide
from wordnet_api.platform.http.openapi import raises

router = APIRouter(prefix="/v1", tags=["email"])

LinksDep = Annotated[Links, Depends(provide(Links))]
Token = Annotated[str, Query(max_length=256, description="The secret from a reminder.")]


@router.post(
    "/email/confirm", status_code=204, openapi_extra=raises(NotFound, EmailTaken, RateLimited, Busy)
)
async def confirm_email(links: LinksDep, client: AddressDep, body: LinkToken) -> None:
    """Make the address that a link was sent to the account's own. The link works once, for a day.

    The address that the account had before is told, and every other link stops working.
    """
    await links.confirm_email(body.token, client)


@router.post(
    "/password-resets",
    status_code=202,
    response_class=Response,
    openapi_extra=raises(Forbidden, RateLimited, Busy),
)
async def request_password_reset(links: LinksDep, client: AddressDep, body: ResetRequest) -> None:
    """Have a link that sets a new password mailed to an account's confirmed address.

    The reply is the same for any address. One address gets five mails a day at most, and asking
    again leaves earlier links working. A server that sends no mail answers 403.
    """
    await links.ask_for_reset(body.email, client)


@router.post(
    "/password-resets/confirm", status_code=204, openapi_extra=raises(NotFound, RateLimited, Busy)
)
async def reset_password(links: LinksDep, client: AddressDep, body: NewPassword) -> None:
    """Set a new password. The link works once, for an hour, or for a day if an admin made it.

    Every session, named token and other link of the account ends, so sign in afterwards.
    """
    await links.reset_password(body.token, body.password, client)


@router.post("/email/unsubscribe", status_code=204, openapi_extra=raises(NotFound, Busy))
async def unsubscribe(links: LinksDep, token: Token) -> None:
    """Stop reminders. This is the one-click address of RFC 8058, so any body is ignored."""
    await links.unsubscribe(token)


@router.get("/email/unsubscribe", include_in_schema=False)
async def show_unsubscribing(settings: SettingsDep, token: Token) -> RedirectResponse:
    """For a mail reader that opens the address. So does a scanner, so this changes nothing."""
    return RedirectResponse(Link(Topic.REMINDER, token).url(settings), 303)
