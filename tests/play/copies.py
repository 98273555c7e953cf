"""One copy of a player's games, kept in a dict: the least that a host of the operations can be.

copy = Copy()
game = copy.deal(617)           # an id
copy.play(game, "8H", "draw")   # the stored document
copy.ask("stats").played        # any operation, and its reply
"""

from osmosis.engine.catalog import DEFAULT_RULES
from osmosis.play import slots
from osmosis.play.codec import decode, encode, verified
from osmosis.play.document import GameDocument, Tombstone
from osmosis.play.merge import take_in
from osmosis.play.operations import OPERATIONS
from osmosis.play.operations.run import Host, run
from osmosis.play.rows import EXPORTED, row_of

NOON = 1_800_000_000_000


class Copy:
    def __init__(self, name="a", at=NOON):
        self.name, self.at, self.rows, self.documents = name, at, {}, {}

    def ask(self, operation, **arguments):
        """Loads what the operation reads, runs it a second later, and stores what it changed."""
        self.at += 1000
        reads, host = OPERATIONS[operation].reads, Host()
        summaries = [row["summary"] for row in self.rows.values() if row["summary"]]
        named = self.rows.get(arguments.get("id"), {})
        rules = arguments.get("rules") or named.get("rules")
        message = {
            "operation": operation,
            "arguments": arguments,
            "summaries": [s for s in summaries if reads.summaries and rules in (None, s.rules)],
            "at": self.at,
            "writer": self.name,
        }
        added, wanted = [], set()
        while True:
            loaded = self._load(reads, arguments, added, wanted)
            reply, changed, deals = run(message | {"documents": loaded}, host)
            wanted.update(deals)
            added += [row for row in changed if row["id"] not in {doc["id"] for doc in loaded}]
            if self._load(reads, arguments, added, wanted) == loaded:
                self._store(changed)
                return reply

    def _load(self, reads, arguments, added, wanted):
        named = arguments.get(reads.games) or []
        ids = [named] if isinstance(named, str) else [document["id"] for document in named]
        ids += [row["id"] for row in added]
        deals = wanted | {row["cards"] for row in filter(None, map(self.rows.get, ids))} - {None}
        return [
            row["document"]
            for row in self.rows.values()
            if row["id"] in ids
            or (reads.same_deal and row["cards"] in deals)
            or (row["group"] and row["group"] in (*reads.groups, arguments.get("date")))
            or (reads.newest and row["section"] == "games")
            or (reads.practice and row["section"] == "practice")
        ]

    def save(self, *docs):
        self._store(map(row_of, docs))

    def _store(self, rows):
        for row in rows:
            self.rows[row["id"]], self.documents[row["id"]] = row, decode(row["document"])

    @property
    def games(self):
        return {id: doc for id, doc in self.documents.items() if isinstance(doc, GameDocument)}

    @property
    def table(self):
        return slots.on_table(self.games.values()).get(DEFAULT_RULES)

    @property
    def branches(self):
        return sorted(" ".join(g.progress.line) for g in self.games.values() if g.is_branch)

    def deal(self, deal=617, rules=DEFAULT_RULES, **more):
        return self.ask("new_game", rules=rules, deal=deal, **more).id

    def change(self, game, operation, **arguments):
        """Runs an operation on a game as it now stands, and gives the stored document."""
        self.ask(operation, id=game, version=self.documents[game].version, **arguments)
        return self.documents[game]

    def play(self, game, *moves, **more):
        return self.change(game, "moves", moves=list(moves), **more)

    def seek(self, game, to):
        return self.change(game, "seek", to=to)

    def delete_all(self):
        self.save(*(Tombstone(doc.id, doc.stamps) for doc in self.games.values()))

    def hear_from(self, other):
        """As the server takes a sync."""
        news = [doc for doc in other.documents.values() if doc != self.documents.get(doc.id)]
        merge = take_in([verified(encode(doc)) for doc in news], self.documents.get)
        self.save(*merge.changed)
        return merge

    def export(self):
        """The entries of an export file."""
        return [row["document"] for row in self.rows.values() if row["section"] in EXPORTED]

    def import_(self, entries):
        documents = self.ask("check_games", entries=entries, first=1)
        return self.ask("import_games", documents=documents)
