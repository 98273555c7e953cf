"""The tables. Every change here needs a migration. Times are milliseconds since 1970, UTC."""

import datetime
import time

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)

DAY = 24 * 60 * 60 * 1000

_EPOCH = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC)
_TICK = datetime.timedelta(milliseconds=1)


def now() -> int:
    return time.time_ns() // 1_000_000


def as_time(stamp: int) -> datetime.datetime:
    return _EPOCH + stamp * _TICK


def as_stamp(moment: datetime.datetime) -> int:
    return (moment - _EPOCH) // _TICK


# SQLite uses a partial index only for a query that spells its condition the same way.
UNCOUNTED = text("NOT counted")
UNJUDGED = text("outcome = 'lost' AND verdict IS NULL")

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),  # the hash of the cookie
    Column("visited_at", BigInteger, nullable=False),
)

games = Table(
    "games",
    metadata,
    # An id is unique only to its player, so that an imported game can keep its own.
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("seat", Text),  # where the player finds it again; see `saved.seat`
    Column("rules", Text, nullable=False),
    Column("deal", Text),  # too long for a BIGINT
    Column("deck", Text),  # only where there is no deal number
    Column("kind", Text, nullable=False),
    Column("date", Date),
    Column("level", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("played", Integer, nullable=False),
    Column("home", Integer, nullable=False),
    Column("seconds", Integer, nullable=False),
    Column("undos", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("helped", Boolean, nullable=False),
    Column("counted", Boolean, nullable=False),
    Column("touched_at", BigInteger, nullable=False),
    Column("seen", Text, nullable=False),
    Column("position", Text),  # follows from the moves; a migration may set it to NULL
    Column("line", Text, nullable=False),
    Index("games_by_seat", "player", "seat", unique=True),
    Index("games_to_clear", "counted", sqlite_where=UNCOUNTED, postgresql_where=UNCOUNTED),
)

results = Table(
    "results",  # one row for each counted game, from its first move
    metadata,
    Column("player", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("rules", Text, nullable=False),
    Column("date", Date),
    Column("started_at", BigInteger, nullable=False),
    Column("verdict", Text),  # whether the deal could be won
    # The rest is NULL until the game is decided, and never changes afterwards.
    Column("outcome", Text),
    Column("finished_at", BigInteger),
    Column("home", Integer),
    Column("played", Integer),
    Column("seconds", Integer),
    Column("helped", Boolean),
    Column("moves", Text),  # the proof: the game itself may be undone and played on
    ForeignKeyConstraint(["player", "game"], ["games.player", "games.id"], ondelete="CASCADE"),
    Index("results_by_time", "player", "started_at", "game"),
    Index(
        "results_for_statistics",  # holds all that they read
        *("player", "rules", "finished_at", "started_at"),
        *("outcome", "verdict", "helped", "seconds", "played", "date"),
    ),
    Index("results_to_judge", "finished_at", sqlite_where=UNJUDGED, postgresql_where=UNJUDGED),
)

feedback = Table(
    "feedback",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player", Text, nullable=False),  # no foreign key: it outlasts a player cleared away
    Column("sent_at", BigInteger, nullable=False),
    Column("message", Text, nullable=False),
    Column("contact", Text),
    Column("record", Text),
    Index("feedback_by_player", "player"),
)
