"""What keeping other devices in step needs."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("players", sa.Column("devices", sa.Integer, nullable=False, server_default="1"))
    op.add_column("games", sa.Column("saved_at", sa.BigInteger, nullable=False, server_default="1"))
    op.create_index("games_by_saving", "games", ["player", "saved_at", "id"])
    op.create_table(
        "invites",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("sealed_cookie", sa.Text, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.Column("guest", sa.Text),
    )
