"""One copy of a player's games, kept in a dict: the least that a host of `play` can be."""

from osmosis.play import commands, deletion, export, places
from osmosis.play.dealing import deal_for, order_new
from osmosis.play.merge import take_in
from osmosis.play.times import Now

NOON = 1_800_000_000_000


class Copy:
    def __init__(self, name, at=NOON):
        self.name, self.at, self.games, self.deleted_at = name, at, {}, 0

    def tick(self):
        self.at += 1000
        return Now(self.at, self.name)

    def save(self, changed):
        self.games |= {saved.id: saved for saved in changed}

    @property
    def table(self):
        return places.on_table(self.games.values()).get("osmosis")

    @property
    def branches(self):
        return sorted(" ".join(g.progress.line) for g in self.games.values() if g.is_branch)

    def deal(self, deal=617, replacing=None):
        now = self.tick()
        new = deal_for(order_new("osmosis", deal, None), now.at)
        rivals = [saved for saved in self.games.values() if places.place_of(saved) == "osmosis"]
        added = deletion.added_after(new, self.deleted_at)
        self.save(places.take_place(added, rivals, replacing, now))
        return new.id

    def do(self, game, command, *arguments, seconds=0):
        saved = self.games[game]
        self.save(
            [command(saved, commands.Change(saved.version, seconds, self.tick()), *arguments)]
        )
        return self.games[game]

    def play(self, game, *moves, **more):
        return self.do(game, commands.play, moves, **more)

    def seek(self, game, to):
        return self.do(game, commands.seek, to)

    def delete_all(self):
        last_added = max((saved.added_at for saved in self.games.values()), default=0)
        self.deleted_at, self.games = deletion.mark(self.deleted_at, last_added, self.tick().at), {}

    def hear_from(self, other):
        self.deleted_at = max(self.deleted_at, other.deleted_at)
        here = [g for g in self.games.values() if deletion.survives(g, self.deleted_at)]
        merge = take_in(here, other.games.values(), self.deleted_at)
        self.games = {saved.id: saved for saved in here + merge.changed}
        return merge

    def export(self):
        return export.write_export(self.games.values())

    def import_(self, text):
        read = export.read_export(text, self.tick().at)
        arrivals = [deletion.added_after(saved, self.deleted_at) for saved in read]
        merge = export.import_games(list(self.games.values()), arrivals, self.deleted_at)
        self.save(merge.changed)
        return merge
