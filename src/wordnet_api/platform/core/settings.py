"""Every setting, read from `WORDNET_*` environment variables or a `.env` file."""

import ipaddress
import os
import re
from typing import Annotated, Any, Literal, Self

import limits
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, model_validator
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from wordnet_api.platform.core import outside, urls
from wordnet_api.platform.core.variables import EveryVariable, check_variables, is_kubernetes_link
from wordnet_engine import DEFAULT_LEXICON


def _split(value: object) -> object:
    if not isinstance(value, str):
        return value
    return [] if value.lower() == "none" else value.replace(",", " ").split()


def _origin(origin: str) -> str:
    return origin if origin == "*" else urls.as_browsers_send(origin)


def _root_path(path: str) -> str:
    if not re.fullmatch(r"(/[\w.~-]+)*/?", path, re.ASCII):
        raise ValueError("expected a path such as /games")
    return path.rstrip("/")


def _hosts_port() -> int:
    """Hosting services say in PORT where they will send requests."""
    port = os.environ.get("PORT", "")
    return int(port) if port.isdecimal() and int(port) <= 65535 else 8000


def _port(value: object) -> object:
    """For a service named wordnet, Kubernetes sets WORDNET_PORT to tcp://ADDRESS:PORT."""
    return _hosts_port() if is_kubernetes_link(value) else value


def _network(address: str) -> str:
    return str(ipaddress.ip_network(address, strict=False))


def _rate(rate: str) -> str:
    if any(part.amount < 1 for part in limits.parse_many(rate)):
        raise ValueError("a rate must allow at least one request")
    return rate


Rate = Annotated[str, AfterValidator(_rate)]
Count = Annotated[int, Field(ge=1)]
Days = Annotated[float, Field(gt=0, le=3650)]
Origins = Annotated[
    tuple[Annotated[str, AfterValidator(_origin)], ...], NoDecode, BeforeValidator(_split)
]
Networks = Annotated[
    tuple[Annotated[str, AfterValidator(_network)], ...], NoDecode, BeforeValidator(_split)
]


_NEEDS = {
    "oidc_issuer": "oidc_audience",
    "oidc_audience": "oidc_issuer",
    "oidc_jwks_url": "oidc_issuer",
    "oidc_other_clients": "oidc_issuer",
    "webhook_url": "webhook_secret",
    "webhook_secret": "webhook_url",
}


class Settings(BaseSettings):
    """docs/configuration.md explains each of these, and a test keeps the two in step."""

    model_config = SettingsConfigDict(
        env_prefix="WORDNET_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
    )

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535), BeforeValidator(_port)] = Field(
        default_factory=_hosts_port
    )
    workers: Count = 1

    database_url: Annotated[str, AfterValidator(urls.database_url)] = "sqlite:///wordnet.db"
    database_connections: Count = 10
    database_queue: Count = 1000
    database_wait_seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 30

    default_lexicon: str = DEFAULT_LEXICON
    analysis: bool = True
    puzzle_stock: Annotated[int, Field(ge=0, le=10_000)] = 50

    oidc_issuer: Annotated[str, AfterValidator(outside.trusted_url)] | None = None
    oidc_audience: str | None = None
    oidc_other_clients: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split)] = ()
    oidc_jwks_url: Annotated[str, AfterValidator(outside.trusted_url)] | None = None
    webhook_url: Annotated[SecretStr, AfterValidator(outside.secret_url)] | None = None
    webhook_secret: Annotated[SecretStr, AfterValidator(outside.webhook_secret)] | None = None

    smtp_url: Annotated[SecretStr, AfterValidator(outside.smtp_url)] | None = None
    mail_from: Annotated[str, AfterValidator(outside.mail_sender)] | None = None
    public_url: Annotated[str, AfterValidator(outside.public_url)] | None = None

    outage_seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 10
    sweep_seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 5
    invitation_days: Days = 7
    idle_guest_days: Days = 30
    keep_games_days: Days | None = None

    cors_origins: Origins = ()
    trusted_proxies: Networks = ("127.0.0.0/8", "::1")
    root_path: Annotated[str, AfterValidator(_root_path)] = ""

    rate_limits: bool = True
    redis_url: Annotated[str, AfterValidator(urls.redis_url)] | None = None
    guest_rate: Rate = "120/minute"
    sign_in_rate: Rate = "60/minute"
    wrong_password_rate: Rate = "10/hour"
    new_game_rate: Rate = "300/minute"
    search_rate: Rate = "1200/minute"
    report_rate: Rate = "20/hour"
    mail_rate: Rate = "60/hour"
    max_running_games: Count = 200
    max_streams_per_player: Count = 100
    max_tokens: Count = 100

    max_body_bytes: Count = 65536
    max_header_bytes: Count = 65536
    max_request_seconds: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 20
    max_upload_bytes: Count = 20_000_000
    max_upload_seconds: Annotated[float, Field(gt=0, le=86400)] = 600
    max_streams: Count = 20000
    max_lag_seconds: Annotated[float, Field(gt=0)] = 0.2
    search_threads: Count = Field(default_factory=lambda: max(2, os.cpu_count() or 2))
    search_queue: Count = 256

    metrics_token: Annotated[SecretStr, AfterValidator(outside.bearer_token)] | None = None
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)
    ] = "info"
    log_format: Literal["auto", "json", "text"] = "auto"

    @property
    def sends_mail(self) -> bool:
        return bool(self.smtp_url and self.mail_from and self.public_url)

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        every_variable = EveryVariable(settings_cls, getattr(dotenv_settings, "env_file", None))
        return init_settings, env_settings, dotenv_settings, every_variable

    @model_validator(mode="before")
    @classmethod
    def _check_variables(cls, given: dict[str, Any]) -> dict[str, Any]:
        check_variables(given, cls.model_fields)
        return given

    @model_validator(mode="after")
    def _check_pairs(self) -> Self:
        for name, needed in _NEEDS.items():
            if getattr(self, name) and not getattr(self, needed):
                raise ValueError(f"WORDNET_{name.upper()} needs WORDNET_{needed.upper()} as well")
        return self
