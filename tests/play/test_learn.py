"""Lessons and puzzles: that each can be won, what they say, and how progress is kept."""

import datetime
from copy import copy
from dataclasses import replace

import pytest

from osmosis import Game, solve
from osmosis.analysis.effort import EFFORT
from osmosis.engine.errors import BadInput
from osmosis.engine.games.osmosis import fits
from osmosis.engine.moves import STOCK_MOVES
from osmosis.engine.record import read_record
from osmosis.play.document import new_document
from osmosis.play.learn import attempts, guidance
from osmosis.play.learn.catalog import EXERCISES
from osmosis.play.learn.lessons import LESSONS
from osmosis.play.learn.progress import learning
from osmosis.play.learn.puzzles import PUZZLES
from osmosis.play.results import apply_counting
from tests.analysis.plain import played, played_first_legal, reachable
from tests.analysis.wording import assert_plain
from tests.lines import LOST_GAME, on_the_way, to_card
from tests.play.copies import NOON, Copy

TODAY = datetime.date(2027, 1, 1)


def begin(copy, name):
    return copy.ask("open_exercise", name=name).id


def win(copy, name):
    game = begin(copy, name)
    return copy.play(game, *solve(copy.games[game].game()).moves)


def solved(copy):
    found = learning(list(copy.games.values()), [], TODAY)
    return [sum(task.solved for task in found.lessons), *(each.solved for each in found.puzzles)]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_doing_as_a_lesson_says_wins_it_and_it_finishes_only_then(lesson):
    game = attempts.begin(lesson.name, None, NOON).game()
    for stage in lesson.stages:
        assert guidance.briefing(lesson.name, game).text == stage.text
        assert guidance.finish(lesson.name, game) == []
        for move in to_card(game, stage.card):
            game.play(move)
    for move in guidance.finish(lesson.name, game):
        game.play(move)
    assert game.is_won
    assert guidance.briefing(lesson.name, game).text == lesson.moral


def accepted(game):
    """Each game that a card played now or after drawing leads to, if it can still be won."""
    rules = game.rule_set
    for card in {p.card for at in rules.drawing_on(game.position) for p in rules.plays(at)}:
        then = played(copy(game), to_card(game, card))
        if solve(then).verdict == "winnable":
            yield then


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_and_its_hint_follow_the_table_whatever_move_is_accepted(lesson):
    games, texts = [attempts.begin(lesson.name, None, NOON).game()], {lesson.moral}
    for _ in range(3):
        games = [then for game in games for then in accepted(game)]
        for game in games:
            text = guidance.briefing(lesson.name, game).text
            texts.add(text)
            for stage in (stage for stage in lesson.stages if stage.text == text):
                hinted = copy(game)
                for _ in range(30):
                    hinted.play(move := guidance.hint(lesson.name, hinted).move)
                    if move not in STOCK_MOVES:
                        break
                assert (move, solve(hinted).verdict) == (stage.card, "winnable"), game.moves
    for text in texts | {stage.text for stage in lesson.stages}:
        assert_plain(text)


def at_stage(name, number, *cards):
    """A lesson that was followed as far as a stage, and then played on with these cards."""
    game = attempts.begin(f"lesson-{name}", None, NOON).game()
    stages = EXERCISES[f"lesson-{name}"].stages
    for card in (*(stage.card for stage in stages[:number]), *cards):
        played(game, to_card(game, card))
    return game


def test_a_lesson_that_is_left_asks_for_no_card():
    game = at_stage("planning-a-pass", 2, "2S")
    assert "left the lesson" in guidance.briefing("lesson-planning-a-pass", game).text


@pytest.mark.parametrize(
    ("name", "number", "card", "other_way"),
    [
        ("row-above", 0, "AS", []),
        ("row-above", 3, "5H", []),
        ("reading-the-reserves", 2, "QD", []),
        ("regrouping", 0, "TS", ["6S"]),
        ("leaving-a-card", 1, "KH", ["2S"]),
        ("planning-a-pass", 1, "AC", []),
        ("face-down", 0, "6S", ["TD", "TS"]),
        ("first-three", 0, "7C", ["QD", "QC"]),
    ],
)
def test_a_card_said_to_fit_because_of_a_lessons_move_does_not_without_it(
    name, number, card, other_way
):
    assert fits(at_stage(name, number + 1).position, card)
    assert not fits(at_stage(name, number, *other_way).position, card)


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("picking-a-suit", "AC"),
        ("reading-the-reserves", "2S"),
        ("regrouping", "6S"),
        ("leaving-a-card", "2S"),
        ("face-down", "TD"),
        ("waiting-for-a-suit", "5S"),
        ("first-three", "QD"),
    ],
)
def test_the_way_that_a_lesson_warns_against_loses(name, cards):
    assert solve(at_stage(name, 0, *cards.split())).verdict == "unwinnable"


def test_what_lessons_say_of_the_next_pass_is_so():
    def next_pass(name, number):
        return at_stage(name, number).position.talon.rewound.stock

    assert next_pass("leaving-a-card", 1).index("KD") % 3 == 1
    assert [next_pass("planning-a-pass", number)[2] for number in range(3)] == ["QS", "AH", "AC"]
    assert [next_pass("waiting-for-a-suit", number).index("5H") for number in (0, 1)] == [21, 20]
    assert next_pass("first-three", 0)[:3:2] == ("7D", "7C")
    first_three = next_pass("planning-a-pass", 0)[2::-1]
    assert solve(at_stage("planning-a-pass", 0, *first_three)).verdict == "unwinnable"


def test_every_winning_move_is_accepted_and_every_other_gets_a_reason():
    verdicts = set()
    for puzzle in list(PUZZLES.values())[::20]:
        start = attempts.begin(puzzle.name, None, NOON)
        for card in start.game().position.talon.within_reach(3):
            game = start.game()
            while card not in game.position.talon.waste[-1:]:
                game.play("draw")
            if card not in game.legal_moves():
                continue
            game.play(card)
            found, verdict = guidance.check(start.with_game(game)), solve(game).verdict
            verdicts.add(verdict)
            assert (found.move, bool(found.text)) == (
                (None, False) if verdict == "winnable" else (card, True)
            )
    assert verdicts == {"winnable", "unwinnable"}


def test_no_move_is_blamed_on_a_search_that_ran_out():
    start = attempts.begin("puzzle-300", None, NOON)
    game = start.game()
    while not game.is_stuck:
        game.play(game.legal_moves()[0])
    sure, hurried = (
        guidance.check(start.with_game(game), EFFORT._replace(positions=n)) for n in (50_000, 2)
    )
    assert sure.move
    assert hurried.move is None
    assert hurried.lost_after < sure.lost_after


def test_an_attempt_counts_its_own_moves_and_its_record_holds_the_opening_too():
    one = Copy("a")
    game = begin(one, "puzzle-1")
    start = one.games[game].game().position
    assert one.play(game, "draw").progress.played == 1
    assert read_record(one.games[game].game().record()).position == one.games[game].game().position
    assert one.seek(game, 0).game().position == start


def test_what_is_solved_stays_solved_and_counts_as_no_game():
    one = Copy("a")
    won = win(one, "puzzle-1")
    (other := Copy("b")).hear_from(one)
    begin(one, "puzzle-1")
    one.hear_from(other)
    again = one.games[won.id]
    played = one.play(won.id, "draw")
    assert (again.progress.played, solved(one)) == (0, [0, 0, 0, 1])
    assert (played.started_at, one.rows[won.id]["section"], one.table) == (None, "solved", None)
    assert learning([played], [], TODAY).puzzles[-1].next != "puzzle-1"


def test_progress_on_two_copies_merges_and_leaves_no_branch():
    one, other = Copy("a"), Copy("b")
    win(one, "puzzle-1")
    win(other, "lesson-row-above")
    other.at += 60_000
    other.play(begin(other, "puzzle-1"), "draw", "draw", "draw", "redeal")
    one.hear_from(other)
    other.hear_from(one)
    assert solved(one) == solved(other) == [1, 0, 0, 1]
    assert (len(one.games), one.branches) == (2, [])


def test_the_export_carries_what_is_solved_and_no_claim_without_its_moves():
    one, other = Copy("a"), Copy("b")
    win(one, "puzzle-101")
    one.play(begin(one, "puzzle-2"), "draw")
    for _ in range(2):
        other.import_(one.export())
    assert (solved(other), len(other.games)) == ([0, 0, 0, 1], 2)

    [forged] = (entry for entry in one.export() if "ending" in entry)
    forged |= {"moves": "draw", "played": 1, "steps": []}
    (third := Copy("c")).import_([forged])
    assert solved(third) == [0, 0, 0, 0]
    forged |= {"exercise": "lesson-row-above"}
    with pytest.raises(BadInput, match="not those of lesson-row-above"):
        third.import_([forged])
    forged |= {"kind": "regular"}
    with pytest.raises(BadInput, match="Only a practice game can have an opening"):
        third.import_([forged])


def kept(game, **more):
    return apply_counting(replace(new_document(game, "regular", NOON), **more), NOON)


def test_only_a_winnable_game_that_was_played_into_a_loss_comes_back():
    lost = Game("osmosis-3", 4)
    for move in LOST_GAME:
        lost.play(move)
    (hopeless := Game("osmosis", 2)).play("draw")
    mistake = kept(lost, replaced=True)
    others = [
        kept(hopeless, replaced=True),
        kept(on_the_way("osmosis-3", 20), replaced=True),
        kept(on_the_way("klondike", 20), replaced=True),
    ]
    [task] = learning([], [mistake, *others], TODAY).mistakes
    assert (task.title, attempts.source_of(task.name)) == ("Draw three, deal 4", mistake.id)

    one = Copy("a")
    one.save(puzzle := attempts.begin(task.name, mistake, NOON))
    assert (puzzle.rules, puzzle.opening) == ("peek-3", tuple(LOST_GAME[:34]))
    assert guidance.check(one.play(puzzle.id, "QD")).cause.out_of_reach == "6H"
    for move in solve(one.seek(puzzle.id, 0).game()).moves:
        if guidance.finish(task.name, one.play(puzzle.id, move).game()):
            break
    assert one.change(puzzle.id, "finish").outcome == "won"
    assert learning(list(one.games.values()), [], TODAY).mistakes == [replace(task, solved=True)]


def test_an_open_game_is_not_offered_so_every_mistake_that_is_listed_opens():
    one = Copy()
    for deal in (73, 4):  # the first could never be won
        one.play(one.deal(deal, "osmosis-3"), *played_first_legal("osmosis-3", deal).moves)
        assert one.ask("learning").mistakes == []
    lost = one.play(one.deal(4, "peek-3"), *LOST_GAME)
    for rules in ("osmosis-3", "peek-3"):
        one.ask("new_game", rules=rules)
    names = [task.name for task in one.ask("learning").mistakes]
    assert f"mistake-{lost.id}" in names
    assert all(one.ask("open_exercise", name=name).exercise for name in names)


def test_every_mistake_is_reached_once_however_old():
    one, lost = Copy(), played(Game("osmosis-3", 4), LOST_GAME)
    mistake, other = kept(lost, replaced=True), kept(on_the_way("klondike", 2), replaced=True)
    games = [
        replace(other if number % 70 else mistake, id=f"{number:016x}", started_at=NOON - number)
        for number in range(250)
    ]
    one.save(*games)

    def listed():
        first = one.ask("learning")
        tasks, older = first.mistakes, first.older_mistakes
        while older:
            page = one.ask("own_mistakes", before=older)
            tasks, older = tasks + page.mistakes, page.older
        return sorted(task.name for task in tasks)

    names = [f"mistake-{game.id}" for game in games[::70]]
    assert listed() == names
    assert one.ask("open_exercise", name=names[-1], game=games[210].id).exercise.name == names[-1]
    assert listed() == names


def test_a_lesson_that_speaks_of_what_the_stock_holds_shows_it():
    game = attempts.begin("lesson-face-down", None, NOON).game()
    assert guidance.briefing("lesson-face-down", game).shows_stock
    assert game.seen >= {*game.position.talon.stock}


def every_way_wins(game):
    """Whichever cards are taken and whichever are drawn past."""
    rules = game.rule_set
    return not any(map(rules.is_stuck, reachable(rules, game.position)))


def test_a_puzzle_finishes_itself_when_no_decision_is_left_and_not_before():
    finished = 0
    for name in list(PUZZLES)[:300:15]:
        game = attempts.begin(name, None, NOON).game()
        for move in solve(game).moves[:-1]:
            game.play(move)
            if guidance.finish(name, game):
                assert every_way_wins(game), name
                finished += 1
                break
    assert finished == 20
