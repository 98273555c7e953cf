"""What each sentence of a hint, a review or a puzzle means to a player, as a check on the table.

A text is read a sentence at a time, and a sentence that is not listed here fails. The checks are
given the words alone, and nothing of how they were chosen.
"""

import re
from collections import Counter
from copy import copy
from dataclasses import dataclass, field
from itertools import pairwise, permutations
from random import Random

from osmosis import Game, hint, solve
from tests.meaning.tables import (
    TURNS,
    Osmosis,
    TooHard,
    after,
    coming_up,
    drawing,
    offers,
    table_of,
)

SUITS = {"clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S"}
RANKS = {"ace": "A", "10": "T", "jack": "J", "queen": "Q", "king": "K"} | {
    rank: rank for rank in "23456789"
}
CARDS = {f"{r} of {s}": RANKS[r] + SUITS[s] for r in RANKS for s in SUITS}
BLANKS = {"CARD": "|".join(CARDS), "SUIT": "|".join(SUITS), "NUMBER": r"\d+"}

CLAIMS = {}
checked = Counter()  # how often each has been tried to the end


@dataclass
class Scene:
    """What a reader knows. Some sentences add to it, for those after them."""

    game: Game  # standing where the words are shown, having seen only what its moves showed
    effort: object
    move: str | None = None  # the first move of the hint, or of the review's better line
    played: str | None = None  # the move under review
    seen_in_the_end: frozenset = frozenset()
    marked: tuple = ()
    most: int = 4_000  # tables that the search for a cause may meet
    meant: str | None = None  # the move of a card that "it" and "that" refer to
    named: tuple = ()  # the cards of the sentence before
    has_looked: bool = False
    order: list = field(default_factory=list)  # pairs of suits that are supposed to start so

    def __post_init__(self):
        self.now = self.ready = table_of(self.game.rule_set, self.game.position)

    @property
    def then(self):
        return after(self.ready, self.meant)

    @property
    def lost(self):
        return after(self.now, self.played) if self.played else self.now

    @property
    def unseen(self):
        looked_at = self.now.stock if self.has_looked else ()
        return sorted({*CARDS.values()} - self.game.seen - {*looked_at})


def read(text, scene):
    """Fails unless each sentence is true. Gives those that were too hard to check."""
    if quoted := re.fullmatch("A hint would have said, “(.*)”", text):
        advice = hint(scene.game, scene.effort)
        assert quoted[1] == advice.reason
        return read(advice.reason, Scene(scene.game, scene.effort, advice.move))
    too_hard = []
    for sentence in re.split(r"(?<=\.) ", text):
        [(wording, found)] = [
            (w, f) for w, (p, _) in CLAIMS.items() if (f := p.fullmatch(sentence))
        ]
        values = [CARDS.get(word) or SUITS.get(word) or int(word) for word in found.groups()]
        try:
            assert CLAIMS[wording][1](scene, *values), f"{scene.game!r}: {sentence} ({text})"
            checked[wording] += 1
        except TooHard:
            too_hard.append(sentence)
        scene.named = tuple(value for value in values if value in CARDS.values()) or scene.named
    return too_hard


def means(*wordings):
    def enter(check):
        for wording in wordings:
            pattern = re.sub("|".join(BLANKS), lambda b: f"({BLANKS[b[0]]})", re.escape(wording))
            CLAIMS[wording] = re.compile(pattern), check
        return check

    return enter


def hints_from(scene, most=200):
    """The games that following the hints leads through."""
    game = copy(scene.game)
    while most and (move := hint(game, scene.effort).move):
        game.play(move)
        most -= 1
        yield game


# These state the coach's opinion, or only lead in to the next sentence.
means(
    "It is a close choice.",
    "Drawing looks about as good.",
    "That should bring the most cards home.",
    "That has the best odds, on the cards you have seen.",
    "It is a matter of odds, with no simple reason.",
    "That was a mistake.",
    "That was bad luck.",
    "That was lucky.",
    "On the cards you had seen, that was sound.",
    "On the cards you had seen, another move looked better.",
    "On the cards you had seen, your move looked about as good as any.",
    "On the cards you had seen, a hint would not have done clearly better.",
    "Here is why your move lost.",
)(lambda scene: True)


# What to do.


@means("The game is won.", "Every card is home.")
def is_won(s):
    return s.now.is_won


@means("No moves left.")
def is_over(s):
    return not s.now.is_won and not s.now.can_win()


@means("No card can be played, however long you draw.")
def nothing_comes(s):
    return not offers(s.now)


@means("Moving the cards about leads nowhere.", "There is no useful move in sight.")
def nothing_is_gained_at_once(s):
    buried = s.game.position.buried
    return all(at.play(move).position.buried == buried for move, at in offers(s.now).items())


@means("Look through the stock first.", "It holds cards that you have not seen.")
def stock_is_unseen(s):
    return s.move in TURNS and {*s.unseen} & {*s.now.stock}


@means("Drawing costs nothing.", "Looking through it first costs nothing.")
def drawing_is_free(s):
    rules = s.game.rule_set
    is_reversible = coming_up(s.now) <= coming_up(s.now.next_pass)
    return is_reversible and not rules.passes and not rules.scoring


@means("Draw from the stock.", "Keep drawing from the stock.")
def draws(s):
    return s.move in TURNS and s.move in s.game.legal_moves()


@means("Turn the waste over.", "Turn the waste over, to start another pass.")
def redeals(s):
    s.ready = s.now.turn()
    return s.move == "redeal" and s.ready.turned == 0


@means("Play the CARD.", "Play the CARD home.")
def plays(s, card):
    s.meant = card
    return s.move == card and card in s.now.moves()


@means("Draw until you reach the CARD.", "Draw until you reach the CARD, and play it home.")
def draws_to(s, card):
    s.meant = card
    return s.move in TURNS and card in coming_up(s.ready) and card in offers(s.ready)


@means("Draw past the CARD, and take it on the next pass.")
def draws_past(s, card):
    s.meant, s.ready = card, s.now.next_pass
    return card == s.now.top and card in offers(s.ready)


@means("Leave the CARD for now.")
def leaves(s, card):
    return card in s.now.moves() and s.move != card


@means("Start a row with it.")
def starts_with_it(s):
    return s.meant[1] not in s.now.suits


@means("Start a row with the CARD.")
def starts(s, card):
    s.meant = card
    if s.played:
        return card[0] == s.now.base and s.now.can_win(card[1])
    return plays(s, card) and card[1] not in s.now.suits


@means("Wait to start SUIT.", "Waiting for SUIT looks about as good.")
def waits_for_suit(s, suit):
    return suit not in s.now.suits and s.now.base + suit not in s.now.moves()


def column_move(table, card, target):
    """The move of a card onto another, or to an empty column."""
    tops = [column[-1] if column else None for column in table.position.columns]
    return f"{card}-{tops.index(target) + 1}"


@means(
    "Move the CARD onto the CARD.",
    "Move the CARD back onto the CARD.",
    "Move the CARD to an empty column.",
)
def moves(s, card, target=None):
    s.meant = s.move
    return is_move(s.now, s.move, card, target) and s.move in s.now.moves()


def is_move(table, move, card, target):
    column = table.position.columns[int(move[3]) - 1]
    return (move[:2], column[-1] if column else None) == (card, target)


@means(
    "Draw until you reach the CARD, and move it onto the CARD.",
    "Draw until you reach the CARD, and move it to an empty column.",
)
def draws_and_moves(s, card, target=None):
    s.meant = column_move(s.now, card, target)
    return s.move in TURNS and card in coming_up(s.ready) and s.meant in offers(s.ready)


# Why, in every game.


@means("It is safe to play.")
def is_safe(s):
    return s.then.can_win() or not s.now.can_win()


@means("No other card can be played.")
def is_the_only_card(s):
    return {move[:2] for move in offers(s.now)} == {s.meant[:2]}


@means("That brings the CARD within reach.")
def brings(s, card):
    return card in coming_up(s.then) - coming_up(s.now)


# Why, in Osmosis.


def pile_of(table, card):
    return next((pile for pile in table.reserves if card in pile), ())


def lies_under(pile, card, cover):
    return card in pile and cover in pile[pile.index(card) + 1 :]


def tops(table, suit):
    return [pile for pile in table.reserves if pile and pile[-1][1] == suit]


def buried(table, suit):
    return [card for pile in table.reserves for card in pile[:-1] if card[1] == suit]


def orders(table, first=""):
    rest = [suit for suit in table.unstarted if suit != first]
    return [table.suits + first + "".join(more) for more in permutations(rest)]


def must_wait(table, order, card, awaited):
    """Whether, with the suits in this order, one card cannot go home before the other."""
    is_above = order.index(awaited[1]) < order.index(card[1])
    is_base = awaited[0] == table.base and (is_above or awaited[1] == card[1])
    return awaited not in table.home and (is_base or (is_above and awaited[0] == card[0]))


def is_locked(table, order, ignoring=()):
    """Whether the reserves cannot be cleared, even with every other card to hand."""
    piles = [[card for card in pile if card not in ignoring] for pile in table.reserves]
    while any(piles):
        left = [card for pile in piles for card in pile]
        for pile in filter(None, piles):
            if not any(must_wait(table, order, pile[-1], c) for c in left if c != pile[-1]):
                pile.pop()
                break
        else:
            return True
    return False


@means("No card can be played yet.")
def nothing_yet(s):
    return not s.now.moves()


@means("It is safe, and clears a reserve.")
def clears(s):
    return len(pile_of(s.now, s.meant)) == 1 and is_safe(s)


@means("It is safe, and turns up a reserve card.")
def turns_up_a_reserve_card(s):
    return len(pile_of(s.now, s.meant)) > 1 and is_safe(s)


@means("It is safe, and uncovers the CARD.")
def uncovers_in_a_reserve(s, card):
    return pile_of(s.now, s.meant)[-2:] == (card, s.meant) and is_safe(s)


@means("It is the last card of the stock, so taking it hides no other.")
def is_last(s):
    return s.now.stock[-1] == s.meant and coming_up(s.now) - {s.meant} <= coming_up(s.then)


@means("More of the cards under it will then be in play.")
def deepens_the_hand(s):
    hands = [at.hand for at in drawing(s.now) if at.top == s.meant]
    return max(hands) > hands[0]


@means("Starting SUIT would lock the reserves.")
def would_lock(s, suit):
    return all(is_locked(s.now, order) for order in orders(s.now, suit))


@means("With SUIT next, cards that you can see lock the reserves.")
def visibly_locks(s, suit):
    return all(is_locked(s.now, order, s.unseen) for order in orders(s.now, suit))


@means("With SUIT first, the CARD would wait for a card you have not seen.")
def would_wait(s, suit, card):
    return card[0] + suit in s.unseen and waits_with(s, suit, card, card[0] + suit)


@means("With SUIT next, the CARD must wait for the CARD.")
def waits_with(s, suit, card, awaited):
    return all(must_wait(s.now, order, card, awaited) for order in orders(s.now, suit))


@means("That card is face down, and may lie under it.")
def may_lie_under(s):
    card, awaited = s.named
    is_face_down = awaited in buried(s.now, awaited[1]) and awaited in s.unseen
    return is_face_down and {*pile_of(s.now, card)} & {*s.unseen}


@means("That card lies under it, in the stock's first three.")
def is_under_in_the_first_three(s):
    card, awaited = s.named
    return s.now.draw == 3 and lies_under(s.now.stock[:3], awaited, card)


@means("More reserves have SUIT on top than SUIT.")
def more_on_top(s, suit, other):
    return len(tops(s.now, suit)) > len(tops(s.now, other))


@means("The SUIT on top of the reserves cover more cards than the SUIT.")
def cover_more(s, *suits):
    ours, theirs = (sum(len(pile) - 1 for pile in tops(s.now, suit)) for suit in suits)
    return ours > theirs


@means("Fewer SUIT than SUIT are buried in the reserves.")
def fewer_buried(s, suit, other):
    return len(buried(s.now, suit)) < len(buried(s.now, other))


@means("It comes off a reserve, and the CARD does not.")
def comes_off_a_reserve(s, rival):
    return pile_of(s.now, s.meant) and rival in s.now.stock


@means("None of the SUIT lies under a card that would wait for it.")
def is_unblocked(s, suit):
    return not any(
        must_wait(s.now, order, cover, card)
        for order in orders(s.now, suit)
        for card in buried(s.now, suit)
        for cover in pile_of(s.now, card)
        if lies_under(pile_of(s.now, card), card, cover)
    )


@means("That lets the CARD leave its reserve.")
def frees(s, card):
    return pile_of(s.now, card) and card in {*s.then.moves()} - {*s.now.moves()}


@means("That opens a place for the CARD.")
def lets_in(s, card):
    return s.then.fits(card) and not s.now.fits(card)


@means("Taking the CARD first would hide the CARD on the next pass.")
def would_hide(s, taken, card):
    return card in coming_up(s.now.next_pass) - coming_up(after(s.now, taken).next_pass)


@means("As the stock lies, the next pass will not bring it up.")
def is_the_last_chance(s):
    return s.meant not in coming_up(s.now.next_pass)


@means("Taking it hides no other card that fits.")
def hides_none(s):
    fitting = {card for card in coming_up(s.now) if s.now.fits(card)} - {s.meant, *s.unseen}
    return fitting <= coming_up(s.then)


@means("You can still play the CARD afterwards.")
def can_wait(s, card):
    return card in offers(s.then if s.meant else s.now.turn())


@means("No other suit can be started yet, and your passes are limited.")
def is_at_hand(s):
    return s.now.redeals is not None and s.now.moves() == [s.meant]


@means("That leaves a way to win.")
def leaves_a_win(s):
    return (s.then if s.meant else s.now.turn()).can_win()


@means("Playing the CARD next would lose.")
def would_lose(s, card):
    return not after(s.now, card).can_win()


@means("Drawing would lose.", "Drawing instead would have lost.")
def drawing_loses(s):
    return not s.now.turn().can_win()


@means("Playing the CARD looks about as good.")
def is_a_rival(s, card):
    return card in offers(s.now)


# Why, in Canfield and Klondike.


def places_for(table, card):
    rules, columns = table.rules, table.position.columns
    return [
        c
        for c in columns
        if (card in rules.takes(c[-1]) if c else rules.fills_space("waste", card))
    ]


def left_behind(s):
    """What the move leaves of the column that it comes from."""
    [at] = (at for at, cards in enumerate(s.now.position.columns) if s.meant[:2] in cards)
    return s.then.position.columns[at]


@means("That starts a foundation.")
def starts_a_foundation(s):
    return (s.meant,) in s.then.position.foundations


@means("It is safe, as no card needs to lie on it.")
def is_spare(s):
    return is_safe(s)


@means("No move in sight turns up a card or takes one from the waste.")
def no_gain(s):
    was = s.now.position
    afters = (s.now.play(move).position for move in s.now.moves())
    return all((at.buried, at.talon) == (was.buried, was.talon) for at in afters)


@means("That turns up a card.")
def turns_up(s):
    return s.then.position.buried != s.now.position.buried and s.then.position.reserves != ((),)


@means("That empties the reserve.")
def empties_the_reserve(s):
    return s.now.position.reserves != s.then.position.reserves == ((),)


@means("That makes a place for the CARD.")
def makes_a_place(s, card):
    return places_for(s.then, card) and not places_for(s.now, card)


@means("That empties a column for the CARD.")
def makes_a_space(s, card):
    return left_behind(s) == () and places_for(s.then, card) == [()] and makes_a_place(s, card)


@means("That uncovers a place for the CARD.")
def uncovers_a_place(s, card):
    return left_behind(s) in places_for(s.then, card) and makes_a_place(s, card)


@means("That lets the CARD follow it home.")
def lets_follow(s, card):
    ranks = "A23456789TJQKA"
    return s.meant in s.then.home and card == ranks[ranks.index(s.meant[0]) + 1] + s.meant[1]


@means("That uncovers the CARD.")
def uncovers(s, card):
    return left_behind(s)[-1] == card


@means("If you took the CARD first, drawing would not bring this one up.")
def would_put_out_of_reach(s, card):
    ways = [move for move in offers(s.now) if move[:2] == card]
    return ways and all(s.meant[:2] not in coming_up(after(s.now, move)) for move in ways)


@means("The cards that you have seen then lead to a win.")
def leads_to_a_win(s):
    return any(game.is_won for game in hints_from(s, 1000))


@means("The aim is to turn up a card.")
def leads_to_turning_up(s):
    return any(game.position.buried != s.game.position.buried for game in hints_from(s))


# A review's verdict.


@means("This game can still be won.")
def is_alive(s):
    return s.now.can_win()


@means("Won in NUMBER moves.")
def won_in(s, count):
    return s.now.is_won and count == len(s.game.moves)


@means("This deal could never be won.", "No order of moves brings every card home.")
def is_lost(s):
    return never_home(s, *s.lost.left) if isinstance(s.lost, Osmosis) else not s.lost.can_win()


def lost_by(s, number, is_described):
    assert is_described
    return number == len(s.game.moves) + 1 and s.now.can_win() and not s.lost.can_win()


@means("Lost at move NUMBER, by drawing.")
def lost_by_drawing(s, number):
    return lost_by(s, number, s.played == "draw")


@means(
    "Lost at move NUMBER, by playing the CARD.", "Lost at move NUMBER, by playing the CARD home."
)
def lost_by_playing(s, number, card):
    return lost_by(s, number, s.played == card)


@means("Lost at move NUMBER, by turning the waste over.")
def lost_by_redealing(s, number):
    return lost_by(s, number, s.played == "redeal")


@means("Lost at move NUMBER, by starting SUIT with the CARD.")
def lost_by_starting(s, number, suit, card):
    return lost_by(s, number, s.played == card == s.now.base + suit)


@means(
    "Lost at move NUMBER, by moving the CARD onto the CARD.",
    "Lost at move NUMBER, by moving the CARD back onto the CARD.",
    "Lost at move NUMBER, by moving the CARD to an empty column.",
)
def lost_by_moving(s, number, card, target=None):
    return lost_by(s, number, is_move(s.now, s.played, card, target))


# What would have won.


def on_the_way(s, most=400):
    """The tables that draws and safe cards lead to, after the first move of the better line."""
    rules, first = s.game.rule_set, s.game.position
    found = [first] if s.move not in TURNS else []
    waiting = [rules.after(first, s.move)] if s.move in (*TURNS, *s.game.view().safe) else []
    while waiting and len(found) < most:
        if (at := waiting.pop()) not in found:
            found.append(at)
            safe = [play.move for play in rules.plays(at) if rules.is_safe(at, play)]
            waiting += [rules.after(at, m) for m in (at.talon.move, *safe) if m]
    yield from (table_of(rules, at) for at in found)
    if waiting:
        raise TooHard


@means(
    "You could have kept the game alive by playing the CARD.",
    "You could have kept the game alive by playing the CARD home.",
)
def kept_by_playing(s, card):
    return any(card in at.moves() and at.play(card).can_win() for at in on_the_way(s))


@means("You could have kept the game alive by starting SUIT with the CARD.")
def kept_by_starting(s, suit, card):
    return card == s.now.base + suit and kept_by_playing(s, card)


@means(
    "You could have kept the game alive by moving the CARD onto the CARD.",
    "You could have kept the game alive by moving the CARD back onto the CARD.",
    "You could have kept the game alive by moving the CARD to an empty column.",
)
def kept_by_moving(s, card, target=None):
    return any(
        move[2:] and is_move(at, move, card, target) and at.play(move).can_win()
        for at in on_the_way(s)
        for move in at.moves()
    )


@means("You could have kept the game alive by leaving the CARD until the next pass.")
def kept_by_leaving(s, card):
    later = (at for at in on_the_way(s) if at.top == card and at != s.now)
    return any(s.played in at.moves() and at.play(s.played).can_win() for at in later)


@means("To get there, keep drawing.", "To get there, go round the stock.")
def by_drawing(s):
    return s.move in TURNS and any(move[:2] == s.named[0] for move in offers(s.now.turn()))


@means(
    "To get there, play the safe cards.",
    "To get there, play the safe cards and keep drawing.",
    "To get there, play the safe cards and go round the stock.",
)
def by_safe_cards(s):
    return any(move[:2] == s.named[0] for at in on_the_way(s) for move in at.moves())


def first_choice(s):
    """The game after the hints' first move that is neither a draw nor a safe card."""
    safe = s.game.view().safe
    for game in hints_from(s):
        if game.moves[-1] not in (*TURNS, *safe):
            return game
        safe = game.view().safe
    return None


@means("The hints do not find that move.")
def hints_lose(s):
    informed = copy(s.game)
    informed.resume(informed.progress()._replace(seen=s.seen_in_the_end))
    game = first_choice(Scene(informed, s.effort))
    return not game or not table_of(game.rule_set, game.position).can_win()


@means("On the cards you had seen, a hint would have chosen as you did.")
def as_a_hint(s):
    game = first_choice(s)
    return s.played in (hint(s.game, s.effort).move, game and game.moves[-1])


@means("The suit that wins is SUIT.", "Both SUIT and SUIT win.")
def suits_win(s, *suits):
    return {*suits} == {suit for suit in s.now.unstarted if s.now.can_win(suit)}


@means("The suit was picked with part of the stock not yet turned.")
def did_not_look(s):
    return s.now.picks(s.played) and {*s.unseen} & {*s.now.stock}


@means("Here is what the look would have shown.")
def looks(s):
    s.has_looked = True
    return True


def ways_to_win(s, wins, tries=60):
    """Of 100, by a sample of its own. Three standard errors of this sample come to 20."""
    chance, unseen, won = Random(1), s.unseen, 0
    for _ in range(tries):
        swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
        reserves = tuple(tuple(swap.get(c, c) for c in pile) for pile in s.now.reserves)
        stock = tuple(swap.get(card, card) for card in s.now.stock)
        won += wins(s.now._replace(reserves=reserves, stock=stock))
    return 100 * won / tries


@means(
    "Of 100 ways for the unseen cards to lie, SUIT win in NUMBER and SUIT in NUMBER.",
    "Of 100 ways for the unseen cards to lie, SUIT win in NUMBER, SUIT in NUMBER"
    " and SUIT in NUMBER.",
)
def odds(s, *figures):
    said = dict(zip(figures[::2], figures[1::2], strict=True))
    assert sorted(said) == s.now.unstarted
    return all(
        abs(ways - ways_to_win(s, lambda table, suit=suit: table.can_win(suit))) <= 20
        for suit, ways in said.items()
    )


# Why it lost.


def never_home(s, *cards):
    return not s.lost.can_bring_home(cards, most=s.most)


@means("The reserves are locked.", "Every other order of the suits locks them too.")
def are_locked(s):
    return all(is_locked(s.lost, order) for order in orders(s.lost))


@means("Starting SUIT locks the reserves.")
def locks(s, suit):
    was_free = not all(is_locked(s.now, order) for order in orders(s.now))
    return s.played == s.now.base + suit and was_free and are_locked(s)


@means("Suppose that SUIT start before SUIT.")
def supposes(s, upper, lower):
    s.order.append((upper, lower))
    return upper in s.lost.unstarted and lower in s.lost.unstarted


def supposed(s):
    return [o for o in orders(s.lost) if all(o.index(a) < o.index(b) for a, b in s.order)]


@means("The CARD waits for the CARD.")
def waits(s, card, awaited):
    return supposed(s) and all(must_wait(s.lost, order, card, awaited) for order in supposed(s))


@means("The CARD waits for the CARD to start SUIT.")
def waits_for_a_row(s, card, awaited, suit):
    return awaited == s.now.base + suit and waits(s, card, awaited)


@means("The CARD lies under the CARD.")
def is_under(s, card, cover):
    return lies_under(pile_of(s.lost, card), card, cover)


@means("But the CARD lies under the CARD, so none of them can move.")
def closes_the_ring(s, card, cover):
    is_so = is_under(s, card, cover) and all(is_locked(s.lost, order) for order in supposed(s))
    s.order = []
    return is_so


@means("But the CARD lies under it.")
def is_under_it(s, card):
    return closes_the_ring(s, card, s.named[0])


@means("Taking the CARD hides the CARD on the next pass.")
def hides(s, taken, card):
    return taken == s.played[:2] and would_hide(s, taken=s.played, card=card)


@means("That card can then never go home.")
def that_card_is_lost(s):
    return never_home(s, s.named[-1])


@means("There is a win that takes that card first.")
def wins_with_it_first(s):
    game = copy(s.game)
    line = solve(game, 400_000).moves
    for move in line:
        game.play(move)
    taken = [move[:2] for move in line if move[:2] in s.now.stock]
    return game.is_won and taken[0] == s.named[-1]


@means(
    "However you play on, the CARD never goes home.",
    "However you play on, the CARD and the CARD never both go home.",
)
def never_go_home(s, *cards):
    return never_home(s, *cards)


@means("However you play on, the CARD never comes up while it fits.")
def never_comes_up(s, card):
    return card in s.lost.stock and never_home(s, card)


@means("However you play on, the CARD stays under the CARD.")
def stays_under(s, card, cover):
    stock = s.lost.stock
    return stock[stock.index(card) + 1] == cover and never_home(s, card) and never_home(s, cover)


@means("However you play on, one of NUMBER cards is left out.")
def one_is_left_out(s, count):
    return len({*s.marked}) == count and never_home(s, *s.marked)


@means("They include the CARD.")
def include(s, card):
    return card in s.marked


@means("No play can move the CARD.", "No play can move the face-down CARD.")
def cannot_move(s, card):
    if card not in might_move(s.lost):
        return True
    return stays_put(s, lambda piles: [p[: p.index(card) + 1] for p in piles if card in p])


@means("The cards under it stay buried.")
def stay_buried(s):
    [pile] = (pile for pile in dealt_columns(s.lost) if s.named[0] in pile)
    return pile.index(s.named[0]) > 0 and not {*pile[: pile.index(s.named[0])]} & {
        card for column in s.lost.position.columns for card in column
    }


def dealt_columns(table):
    return [a + b for a, b in zip(table.position.face_down, table.position.columns, strict=True)]


def might_move(table):
    """The cards of Klondike that could move, were every card that shows a place for another."""
    ranks, piles = "A23456789TJQK", dealt_columns(table)
    hidden = {card for pile in table.position.face_down for card in pile}

    def has_a_way(card):
        rank, others = ranks.index(card[0]), "CS" if card[1] in "DH" else "DH"
        can_go_home = hidden.isdisjoint(lower + card[1] for lower in ranks[:rank])
        return can_go_home or card[0] == "K" or {ranks[rank + 1] + s for s in others} - hidden

    while True:
        moving = {card for card in CARDS.values() if card not in hidden and has_a_way(card)}
        freed = {under for pile in piles for under, over in pairwise(pile) if over in moving}
        if hidden.isdisjoint(freed):
            return moving
        hidden -= freed


def stays_put(s, part_of, most=300):
    """Tries every way of playing or, if there are too many, those that get furthest."""
    waiting, met = [s.lost], {s.lost}
    while waiting:
        if part_of(dealt_columns(table := waiting.pop())) != part_of(dealt_columns(s.lost)):
            return False
        onward = {*map(table.play, table.moves()), table.turn()} - {None} - met
        met |= onward
        waiting += sorted(onward, key=lambda at: (-sum(map(len, at.position.buried)), at.position))
        if len(met) > most:
            raise TooHard
    return True


# The decisions of a win.


@means("You started SUIT.")
def started(s, suit):
    return s.played == s.now.base + suit


@means("Starting SUIT then would have lost.", "Starting SUIT or SUIT then would have lost.")
def would_have_lost(s, *suits):
    return not any(after(s.now, s.now.base + suit).can_win() for suit in suits)


@means("Starting SUIT could have won too.", "Starting SUIT or SUIT could have won too.")
def could_have_won(s, *suits):
    return all(after(s.now, s.now.base + suit).can_win() for suit in suits)


@means("You left the CARD.")
def left(s, card):
    return s.played in TURNS and card == s.now.top and card in s.now.moves()


@means("Taking it would have lost.")
def taking_loses(s):
    return not s.now.play(s.now.top).can_win()


@means("You took the CARD.")
def took(s, card):
    return s.played == card == s.now.top


# A puzzle that is solved.


@means("Only the CARD wins.")
def only_one_wins(s, card):
    """That it wins, and that the others lose, is checked where each is played."""
    return card in offers(s.now)


@means("Here is why the CARD loses.")
def turns_to(s, card):
    s.played = card
    return card in offers(s.now)


@means("Of 100 ways for the unseen cards to lie, the CARD wins in NUMBER.")
def card_odds(s, card, ways):
    return abs(ways - ways_to_win(s, lambda table: after(table, card).can_win())) <= 20


@means("The next best card wins in NUMBER.")
def rival_odds(s, ways):
    rivals = offers(s.now).keys() - {*s.named}
    found = (ways_to_win(s, lambda table, c=c: after(table, c).can_win()) for c in rivals)
    return abs(ways - max(found)) <= 20
