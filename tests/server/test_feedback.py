import io
import json
import sys

import pytest

from osmosis.cli import main
from osmosis.engine.record import read_record
from tests.server.player import refusal


@pytest.fixture
def inbox(capsys):
    def read(database, *options):
        with pytest.raises(SystemExit):
            main(["feedback", "--database", str(database), *options])
        return "".join(capsys.readouterr())

    return read


def test_the_operator_reads_a_message_with_its_game_until_the_player_deletes_it(
    server, player, inbox
):
    game = player.play(player.deal(), "8H")
    message = f"Robert'); DROP TABLE games; -- ♥ {game['id']}"
    player.tell("feedback", message=f" {message}\0", contact="me@example.org", game=game["id"])
    note = json.loads(inbox(server.database, "--json"))[-1]
    assert (note["message"], note["contact"]) == (message, "me@example.org")
    assert read_record(note["record"]).moves == ("8H",)
    player.delete("/api/games")
    assert game["id"] not in inbox(server.database)


def test_a_message_cannot_command_the_terminal(server, player, inbox):
    player.tell("feedback", message="[bold]Hi\x1b[2J\rthere\u202e", contact="a\nb")
    assert inbox(server.database).endswith(", from a\\nb\n> [bold]Hi\\x1b[2J\n> there\\u202e\n\n")


def test_ordinary_writing_is_printed_as_it_is(server, player, inbox):
    message = "Oui\xa0! \u597d\u3000\u0645\u06cc\u200c\u0631 \U0001f469\u200d\U0001f4bb \U0001fae9"
    player.tell("feedback", message=f"{message}\x9b\u2067")
    assert inbox(server.database).endswith(f"> {message}\\x9b\\u2067\n\n")


@pytest.mark.parametrize(("encoding", "shown"), [("cp1252", b"\xe9"), ("ascii", b"\\xe9")])
def test_signs_that_the_output_lacks_are_spelt_out(
    server, player, inbox, monkeypatch, encoding, shown
):
    player.tell("feedback", message="\xe9 ♥")
    output = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n", write_through=True)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", output)
        inbox(server.database)
    assert output.buffer.getvalue().endswith(b"> " + shown + b" \\u2665\n\n")


@pytest.mark.parametrize(
    ("message", "words"),
    [(" \n", "is empty"), ("x" * 5001, "5,000 characters"), ("\ud800", "JSON")],
    ids=["empty", "long", "broken"],
)
def test_a_message_that_cannot_be_kept_is_refused(visitor, message, words):
    body, kind = json.dumps({"message": message}), {"Content-Type": "application/json"}
    assert words in refusal(visitor.post("/api/feedback", content=body, headers=kind), 422)


def test_a_mistyped_database_is_not_made(inbox, tmp_path):
    assert "No server has used" in inbox(tmp_path / "typo" / "games.db")
    assert not list(tmp_path.iterdir())
