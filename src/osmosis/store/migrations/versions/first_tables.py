"""Players, their games and results, and feedback."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("visited_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Text),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("deal", sa.Text),
        sa.Column("deck", sa.Text),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("date", sa.Date),
        sa.Column("level", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("home", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Integer, nullable=False),
        sa.Column("undos", sa.Integer, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("helped", sa.Boolean, nullable=False),
        sa.Column("counted", sa.Boolean, nullable=False),
        sa.Column("touched_at", sa.BigInteger, nullable=False),
        sa.Column("seen", sa.Text, nullable=False),
        sa.Column("position", sa.Text),
        sa.Column("line", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
    )
    op.create_index("games_by_seat", "games", ["player", "seat"], unique=True)
    _partial_index("games_to_clear", "games", "counted", "NOT counted")
    op.create_table(
        "results",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("date", sa.Date),
        sa.Column("started_at", sa.BigInteger, nullable=False),
        sa.Column("verdict", sa.Text),
        sa.Column("outcome", sa.Text),
        sa.Column("finished_at", sa.BigInteger),
        sa.Column("home", sa.Integer),
        sa.Column("played", sa.Integer),
        sa.Column("seconds", sa.Integer),
        sa.Column("helped", sa.Boolean),
        sa.Column("moves", sa.Text),
        sa.ForeignKeyConstraint(
            ["player", "game"], ["games.player", "games.id"], ondelete="CASCADE"
        ),
    )
    op.create_index("results_by_time", "results", ["player", "started_at", "game"])
    figures = ["outcome", "verdict", "helped", "seconds", "played", "date"]
    op.create_index(
        "results_for_statistics",
        "results",
        ["player", "rules", "finished_at", "started_at", *figures],
    )
    _partial_index(
        "results_to_judge", "results", "finished_at", "outcome = 'lost' AND verdict IS NULL"
    )
    op.create_table(
        "feedback",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("sent_at", sa.BigInteger, nullable=False),
        sa.Column("message", sa.Text, nullable=False),
        sa.Column("contact", sa.Text),
        sa.Column("record", sa.Text),
    )
    op.create_index("feedback_by_player", "feedback", ["player"])


def _partial_index(name: str, table: str, column: str, condition: str) -> None:
    where = sa.text(condition)
    op.create_index(name, table, [column], sqlite_where=where, postgresql_where=where)
