"""Cookies, origins, host names, sizes and rates."""

import hashlib
from contextlib import closing

import pytest
from fastapi import HTTPException
from sqlalchemy import select

from osmosis.server import limits
from osmosis.server.limits import Limiter, Rate
from osmosis.store.database import Database
from osmosis.store.schema import metadata
from tests.server.player import answer, refusal


def cookie_of(response):
    return set(response.headers["set-cookie"].split("; "))


def test_the_cookie_is_guarded_long_lived_and_renewed(visitor):
    cookie = cookie_of(visitor.post("/api/table"))
    assert cookie > {"HttpOnly", "SameSite=lax", "Path=/", f"Max-Age={400 * 86400}"}
    assert "Secure" not in cookie
    assert cookie_of(visitor.post("/api/table")) == cookie
    https = visitor.post("/api/table", headers={"X-Forwarded-Proto": "https"})
    assert cookie_of(https) == cookie | {"Secure"}


def test_a_cookie_too_easy_to_guess_is_replaced(visitor):
    response = visitor.post("/api/table", headers={"Cookie": "osmosis_player=me"})
    assert len(response.cookies["osmosis_player"]) == 43


def test_only_the_hash_of_a_cookie_is_stored_and_nothing_is_logged(server, player):
    player.win()
    player.tell("feedback", message="Hello")
    token = player.cookies["osmosis_player"]
    with closing(Database(server.database)) as database, database.connected() as connection:
        stored = str([connection.execute(select(t)).all() for t in metadata.tables.values()])
    assert hashlib.sha256(token.encode()).hexdigest() in stored
    assert token not in stored + server.log
    assert player.headers["X-Forwarded-For"] not in stored + server.log


@pytest.mark.parametrize("path", ["/", "/api/rules", "/nowhere"])
def test_every_answer_has_a_strict_policy(visitor, path):
    headers = visitor.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


def test_no_cache_keeps_a_players_data(visitor):
    assert visitor.get("/api/stats").headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_a_write_from_another_origin_is_refused(visitor, headers):
    game = visitor.deal()
    refusal(visitor.post("/api/games", headers=headers), 403)
    refusal(visitor.delete("/api/games", headers=headers), 403)
    assert visitor.get("/api/rules", headers=headers).is_success  # links to us still work
    assert answer(visitor.post("/api/table", headers={"Origin": str(visitor.base_url)})) == game


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8052", 200),
        ("[::1]:8052", 200),
        ("rebound.invalid", 400),
        ("127.0.0.1.rebound.invalid", 400),
        ("[", 400),
    ],
)
def test_on_loopback_only_its_own_names_are_answered_but_health_is_open(visitor, host, status):
    assert visitor.get("/api/rules", headers={"Host": host}).status_code == status
    assert answer(visitor.get("/api/health", headers={"Host": host})) == {"status": "ok"}


def test_a_body_past_the_limit_is_refused_with_or_without_a_stated_length(visitor):
    body = b" " * (limits.BODY_BYTES + 1)
    for content in (body, iter([body])):
        assert "256 KB" in refusal(visitor.post("/api/games", content=content), 413)
    assert "not an Osmosis export" in refusal(visitor.offer(body), 422)


def test_past_a_rate_comes_a_429_that_holds_up_nothing_else(visitor):
    for _ in range(limits.FEEDBACK.burst):
        visitor.tell("feedback", message="Hello")
    response = visitor.post("/api/feedback", json={"message": "Hello"})
    assert "Too many requests" in refusal(response, 429)
    assert int(response.headers["retry-after"]) > 0
    visitor.play(visitor.deal(), "draw")
    visitor.headers["X-Forwarded-For"] = "127.2.0.1"
    visitor.tell("feedback", message="Hello")


def allowed(limiter, address, now):
    """How many of ten requests pass, at three at once and one every ten seconds."""
    for passed in range(10):
        try:
            limiter.spend(Rate("tries", 3, 6), address, now)
        except HTTPException:
            return passed
    return 10


def test_a_bucket_refills_up_to_its_burst():
    limiter = Limiter()
    assert [allowed(limiter, "127.0.0.2", now) for now in (0, 9, 10, 30, 9999)] == [3, 0, 1, 2, 3]


def test_one_ipv6_network_is_one_address():
    limiter = Limiter()
    addresses = ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "127.0.0.2", "::ffff:127.0.0.2")
    assert [allowed(limiter, address, 0) for address in addresses] == [3, 0, 3, 3, 0]


def test_the_limiter_forgets_the_oldest_address_when_it_is_full():
    limiter = Limiter(addresses=2)
    assert [allowed(limiter, address, 0) for address in "abacba"] == [3, 3, 0, 3, 0, 3]
