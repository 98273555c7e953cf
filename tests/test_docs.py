"""The examples in the README and the docs are true."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

from osmosis import Game
from osmosis.cli.deck_file import read_deck_file
from osmosis.engine.catalog import RULE_SETS
from osmosis.engine.record import read_record

ROOT = Path(__file__).parents[1]
PAGES = {
    page.name: page.read_text("utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
}


def text_blocks(page):
    return re.findall(r"```text\n(.*?)```", PAGES[page], re.DOTALL)


def example_strategy():
    names = {}
    exec(re.search(r"```python\n(.*?)```", PAGES["library.md"], re.DOTALL)[1], names)
    return names["choose"]


@pytest.mark.parametrize(
    "page", sorted({"library.md", *(page for page, text in PAGES.items() if ">>> " in text)})
)
def test_python_examples_run_as_shown(page):
    text = re.sub(r"(?m)^```.*", "", PAGES[page])  # a fence would pass for expected output
    names = {"choose": example_strategy()}
    examples = doctest.DocTestParser().get_doctest(text, names, page, page, 0)
    failed, tried = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(examples)
    assert tried
    assert not failed


def test_the_example_position_is_read():
    assert Game(position=text_blocks("positions.md")[0]).legal_moves() == ["2C", "draw"]


@pytest.mark.parametrize("module", ["osmosis.engine.game", "osmosis.analysis.odds"])
def test_docstring_examples_run_as_shown(module):
    failed, tried = doctest.testmod(import_module(module), verbose=False)
    assert tried
    assert not failed


def test_the_example_record_is_one_that_the_game_writes():
    example = text_blocks("records.md")[0]
    assert read_record(example).record() == example


@pytest.mark.parametrize("block", [0, 1], ids=["in dealing order", "by pile"])
def test_the_example_deck_files_are_read(tmp_path, block):
    (file := tmp_path / "deck.txt").write_text(text_blocks("command-line.md")[block], "utf-8")
    assert read_deck_file(file).position == Game(deal=617).position


def test_the_rules_cover_every_rule_set():
    assert [rules for rules in RULE_SETS if f"`{rules}`" not in PAGES["rules.md"]] == []


def test_every_link_leads_to_a_file_and_a_heading():
    for page, text in PAGES.items():
        folder = ROOT if page == "README.md" else ROOT / "docs"
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = folder / (path or page)
            assert target.is_file(), (page, path)
            headings = re.findall(r"(?m)^#+ (.*)", PAGES.get(target.name, ""))
            slugs = [re.sub(r"[^\w -]", "", name.lower()).replace(" ", "-") for name in headings]
            assert not anchor or anchor in slugs, (page, path, anchor)
