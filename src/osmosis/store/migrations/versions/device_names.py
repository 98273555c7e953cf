"""A device's name becomes the same in every language: "Safari on iPhone" is "Safari/iPhone"."""

from alembic import op

revision = "9"
down_revision = "8"


def upgrade() -> None:
    op.execute("UPDATE devices SET name = replace(replace(name, 'A browser', ''), ' on ', '/')")
