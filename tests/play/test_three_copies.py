"""Three copies, with clocks that disagree, play and meet in any order."""

from dataclasses import replace
from itertools import permutations

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from osmosis.play import commands
from osmosis.play.merge import merged
from osmosis.play.stamps import has_seen
from tests.lines import winning_lines
from tests.play.copies import NOON, Copy

LINES = dict(winning_lines(4))
DEALS = list(LINES)
copies, picks = st.integers(0, 2), st.integers(0, 200)


def continues(line, start):
    return line[: len(start)] == start


def shared(saved):
    """Without what each host keeps for itself."""
    return replace(saved, version=0)


class ThreeCopies(RuleBasedStateMachine):
    @initialize(skews=st.tuples(*[st.sampled_from([0, 1, -3_000, 10**8])] * 3))
    def begin_with_one_game_on_all(self, skews):
        self.copies = [Copy(name, NOON + skew) for name, skew in zip("abc", skews, strict=True)]
        first = self.copies[0]
        first.play(first.deal(DEALS[0]), "draw")
        for copy in self.copies[1:]:
            copy.hear_from(first)
        self.wins, self.deleted = {}, []
        # Each line that was played, until a player who has it before them plays another way.
        self.lines = {}

    def some_game(self, copy, pick):
        games = list(self.copies[copy].games.values())
        return self.copies[copy], games[pick % len(games)] if games else None

    def play(self, copy, saved, moves):
        after = copy.play(saved.id, *moves, seconds=saved.seconds + 1)
        for game, line in list(self.lines):
            if game == saved.id and continues(saved.progress.line, line):
                del self.lines[game, line]
        self.lines[saved.id, after.progress.line] = after
        if after.outcome == "won":
            self.wins[saved.id] = after

    @rule(copy=copies, pick=picks, choice=picks)
    def move(self, copy, pick, choice):
        copy, saved = self.some_game(copy, pick)
        if saved and (legal := saved.game().legal_moves()):
            self.play(copy, saved, [legal[choice % len(legal)]])

    @rule(copy=copies, pick=picks)
    def win(self, copy, pick):
        copy, saved = self.some_game(copy, pick)
        if saved:
            self.play(copy, copy.seek(saved.id, 0), LINES[int(saved.deal)])

    @rule(copy=copies, pick=picks, to=picks)
    def undo_or_redo(self, copy, pick, to):
        copy, saved = self.some_game(copy, pick)
        if saved:
            copy.seek(saved.id, to % (len(saved.progress.line) + 1))

    @rule(copy=copies, pick=picks)
    def take_a_hint(self, copy, pick):
        copy, saved = self.some_game(copy, pick)
        copy.save(*([commands.note_hint(saved)] if saved else []))

    @rule(copy=copies, deal=st.sampled_from(DEALS))
    def abandon(self, copy, deal):
        self.copies[copy].deal(deal)

    @rule(copy=copies, is_meant=st.integers(0, 3))
    def delete(self, copy, is_meant):
        if is_meant == 3:  # or few runs would have anything left to lose
            self.deleted += self.copies[copy].games.values()
            self.copies[copy].delete_all()

    @rule(copy=copies, other=copies)
    def meet(self, copy, other):
        copy, other = self.copies[copy], self.copies[other]
        lost = {g.id for c in (copy, other) for g in c.games.values() if g.outcome == "lost"}
        copy.hear_from(other)
        assert {saved.id for saved in copy.games.values() if saved.outcome == "lost"} <= lost
        assert copy.hear_from(other).changed == []

    @invariant()
    def wins_never_exceed_games(self):
        for copy in self.copies:
            figures = copy.ask("stats")
            assert figures.won + figures.lost + figures.open == figures.played
            assert figures.won <= min(figures.played, len(self.wins))

    @invariant()
    def the_order_of_a_merge_makes_no_difference(self):
        for game in set.intersection(*(set(copy.games) for copy in self.copies)):
            three = [copy.games[game] for copy in self.copies]
            first, *others = (merged(merged(a, b), c) for a, b, c in permutations(three))
            assert others == [first] * 5
            assert merged(first, three[0]) == first

    def was_deleted(self, doc):
        """By someone who had seen it, as a game or as a branch."""
        return any(has_seen(gone.stamps, doc.stamps) for gone in self.deleted)

    def teardown(self):
        if not hasattr(self, "copies"):
            return
        for copy, other in list(permutations(self.copies, 2)) * 3:
            copy.hear_from(other)
        first, *others = ({id: shared(g) for id, g in copy.games.items()} for copy in self.copies)
        assert others == [first] * 2
        for win in self.wins.values():
            assert self.was_deleted(win) or first[win.id].outcome == "won"
        for (_, line), saved in self.lines.items():
            is_kept = any(continues(game.progress.line, line) for game in first.values())
            assert is_kept or self.was_deleted(saved)


TestThreeCopies = ThreeCopies.TestCase
TestThreeCopies.settings = settings(max_examples=30, stateful_step_count=25)
