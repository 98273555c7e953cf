"""The compiled solver and the interpreted one, which is what a machine with no compiler gets."""

import os
import shutil
import sysconfig
from pathlib import Path

import pytest

from tests.wheel import installed_wheel, python

VERSION = "from osmosis.cli import main; main(['--version'])"


@pytest.fixture(scope="module")
def interpreted(tmp_path_factory):
    """The variables that make Python run a wheel built with no C compiler."""
    return {"PYTHONPATH": str(installed_wheel(tmp_path_factory))}


def test_the_solver_is_compiled_wherever_it_can_be():
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC")
    headers = Path(sysconfig.get_path("include"), "Python.h")
    can_compile = shutil.which(compiler.split()[0]) and headers.exists()
    assert ("(compiled solver)" if can_compile else "(interpreted solver)") in python("-c", VERSION)


def test_both_builds_give_the_same_answers_under_the_same_budgets(interpreted):
    assert "(interpreted solver)" in python("-c", VERSION, **interpreted)
    answers = python("-m", "tests.analysis.answers")
    assert python("-m", "tests.analysis.answers", **interpreted) == answers
    assert all(f'"{verdict}"' in answers for verdict in ("winnable", "unwinnable", "unknown"))

    # The coach tries fewer worlds there, so it is only asked to play a game out.
    coached = (
        "import osmosis; game = osmosis.Game('osmosis-3', 23)\n"
        "while move := osmosis.hint(game).move: game.play(move)\n"
        "assert game.is_won or game.is_stuck"
    )
    python("-c", coached, **interpreted)
