"""The compiled solver and the interpreted one, which is what a machine with no compiler gets."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
VERSION = "from osmosis.cli import main; main(['--version'])"


def python(*arguments, cwd=ROOT, **variables):
    done = subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=os.environ | variables, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()


@pytest.fixture(scope="module")
def interpreted(tmp_path_factory):
    """The variables that make Python run a wheel built with no C compiler."""
    folder = tmp_path_factory.mktemp("no-compiler")
    built = shutil.ignore_patterns("*.so", "*.pyd", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT / "src", folder / "src", ignore=built)
    for name in ("LICENSE", "README.md", "pyproject.toml", "setup.py"):
        shutil.copy(ROOT / name, folder)
    build = "from setuptools.build_meta import build_wheel; build_wheel('.')"
    python("-c", build, cwd=folder, CC=str(folder / "no-such-compiler"))
    shutil.unpack_archive(next(folder.glob("*.whl")), folder / "installed", "zip")
    return {"PYTHONPATH": str(folder / "installed")}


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
