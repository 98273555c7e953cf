import re

import pytest

from osmosis import Game
from osmosis.engine.record import read_record
from tests.engine.tables import played


def test_the_printed_line_wins(osmosis):
    title, verdict, line = osmosis("solve", 23, "--rules", "osmosis-3").out.split("\n\n")
    moves = re.sub(r"\d+\.", "", line)
    game = read_record(f"Osmosis record 1 Rules: osmosis-3 Deal: 23 Moves: {moves} End")
    assert game.is_won
    assert title == "Osmosis, draw three: deal 23"
    assert verdict == f"Winnable, in {len(game.moves)} moves:"


def test_a_deck_is_solved_and_the_json_line_wins(osmosis, tmp_path):
    game = Game("peek", 18)
    (file := tmp_path / "deck.txt").write_text("\n".join(game.deck))
    answer = osmosis("solve", "--deck", file, "--rules", "Peek", "--json").json
    assert played(game, " ".join(answer.pop("moves"))).is_won
    assert answer == {"rules": "peek", "deal": None, "verdict": "winnable", "reason": None}


@pytest.mark.parametrize("rules", ["canfield", "klondike", "klondike-3"])
def test_the_games_with_columns_are_solved(osmosis, rules):
    line = osmosis("solve", 1, "--rules", rules, "--json").json["moves"]
    assert played(Game(rules, 1), " ".join(line)).is_won


def test_locked_reserves_are_explained(osmosis):
    run = osmosis("solve", 617)
    assert run.code == 0
    assert re.search("Unwinnable. .*The 6 of diamonds .* the 10 of diamonds", run.words)


def test_a_deal_lost_to_the_stock_is_unwinnable_too(osmosis):
    assert "Unwinnable. No order of play" in osmosis("solve", 1, "--rules", "osmosis-3").words


def test_a_budget_that_runs_out_says_unknown(osmosis):
    run = osmosis("solve", 23, "--rules", "osmosis-3", "--budget", 0)
    assert "Unknown. The search reached its limit" in run.words


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Name a deal"),
        ([1, "--rules", "spider", "--json"], "There are no rules named"),
    ],
)
def test_what_cannot_be_solved_is_refused(osmosis, arguments, message):
    run = osmosis("solve", *arguments)
    assert (run.code, run.out) == (1, "")
    assert message in run.err
