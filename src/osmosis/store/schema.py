"""The tables. Every change here needs a migration. Times are milliseconds since 1970, UTC."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()


def _player(*, primary_key: bool = False) -> Column[str]:
    owner = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player", Text, owner, primary_key=primary_key, nullable=False)


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("visited_at", BigInteger, nullable=False),
    # The sequence of the player's last saved document. SQLite's integers are all big.
    Column("sequence", BigInteger().with_variant(Integer, "sqlite"), nullable=False),
    # Under release 1.1, every game added up to this time was deleted. A device may not have heard.
    Column("deleted_at", BigInteger, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),  # the hash of its token
    _player(),
    Column("name", Text, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
    Column("sequence", BigInteger, nullable=False),  # the greatest that it has been told of
    # Under release 1.1, joined devices shared a cookie. This counts those that still use it.
    Column("sharing", Integer),
    # The device that has taken over its cookie, until this one is heard from again.
    Column("successor", Text),
    Column("moved_at", BigInteger, nullable=False),  # when it last changed players, or 0
    Index("devices_by_player", "player"),
)

members = Table(
    "members",  # see `rosters`
    metadata,
    _player(primary_key=True),
    Column("device", Text, primary_key=True),
    Column("added_at", BigInteger, nullable=False),
    Column("removed_at", BigInteger, nullable=False),
)

invites = Table(
    "invites",
    metadata,
    Column("id", Text, primary_key=True),  # the hash of the code in the link
    _player(),
    Column("expires_at", BigInteger, nullable=False),
    Column("guest", Text),  # the device that has used it
)

documents = Table(
    "documents",  # `play.rows` explains the keys
    metadata,
    # An id is unique only to its player, so that an imported game can keep its own.
    _player(primary_key=True),
    Column("id", Text, primary_key=True),
    Column("document", Text, nullable=False),
    Column("section", Text, nullable=False),
    Column("started", BigInteger, nullable=False),
    Column("rules", Text),
    Column("cards", Text),
    Column("group", Text),
    Column("summary", Text),
    Column("sequence", BigInteger, nullable=False),  # by which a device asks what is new
    Column("expires_at", BigInteger),
    Index("documents_by_section", "player", "section", "started", "id"),
    Index("documents_by_cards", "player", "cards", "section"),
    Index("documents_by_group", "group", "player"),
    Index("documents_by_sequence", "player", "sequence"),
    Index("documents_by_expiry", "expires_at"),
)

feedback = Table(
    "feedback",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player", Text, nullable=False),
    Column("sent_at", BigInteger, nullable=False),
    Column("message", Text, nullable=False),
    Column("contact", Text),
    Column("record", Text),
    Column("device", Text),
    Column("outbox_id", Text),  # so that a message sent twice is stored once
    Index("feedback_by_player", "player"),
    Index("feedback_by_device", "device", "outbox_id", unique=True),
)
