"""Players that people write: `osmosis.odds` and `osmosis odds --player my_module:choose`."""

import json
import os
import random
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict

import pytest

from osmosis import BadInput, Game, PlayerError, odds
from osmosis.analysis.strategy import strategy_wins
from osmosis.cli import main

MODULE = """
import time

first = lambda view: view.legal[0]

def divides(view):
    return 1 / 0

def hangs(view):
    print("hanging", flush=True)
    time.sleep(600)
"""


def first(view):
    return view.legal[0]


def test_a_function_wins_what_the_same_named_player_wins():
    own, named = (odds(player, deals=range(1, 13)) for player in (first, "first-legal"))
    assert (own.player, own.first, own.last, own.deals) == ("first", 1, 12, 12)
    assert own.won == named.won > 0


def test_none_gives_a_game_up():
    assert odds(lambda view: None, deals=range(1, 4)).won == 0


def test_a_player_may_look_through_the_stock_before_it_plays():
    def patient(view):
        return view.legal[0 if view.moves.count("redeal") > 3 else -1]

    deal = next(deal for deal in range(1, 50) if strategy_wins(first, Game(deal=deal)))
    assert strategy_wins(patient, Game(deal=deal))


@pytest.mark.parametrize(
    ("choose", "message"),
    [
        (lambda view: view.legal[9], r"move 1: the player raised IndexError.*strategy\.py, line"),
        (lambda view: view.pile("x"), r"move 1: .*There is no pile 'x'.*test_strategy\.py, line"),
        (lambda view: random.choice([]), r"move 1: .*IndexError.*test_strategy\.py, line"),
        (lambda view: sys.exit(), "move 1: the player raised SystemExit"),
        (lambda view: "KH", r"move 2: the player chose 'KH'.* It could play .*draw"),
        (lambda view: view.plays[0], r"move 1: the player chose Play\(.*, which is not a move"),
        (lambda view: view.legal[-1], r"move \d+: the player goes round in circles, ending with"),
    ],
)
def test_a_faulty_function_is_told_the_deal_and_the_move(choose, message):
    with pytest.raises(PlayerError, match=f"Deal 617 of osmosis-3, {message}"):
        odds(choose, "osmosis-3", range(617, 618))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["best"], "no player named 'best': choose perfect"),
        ([first, "osmosis", 1000], "not a run of deals"),
        ([first, "osmosis", range(5, 5)], "not a run of deals"),
        ([first, "osmosis", range(1000)], "not a deal number"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(BadInput, match=message):
        odds(*arguments)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(MODULE)
    (tmp_path / "unfinished.py").write_text("def choose(")
    (tmp_path / "mine_too.py").write_text("import m")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("mine", None)


def command(player, method="fork"):
    start = f"import multiprocessing as m, osmosis.cli as c; m.set_start_method({method!r})"
    arguments = ["odds", "--json", "--deals", "1-6", "--player", player]
    return [sys.executable, "-P", "-c", f"{start}; c.main()", *arguments]


def test_the_command_agrees_with_the_library_even_in_spawned_workers(folder):
    found = json.loads(subprocess.check_output(command("mine:first", "spawn"), timeout=60))
    expected = asdict(odds(first, deals=range(1, 7)))
    expected |= {"player": "mine:first", "first": "1", "last": "6"}
    for unasked in ("against", "won_deals", "lost_deals"):
        del expected[unasked]
    assert found == json.loads(json.dumps(expected))


@pytest.mark.parametrize(
    ("player", "message"),
    [
        ("mine:divides", "Deal 1 of osmosis, move 1: the player raised ZeroDivisionError"),
        ("mine.py:choose", "has no function 'choose'"),
        ("yours:choose", "there is no such module"),
        ("mine_too:choose", "No module named 'm'"),
        ("unfinished:choose", "unfinished.py, line 1"),
        ("a/b:choose", "write it like my_module:choose"),
        ("mine", "no player named 'mine'"),
    ],
)
def test_the_command_names_what_is_wrong_with_a_player(folder, capsys, player, message):
    with pytest.raises(SystemExit, match="1"):
        main(["odds", "--deals", "1-6", "--player", player])
    assert message in capsys.readouterr().err


def test_ctrl_c_pressed_again_ends_a_function_that_hangs(folder):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command("mine:hangs"), start_new_session=True, **pipes) as run:
        run.stdout.readline()
        for _ in range(300):  # Two signals sent together can arrive as one.
            os.killpg(run.pid, signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                run.wait(0.2)
                break
        else:
            os.killpg(run.pid, signal.SIGKILL)
        assert run.wait() in (130, -signal.SIGINT)  # A last press can strike as Python exits.
