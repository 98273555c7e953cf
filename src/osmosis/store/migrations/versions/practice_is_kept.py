"""Practice games stop expiring."""

import json

import sqlalchemy as sa
from alembic import op

from osmosis.play.codec import decode
from osmosis.play.rows import row_of

revision = "8"
down_revision = "7"


def upgrade() -> None:
    connection, last = op.get_bind(), ("", "")
    documents = sa.Table("documents", sa.MetaData(), autoload_with=connection)
    key = documents.c["player", "id"]
    scratch = sa.select(documents).filter_by(section="scratch").order_by(*key).limit(1000)
    while page := connection.execute(scratch.where(sa.tuple_(*key) > last)).all():
        for stored in page:
            last, row = (stored.player, stored.id), row_of(decode(json.loads(stored.document)))
            if row["section"] != "scratch":
                change = sa.update(documents).filter_by(player=stored.player, id=stored.id)
                keys = {"section": row["section"], "started": row["started"], "group": row["group"]}
                connection.execute(change.values(keys | {"expires_at": None}))
