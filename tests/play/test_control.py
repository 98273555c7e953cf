"""The operations behind Quick play, the strip and the pick of a suit."""

import pytest

from osmosis import BadInput, Game, IllegalMove, solve
from tests.lines import WINNING_LINES
from tests.play.copies import Copy


def press(copy, game, operation="quick_play", **more):
    return copy.ask(operation, id=game.id, version=game.version, **more)


def test_a_run_is_one_step_and_its_frames_add_a_card_at_a_time():
    copy = Copy()
    game = press(copy, copy.ask("new_game", deal=2))
    assert game.steps == ((0, game.played),)
    homes = [sum(len(p.cards) for p in frame if p.kind == "foundation") for frame in game.frames]
    assert list(dict.fromkeys(homes)) == list(range(2, homes[-1] + 1))
    assert game.home - homes[-1] <= 1


def test_quick_play_is_refused_under_a_limit_and_in_a_lesson():
    copy = Copy()
    limited = copy.ask("new_game", rules="osmosis-limited", deal=22)
    for game in (limited, copy.ask("open_exercise", name="lesson-row-above")):
        assert not game.has_quick_play
        with pytest.raises(IllegalMove, match="no Quick play"):
            press(copy, game)


def test_times_made_with_quick_play_and_without_it_are_not_compared():
    copy, (deal, line) = Copy(), WINNING_LINES["osmosis"]
    quick = copy.deal(deal)
    copy.change(quick, "quick_play")
    copy.seek(quick, 0)
    copy.play(quick, *line, seconds=20)
    by_hand = copy.deal(3)
    copy.play(by_hand, *solve(Game(deal=3)).moves, seconds=150)
    assert copy.ask("standing", id=by_hand).before.best_seconds is None
    elsewhere = Copy("b")
    elsewhere.import_(copy.export())
    figures = elsewhere.ask("stats")
    assert (figures.best_seconds, figures.best_quick_seconds) == (150, 20)


def test_a_pick_is_the_players_own_and_a_bad_one_is_refused():
    copy = Copy()
    game = press(copy, copy.ask("new_game", deal=2))
    with pytest.raises(IllegalMove, match="yours to choose"):
        press(copy, game)
    with pytest.raises(BadInput, match="not a card"):
        press(copy, game, "pick", card="hearts")
    with pytest.raises(IllegalMove, match="cannot start a row"):
        press(copy, game, "pick", card="6D")
    with pytest.raises(IllegalMove, match="will not bring up the 6 of diamonds"):
        press(copy, game, "draw_to", card="6D")
    card = next(option.card for option in game.suits if option.is_offered)
    assert press(copy, game, "pick", card=card).home == game.home + 1
