import re

import pytest


def test_the_version_says_how_the_solver_was_built(osmosis):
    assert re.fullmatch(
        r"Osmosis [\d.]+ \((compiled|interpreted) solver\)",
        osmosis("--version").words,
    )


@pytest.mark.parametrize("flag", ["--help", "-h"])
def test_help_lists_the_commands(osmosis, flag):
    assert {"serve", "deal", "solve", "review"} <= set(osmosis(flag).words.split())


def test_options_without_a_command_go_to_serve(osmosis):
    run = osmosis("--port", "many")
    assert run.code == 2
    assert "osmosis serve" in run.err
