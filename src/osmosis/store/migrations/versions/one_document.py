"""Each game becomes one document, and each device gets a token of its own."""

import json
from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa
from alembic import op

from osmosis.play.codec import decode
from osmosis.play.rows import row_of
from osmosis.play.times import as_datetime
from osmosis.store.games import columns_of

revision = "6"
down_revision = "5"

_AS_THEY_ARE = (
    *("id", "rules", "deal", "deck", "opening", "exercise", "kind", "level", "played", "seen"),
    *("home", "furthest_home", "final_home", "version", "seconds", "undos", "hints"),
    *("touched_at", "verdict"),
)


def upgrade() -> None:
    op.drop_table("invites")  # they last ten minutes
    op.create_table(
        "invites",
        sa.Column("id", sa.Text, primary_key=True),
        _player(),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.Column("guest", sa.Text),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        _player(),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
        sa.Column("sequence", sa.BigInteger, nullable=False),
        sa.Column("sharing", sa.Integer),
    )
    op.create_index("devices_by_player", "devices", ["player"])
    op.execute("INSERT INTO devices SELECT id, id, '', visited_at, 0, devices FROM players")
    op.execute("ALTER TABLE players RENAME COLUMN devices TO sequence")
    if op.get_bind().dialect.name != "sqlite":
        op.alter_column("players", "sequence", type_=sa.BigInteger)
    op.add_column("feedback", sa.Column("device", sa.Text))
    op.add_column("feedback", sa.Column("outbox_id", sa.Text))
    op.execute("UPDATE feedback SET device = player")
    op.create_index("feedback_by_device", "feedback", ["device", "outbox_id"], unique=True)

    documents = op.create_table(
        "documents",
        _player(primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("document", sa.Text, nullable=False),
        sa.Column("section", sa.Text, nullable=False),
        sa.Column("started", sa.BigInteger, nullable=False),
        *(sa.Column(name, sa.Text) for name in ("rules", "cards", "group", "summary")),
        sa.Column("sequence", sa.BigInteger, nullable=False),
        sa.Column("expires_at", sa.BigInteger),
    )
    _copy_games(documents)
    op.drop_table("games")
    op.create_index("documents_by_section", "documents", ["player", "section", "started", "id"])
    op.create_index("documents_by_cards", "documents", ["player", "cards", "section"])
    op.create_index("documents_by_group", "documents", ["group", "player"])
    op.create_index("documents_by_sequence", "documents", ["player", "sequence"])
    op.create_index("documents_by_expiry", "documents", ["expires_at"])
    last = "SELECT coalesce(max(sequence), 0) FROM documents WHERE player = players.id"
    op.execute(f"UPDATE players SET sequence = ({last})")


def _player(*, primary_key: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player", sa.Text, owner, primary_key=primary_key, nullable=False)


def _copy_games(documents: sa.Table) -> None:
    """The sequence starts from the times of saving, which is what devices have counted by."""
    connection, last, sequence = op.get_bind(), ("", 0, ""), 0
    games = sa.Table("games", sa.MetaData(), autoload_with=connection)
    order = games.c["player", "saved_at", "id"]
    first_page = sa.select(games).order_by(*order).limit(1000)
    while page := connection.execute(first_page.where(sa.tuple_(*order) > last)).all():
        rows = []
        for game in page:
            sequence = max(game.saved_at, sequence + 1 if game.player == last[0] else 1)
            last, row = (game.player, game.saved_at, game.id), row_of(decode(_json(game._mapping)))
            rows.append(columns_of(row, game.player, sequence, game.touched_at))
        connection.execute(sa.insert(documents), rows)


def _json(game: Mapping[Any, Any]) -> dict[str, object]:
    def time(name: str) -> str | None:
        return None if game[name] is None else as_datetime(game[name]).isoformat()

    ending = game["outcome"] and {
        "at": time("finished_at"),
        "moves": game["final_moves"],
        "seconds": game["final_seconds"],
        "helped": game["final_helped"],
    }
    return {name: game[name] for name in _AS_THEY_ARE} | {
        "moves": game["line"],
        "date": game["date"] and str(game["date"]),
        "steps": json.loads(game["steps"]),
        "stamps": json.loads(game["stamps"]),
        "furthest": game["furthest_moves"],
        "branch": game["is_branch"],
        "replaced": game["replaced"],
        "helped": game["helped"],
        "started_at": time("started_at"),
        "ending": ending,
    }
