"""A game in play: its start, its history, and what the player has seen of it."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple, Self, TypeAlias

from osmosis.engine.cards import PACK, Card, Cards
from osmosis.engine.catalog import DEFAULT_RULES, find_rules
from osmosis.engine.deals import parse_deal, parse_deck, random_deal, shuffled
from osmosis.engine.errors import BadInput, IllegalMove, quoted
from osmosis.engine.language import ENGLISH, speaking, tr
from osmosis.engine.moves import Move, parse_move
from osmosis.engine.picture import picture
from osmosis.engine.position import Position
from osmosis.engine.printout import printout
from osmosis.engine.reader import read_position
from osmosis.engine.record_text import record_text
from osmosis.engine.scoring import standard_score, vegas_balance
from osmosis.engine.setup import Setup
from osmosis.engine.view import Memory, PlayerView

Step: TypeAlias = tuple[int, int]  # how many moves were played before a shortcut, and after it


class Progress(NamedTuple):
    """All that must be kept, beside its rules and deal, to take a game up again."""

    line: tuple[Move, ...]  # the moves played, and after them those that redo would bring back
    played: int
    seen: frozenset[Card]
    position: Position | None = None  # follows from the rest, and spares replaying a long game
    steps: tuple[Step, ...] = ()


class Game:
    """One game of solitaire: from a deal number, a deck in dealing order, a position, or random.

    >>> game = Game("osmosis-3", deal=617)
    >>> game.legal_moves()
    ['8H', 'KH', 'draw']
    >>> game.play("KH")
    >>> game
    <Game osmosis-3, deal 617, after 1 move>
    """

    def __init__(
        self,
        rules: str | None = None,
        deal: int | str | None = None,
        deck: Iterable[str] | None = None,
        position: str | Setup | None = None,
    ) -> None:
        if sum(start is not None for start in (deal, deck, position)) > 1:
            raise BadInput("Give a deal number, a deck or a position, but only one of them")
        self.rule_set = find_rules(DEFAULT_RULES if rules is None else rules)
        self.deal: int | None = None
        self.deck: Cards = ()
        self.setup: Setup | None = None  # the position that it starts from, if it was given one
        self._seen: frozenset[Card] = frozenset()
        if position is not None:
            if not isinstance(position, Setup):
                position = read_position(position, None if rules is None else self.rule_set)
            self.rule_set, self.setup = position.rules, position.dealt()
            self._seen = frozenset(PACK).difference(self.setup.guessed)
        elif deck is None:
            self.deal = random_deal() if deal is None else parse_deal(deal)
            self.deck = shuffled(self.deal)
        else:
            self.deck = parse_deck(deck)
        start = self.setup.position if self.setup else self.rule_set.deal(self.deck)
        self.opening: tuple[Move, ...] = ()  # played before the game begins, as for a puzzle
        self._line: list[Move] = []
        self._played = 0
        self._steps: list[Step] = []
        self._positions = {0: start}  # by the number of moves played
        self._unnoted = {self.position}  # shown to the player, but not yet counted into _seen

    def __repr__(self) -> str:
        return f"<Game {self.rules}, {self._caption}>"

    @speaking(ENGLISH)
    def __str__(self) -> str:
        """The table as the player sees it. It is in English, so that it can be read back."""
        return f"{self.rule_set.title}: {self._caption}\n{printout(self.view())}"

    @speaking(ENGLISH)
    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        return picture(self.view(), f"{self.rule_set.title}: {self._caption}")

    @property
    def _caption(self) -> str:
        given = "a given position" if self.setup else "a given deck"
        dealt = given if self.deal is None else f"deal {self.deal}"
        return f"{dealt}, after {self._played} move{'s' * (self._played != 1)}"

    def __copy__(self) -> Self:
        """A game that goes its own way. Positions never change, so the two can share them."""
        twin = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(twin, name, value.copy() if isinstance(value, list | dict | set) else value)
        return twin

    @property
    def rules(self) -> str:
        """The id of the rule set."""
        return self.rule_set.id

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that lead from the deal to the present position."""
        return tuple(self._line[: self._played])

    @property
    def is_won(self) -> bool:
        return self.position.is_won

    @property
    def is_stuck(self) -> bool:
        """Whether no moves are left. This looks at the stock's hidden cards."""
        return self.rule_set.is_stuck(self.position)

    @property
    def score(self) -> int | None:
        """Klondike's untimed standard score, or the balance in Vegas. Other games have None."""
        if self.rule_set.scoring == "standard":
            return standard_score(self.positions, self.moves, self.rule_set.draw)
        return vegas_balance(self.position.cards_home) if self.rule_set.scoring else None

    def legal_moves(self) -> list[Move]:
        """The moves of cards, and then the draw or redeal."""
        return self.rule_set.legal_moves(self.position)

    def view(self) -> PlayerView:
        """All that the player may know now, and nothing that is hidden.

        >>> Game(deal=617).view().pile("reserve-1").cards
        (None, None, None, '6D')
        """
        table = self.rule_set.view(self.position)
        return PlayerView(table, tuple(self.legal_moves()), self.moves, self.seen, self.memory())

    def play(self, move: Move) -> None:
        """Make a move. Raises BadInput if it is not a move, and IllegalMove if it is refused."""
        move, position = parse_move(move), self.position
        if move not in self.rule_set.legal_moves(position):
            raise IllegalMove(self.rule_set.refusal(position, move).reason)
        while len(self._line) > self._played:
            self._positions.pop(len(self._line), None)
            self._line.pop()
        while self._steps and self._steps[-1][1] > self._played:
            self._steps.pop()
        self._line.append(move)
        self.go_to(self._played + 1)
        self._unnoted.add(self.position)

    def undo(self) -> None:
        if not self._played:
            raise IllegalMove(tr("There is no move to undo"))
        self.go_to(self._played - 1)

    def redo(self) -> None:
        if self._played == len(self._line):
            raise IllegalMove(tr("There is no move to redo"))
        self.go_to(self._played + 1)

    def restart(self) -> None:
        """Undo every move."""
        self.go_to(0)

    def record(self) -> str:
        """The rules, the start and the moves played, as text. Undone moves are left out."""
        start = self.setup or self.deal or self.deck
        return record_text(self.rules, start, self.opening + self.moves)

    # What follows serves the rest of the package, and is not part of the public surface.

    def begin_after(self, opening: Iterable[Move]) -> Self:
        """On a game just dealt, make moves that it will neither count nor undo."""
        for move in opening:
            self.play(move)
        self.opening, self._positions = self.moves, {0: self.position}
        self._line, self._played = [], 0
        return self

    def afresh(self) -> Self:
        """The same game at its start, with nothing yet seen of what came later."""
        return type(self)(self.rules, None, self.deck or None, self.setup).begin_after(self.opening)

    def play_as_one(self, moves: Iterable[Move]) -> None:
        """Make moves that the page is to undo and redo as one step."""
        start = self._played
        for move in moves:
            self.play(move)
        self._steps.append((start, self._played))

    def go_to(self, played: int) -> None:
        """Undo or redo until this many moves are played."""
        if not 0 <= played <= len(self._line):
            raise IllegalMove(
                tr(
                    "There is no move {number}: this game has {count}",
                    number=played,
                    count=len(self._line),
                )
            )
        known = next(count for count in range(played, -1, -1) if count in self._positions)
        for count in range(known, played):
            self._positions[count + 1] = self.rule_set.after(
                self._positions[count], self._line[count]
            )
        self._played = played

    @property
    def position(self) -> Position:
        return self._positions[self._played]

    @property
    def positions(self) -> list[Position]:
        """Before any move, and after each that is played."""
        return list(accumulate(self.moves, self.rule_set.after, initial=self._positions[0]))

    @property
    def seen(self) -> frozenset[Card]:
        """Every card that has been face up, in moves since undone as well."""
        # Worked out on demand, so that programs that only play do not pay for it.
        while self._unnoted:
            piles = self.rule_set.piles(self._unnoted.pop())
            self._seen |= {card for pile in piles for card in pile.cards if card}
        return self._seen

    @property
    def is_seen_stuck(self) -> bool:
        """Whether the player, too, can tell that no moves are left."""
        return self.seen.issuperset(self.position.talon.stock) and self.is_stuck

    def memory(self) -> Memory:
        position, seen = self.position, self.seen
        hiding = {"stock": position.talon.stock[::-1], **self.rule_set.dealt_piles(position)}
        return {
            pile.id: tuple(c if c in seen else None for c in hiding.get(pile.id, pile.cards))
            for pile in self.rule_set.piles(position)
        }

    def progress(self) -> Progress:
        return Progress(
            tuple(self._line), self._played, self.seen, self.position, tuple(self._steps)
        )

    def resume(self, progress: Progress) -> Self:
        """Take up, on a game just dealt, what `progress` gave earlier. The moves are trusted."""
        self._line, self._steps = list(progress.line), list(progress.steps)
        self._seen = progress.seen
        if progress.position:
            self._positions[progress.played] = progress.position
        self.go_to(progress.played)
        self._unnoted = set() if progress.position else {self.position}  # `progress` noted its own
        return self


def require_game(game: object) -> None:
    """For the public functions, which are easily handed a deal number instead."""
    if not isinstance(game, Game):
        raise BadInput(f"{quoted(game)} is not a game: pass a Game, such as osmosis.Game(deal=617)")
