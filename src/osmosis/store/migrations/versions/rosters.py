"""Each player gets a roster of devices."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.add_column("devices", sa.Column("successor", sa.Text))
    op.add_column(
        "devices", sa.Column("moved_at", sa.BigInteger, nullable=False, server_default="0")
    )
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "members",
        sa.Column("player", sa.Text, owner, primary_key=True),
        sa.Column("device", sa.Text, primary_key=True),
        sa.Column("added_at", sa.BigInteger, nullable=False),
        sa.Column("removed_at", sa.BigInteger, nullable=False),
    )
    op.execute("INSERT INTO members SELECT player, substr(id, 1, 16), 1, 0 FROM devices")
    op.execute("DELETE FROM invites")  # a device that was removed may still hold one
