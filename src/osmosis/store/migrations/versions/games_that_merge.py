"""Fold each result into its game, and add what a merge needs."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

_FROM_RESULTS = {
    "started_at": ("started_at", sa.BigInteger),
    "verdict": ("verdict", sa.Text),
    "outcome": ("outcome", sa.Text),
    "finished_at": ("finished_at", sa.BigInteger),
    "final_home": ("home", sa.Integer),
    "final_played": ("played", sa.Integer),
    "final_moves": ("moves", sa.Text),
    "final_seconds": ("seconds", sa.Integer),
    "final_helped": ("helped", sa.Boolean),
}


def upgrade() -> None:
    op.add_column(
        "players", sa.Column("deleted_at", sa.BigInteger, nullable=False, server_default="0")
    )
    op.drop_index("games_by_seat")
    op.drop_index("games_to_clear")
    for name, (_, kind) in _FROM_RESULTS.items():
        op.add_column("games", sa.Column(name, kind))
    for column in (
        sa.Column("is_branch", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("replaced", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("steps", sa.Text, nullable=False, server_default="[]"),
        sa.Column("stamps", sa.Text, nullable=False, server_default="{}"),
        sa.Column("furthest_home", sa.Integer, nullable=False, server_default="0"),
        sa.Column("furthest_moves", sa.Text, nullable=False, server_default=""),
        sa.Column("added_at", sa.BigInteger, nullable=False, server_default="1"),
    ):
        op.add_column("games", column)
    op.execute(
        f"""UPDATE games SET ({", ".join(_FROM_RESULTS)}) = (
            SELECT {", ".join(old for old, _ in _FROM_RESULTS.values())} FROM results
            WHERE results.player = games.player AND results.game = games.id
        )"""
    )
    op.drop_table("results")
    op.execute("ALTER TABLE games RENAME COLUMN seat TO place")

    # An import could leave an open game without a seat. It gets its place back, behind the game
    # that holds it. Klondike's positions have changed shape, and are worked out again.
    op.execute(
        """UPDATE games SET
            replaced = place IS NULL AND kind <> 'practice' AND (outcome IS NOT NULL OR line = ''),
            stamps = '{"' || substr(player, 1, 8) || '": '
                || CASE WHEN place IS NULL THEN coalesce(started_at, 1) ELSE touched_at END || '}',
            verdict = CASE WHEN outcome = 'lost' AND level = 'any' THEN verdict END,
            position = CASE WHEN rules NOT LIKE 'klondike%' THEN position END"""
    )
    op.execute(
        """UPDATE games SET place = CASE kind
            WHEN 'practice' THEN 'practice'
            WHEN 'linked' THEN rules || ' ' || deal
            WHEN 'daily' THEN rules || ' ' || date
            ELSE rules END
        WHERE place IS NULL AND NOT replaced"""
    )
    # SQLite learnt to drop a column in 3.35, and before that needs the table made anew.
    with op.batch_alter_table("games") as games:
        games.drop_column("counted")

    op.create_index("games_by_place", "games", ["player", "place"])
    op.create_index("games_by_start", "games", ["player", "started_at", "id"])
    begun = ["player", "rules", "started_at", "date", "level", "verdict"]
    ended = ["outcome", "finished_at", "final_played", "final_seconds", "final_helped"]
    op.create_index("games_for_statistics", "games", [*begun, *ended])
    _partial_index("games_to_clear", "started_at", "started_at IS NULL")
    unjudged = "outcome = 'lost' AND verdict IS NULL AND level = 'any'"
    _partial_index("games_to_judge", "finished_at", unjudged)


def _partial_index(name: str, column: str, condition: str) -> None:
    where = sa.text(condition)
    op.create_index(name, "games", [column], sqlite_where=where, postgresql_where=where)
