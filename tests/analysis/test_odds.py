import contextlib
import json
import os
import pty
import signal
import subprocess
import sys
import threading
from statistics import mean, stdev

import pytest

import osmosis
from osmosis import Game, hint, solve
from osmosis.analysis.odds import Tally, outcomes, tally
from osmosis.cli import main
from osmosis.cli.all_cores import running_outcomes, worker_count
from tests.analysis.plain import played_first_legal


@pytest.fixture
def odds(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(["odds", *map(str, arguments)])
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("counted", "interval"),
    [
        (Tally(100, 50), (0.4038, 0.5962)),
        (Tally(10, 0), (0, 0.2775)),
        (Tally(10, 10), (0.7225, 1)),
        (Tally(10, 0, undecided=10), (0, 1)),
    ],
)
def test_wilson_intervals(counted, interval):
    assert counted.interval == pytest.approx(interval, abs=1e-4)


def test_each_player_wins_what_it_wins_when_played_out_in_full():
    def coached(deal):
        game = Game("osmosis", deal)
        while move := hint(game).move:
            game.play(move)
        return game.is_won

    deals = range(1, 13)
    players = {
        "perfect": lambda deal: solve(Game("osmosis", deal)).verdict == "winnable",
        "first-legal": lambda deal: played_first_legal("osmosis", deal).is_won,
        "coach": coached,
    }
    for player, wins in players.items():
        assert tally("osmosis", player, deals) == Tally(12, sum(map(wins, deals)))


def test_the_cores_give_their_outcomes_in_the_order_of_the_deals():
    batches = running_outcomes("osmosis", ["perfect"], range(7, 100))
    assert ["".join(each for [each] in batches)] == outcomes("osmosis", ["perfect"], range(7, 100))


def test_odds_name_the_deals_and_compare_two_players_on_them(odds):
    deals = range(101, 301)
    ours, theirs = (set(osmosis.odds(p, deals=deals).won_deals) for p in ("perfect", "first-legal"))
    assert ours == {deal for deal in deals if solve(Game(deal=deal)).moves}
    found = osmosis.odds("perfect", deals=deals, against="first-legal")
    rival = found.against
    assert set(found.lost_deals) == set(deals) - ours
    assert (rival.ahead, rival.behind) == (len(ours - theirs), len(theirs - ours))
    leads = [(deal in ours) - (deal in theirs) for deal in deals]
    margin = 1.96 * stdev(leads) / len(deals) ** 0.5
    assert rival.difference == pytest.approx(mean(leads))
    assert rival.interval == pytest.approx((mean(leads) - margin, mean(leads) + margin), abs=0.006)

    command = "--against", "first-legal", "--deals", "101-300"
    fields = json.loads(odds(*command, "--list", "--json")[1])
    assert fields["won_deals"] == list(map(str, found.won_deals))
    assert tuple(fields["against"]["interval"]) == rival.interval
    assert f"on {rival.ahead} deals, and behind on {rival.behind}" in odds(*command)[1]


def test_the_report_for_people_and_for_programs(odds):
    code, out, _ = odds("--rules", "Osmosis-3", "--deals", "1-1,000")
    assert code == 0
    assert out.splitlines() == [
        "Osmosis, draw three: perfect player, deals 1-1000",
        "Won        299 of 1,000: 29.90%",
        "Interval   27.14% to 32.81% (95%, Wilson)",
        "Undecided  0",
    ]
    found = json.loads(odds("--rules", "osmosis-3", "--deals", "1..1000", "--json")[1])
    assert (found["last"], found["deals"], found["interrupted"]) == ("1000", 1000, False)
    assert f"{found['won']} of" in out


@pytest.mark.parametrize(
    ("deals", "first", "last"),
    [
        ("10000-10001", 10000, 10001),
        ("1_000\N{EN DASH}1,001", 1000, 1001),
        ("ms617-#618", 617, 618),
        ("12345-67890..12345-67891", 1234567890, 1234567891),
        ("12345-67890-12345-67890", 12345678901234567890, 12345678901234567890),
    ],
)
def test_one_dash_is_a_range_and_each_end_is_any_deal_number(odds, deals, first, last):
    found = json.loads(odds("--deals", deals, "--json")[1])
    assert (found["first"], found["last"]) == (str(first), str(last))


def test_one_number_says_that_it_is_one_deal(odds):
    lines = odds("--deals", 10000)[1].splitlines()
    assert lines[0].endswith("player, deal 10000")
    assert lines[-1] == "That is one deal. For a range, write --deals 1-10000"


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 128)])
def test_windows_gets_no_more_workers_than_it_takes(monkeypatch, platform, workers):
    with monkeypatch.context() as patch:
        patch.setattr(os, "sched_getaffinity", lambda _: range(128), raising=False)
        patch.setattr(sys, "platform", platform)
        assert worker_count() == workers


def test_deals_beyond_the_budget_are_counted_as_undecided(odds):
    found = json.loads(odds("--rules", "osmosis-3", "--deals", 99982, "--budget", 9, "--json")[1])
    assert (found["won"], found["undecided"], found["interval"]) == (0, 1, [0, 1])


def test_a_chart_is_drawn(odds, tmp_path):
    assert odds("--deals", "1-200", "--plot", tmp_path / "odds.svg")[0] == 0
    assert "Share won" in (tmp_path / "odds.svg").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--player", "lessons", "--rules", "klondike"], "Klondike has no lessons"),
        (["--deals", "9-1"], "run backwards"),
        (["--deals", "1-"], "not a range of deals"),
        (["--deals", "1-12345-67890"], "as FIRST..LAST"),
        (["--deals", "0-5"], "not a deal number"),
        (["--plot", "odds.txt"], "end its name in .png"),
        (["--plot", "no/such/odds.png"], "no such folder"),
    ],
)
def test_bad_input_is_named_before_any_work(odds, arguments, message):
    code, out, error = odds(*arguments)
    assert (code, out) == (1, "")
    assert message in error


def test_a_chart_without_matplotlib_says_what_to_install(odds, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    assert "pip install matplotlib" in odds("--plot", "odds.png")[2]


def test_it_shows_progress_and_ctrl_c_reports_what_is_done(request):
    screen, terminal = pty.openpty()
    command = ["-c", "from osmosis.cli import main; main()", "odds", "--json", "--deals"]
    with subprocess.Popen(
        [sys.executable, *command, f"1-{10**20 - 1}"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm", "COLUMNS": "100"},
        start_new_session=True,
    ) as run:
        os.close(terminal)
        watchdog = threading.Timer(60, os.killpg, [run.pid, signal.SIGKILL])  # it has no end
        watchdog.start()
        request.addfinalizer(watchdog.cancel)
        shown = b""
        while b" won" not in shown:
            shown += os.read(screen, 4096)
        os.killpg(run.pid, signal.SIGINT)  # as a terminal does: to the workers too
        with contextlib.suppress(OSError):  # how Linux says that the terminal has closed
            while more := os.read(screen, 4096):
                shown += more
        found = json.loads(run.stdout.read())
    os.close(screen)
    assert (run.returncode, found["interrupted"]) == (130, True)
    assert found["won"] == tally("osmosis", "perfect", range(1, found["deals"] + 1)).won
    assert b"Traceback" not in shown, shown.decode(errors="replace")


# Each new process presses Ctrl-C as it starts: a spawned one imports this script again.
EARLY_CTRL_C = """
import multiprocessing, os, signal, sys

def press():
    os.killpg(0, signal.SIGINT)

if __name__ == "__main__":
    from osmosis.cli import main

    multiprocessing.set_start_method(sys.argv[1])
    os.register_at_fork(after_in_child=press)
    main(["odds", "--json", "--deals", "1-999999999"])
else:
    press()
"""


@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_ctrl_c_while_the_workers_start_stops_it_cleanly(tmp_path, method):
    (script := tmp_path / "early.py").write_text(EARLY_CTRL_C)
    run = subprocess.run(
        [sys.executable, script, method], capture_output=True, timeout=60, start_new_session=True
    )
    assert (run.returncode, run.stderr) == (130, b"")
    assert json.loads(run.stdout)["interrupted"]
