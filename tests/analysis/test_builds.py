"""The compiled solver and the interpreted one, which is what a machine with no compiler gets."""

import os
import shutil
import sysconfig
from pathlib import Path

import pytest

from tests.wheel import ROOT, installed_wheel, python

ANSWERS = ROOT / "build_page/answers.txt"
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


@pytest.mark.parametrize(
    "build", ["installed", pytest.param("interpreted", marks=pytest.mark.slow)]
)
def test_each_build_answers_as_the_compiled_one_was_seen_to(build, request):
    variables = request.getfixturevalue(build) if build == "interpreted" else {}
    assert python("build_page/answers.py", **variables) == ANSWERS.read_text()


@pytest.mark.slow
def test_a_machine_with_no_compiler_gets_the_interpreted_solver(interpreted):
    assert "(interpreted solver)" in python("-c", VERSION, **interpreted)
