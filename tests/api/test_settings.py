"""Settings as hosts and operators really give them."""

import asyncio

import pytest
from pydantic import ValidationError

from wordnet_api.platform.core import limiter
from wordnet_api.platform.core.problems import RateLimited
from wordnet_api.platform.core.settings import Settings


def settings(**values):
    return Settings(_env_file=None, **values)


@pytest.mark.parametrize(
    ("ours", "hosts", "port"),
    [
        ("tcp://10.0.0.7:80", "", 8000),
        ("tcp://10.0.0.7:80", "5000", 5000),
        ("", "5000", 5000),
        ("9000", "5000", 9000),
        ("", "/dev/ttyUSB0", 8000),
    ],
)
def test_the_port_is_ours_or_else_the_hosts(monkeypatch, ours, hosts, port):
    monkeypatch.setenv("WORDNET_PORT", ours)
    monkeypatch.setenv("PORT", hosts)
    assert (settings().port, settings(port=1).port) == (port, 1)


@pytest.mark.parametrize("place", ["environment", ".env"])
@pytest.mark.parametrize("name", ["DATABASE_URL", "WORDNET_DATABASE_URI", "WORDNET_DB"])
def test_a_database_url_under_the_wrong_name_is_refused(monkeypatch, tmp_path, place, name):
    monkeypatch.chdir(tmp_path)
    url = "postgresql://user:hunter2@127.0.0.1/db"
    if place == ".env":
        (tmp_path / ".env").write_text(f"{name}={url}\n", "utf-8-sig")
    else:
        monkeypatch.setenv(name, url)
    with pytest.raises(ValidationError, match=f"{name} is .*WORDNET_DATABASE_URL") as refusal:
        Settings()
    assert "hunter2" not in str(refusal.value)


def test_another_programs_database_is_ignored_once_ours_is_named(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgresql://127.0.0.1/db")
    monkeypatch.setenv("WORDNET_DATABASE_URL", "")
    with pytest.raises(ValidationError):
        settings()
    monkeypatch.setenv("WORDNET_DATABASE_URL", "sqlite:///ours.db")
    assert settings().database_url == "sqlite:///ours.db"


def test_a_misspelt_setting_is_refused_but_kubernetes_variables_are_not(monkeypatch):
    for service in ("WORDNET", "WORDNET_DB"):
        for name, value in {
            "SERVICE_HOST": "10.0.0.7",
            "SERVICE_PORT_HTTP": "80",
            "PORT": "tcp://10.0.0.7:80",
            "PORT_80_TCP": "tcp://10.0.0.7:80",
            "PORT_80_TCP_ADDR": "10.0.0.7",
        }.items():
            monkeypatch.setenv(f"{service}_{name}", value)
    assert settings().workers == 1
    monkeypatch.setenv("WORDNET_WORKER", "2")
    with pytest.raises(ValidationError, match="Did you mean WORDNET_WORKERS"):
        settings()


def test_a_sqlite_url_with_options_is_refused_and_its_file_named(tmp_path):
    url = f"sqlite:///{tmp_path}/a.db?timeout=30"
    with pytest.raises(ValidationError, match="takes no options"):
        settings(database_url=url)
    (tmp_path / "a.db?timeout=30").touch()
    with pytest.raises(ValidationError, match=r"timeout=30': rename it to '.*a\.db'"):
        settings(database_url=url)
    with pytest.raises(ValidationError):
        settings(database_url="sqlite:///:memory:?cache=shared")


def test_an_option_that_libpq_lacks_is_named():
    with pytest.raises(ValidationError, match="options=-c%20work_mem%3DVALUE"):
        settings(database_url="postgres://u@h/d?work_mem=5MB")


@pytest.mark.parametrize("address", ["127.0.0.1", ":secret@127.0.0.1", "[::1]"])
def test_a_redis_url_needs_no_port(address):
    chosen = settings(redis_url=f"redis://{address}/2")
    assert chosen.redis_url == f"redis://{address}:6379/2"
    limiter.Limiter(chosen)


@pytest.mark.parametrize(
    "password", ["hunter/two", "/hunter", "12/hunter", "hunter/a?b=c", "a[/hunter"]
)
@pytest.mark.parametrize(
    ("name", "scheme"), [("database_url", "postgresql"), ("redis_url", "redis")]
)
def test_a_password_that_needs_escaping_is_refused_and_not_shown(password, name, scheme):
    with pytest.raises(ValidationError, match="%2F") as refusal:
        settings(**{name: f"{scheme}://user:{password}@127.0.0.1:1/0"})
    assert "hunter" not in str(refusal.value)
    settings(**{name: f"{scheme}://user:hunter%2Ftwo@127.0.0.1:1/0"})


@pytest.mark.parametrize(
    ("given", "sent"),
    [
        ("https://A.example:443/", "https://a.example"),
        ("http://a.example:80", "http://a.example"),
        ("http://a.example:443", "http://a.example:443"),
        ("https://[::1]:443", "https://[::1]"),
        ("https://bücher.example:8443", "https://xn--bcher-kva.example:8443"),
        ("capacitor://localhost", "capacitor://localhost"),
    ],
)
def test_an_origin_is_kept_as_browsers_send_it(given, sent):
    assert settings(cors_origins=given).cors_origins == (sent,)


async def test_every_part_of_a_rate_applies():
    rates = limiter.Limiter(settings(guest_rate="3/day;2/second;3 per day"))

    async def burst(size):
        calls = (rates.count("new players", "client") for _ in range(size))
        results = await asyncio.gather(*calls, return_exceptions=True)
        return [isinstance(result, RateLimited) and result.detail.split()[-1] for result in results]

    assert await burst(5) == [False, False, "second.", "second.", "second."]
    await asyncio.sleep(1.05)
    assert await burst(2) == [False, "day."]
    with pytest.raises(ValidationError):
        settings(guest_rate="2/second;0/day")
