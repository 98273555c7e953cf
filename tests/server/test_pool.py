"""The analysis workers, with jobs from the standard library."""

import asyncio
import os
import signal
import time
from contextlib import suppress

import pytest
from fastapi import HTTPException

from osmosis import BadInput, Game
from osmosis.analysis.levels import find_deal
from osmosis.server.pool import CLIENT, Lane, Pool
from osmosis.server.routes.operations import while_wanted
from tests.serving import python_path_that_runs, running
from tests.waiting import eventually


def in_a_lane(scenario, **options):
    async def run():
        lane = Lane(**{"workers": 1, "queue": 2, "seconds": 60, "niceness": 1, **options})
        try:
            await scenario(lane)
        finally:
            lane.close()

    asyncio.run(run())


async def status_of(call):
    with pytest.raises(HTTPException) as refused:
        await call
    return refused.value.status_code


def test_jobs_run_in_one_other_process_at_a_lower_priority_and_their_errors_come_back():
    async def scenario(lane):
        worker = await lane.run(os.getpid)
        assert worker != os.getpid()
        assert await lane.run(os.nice, 0) == min(os.nice(0) + 1, 19)
        with pytest.raises(BadInput, match="no rules named"):
            await lane.run(Game, "spider")
        with pytest.raises(RuntimeError, match="ZeroDivisionError"):
            await lane.run(divmod, 1, 0)
        assert await lane.run(os.getpid) == worker

    in_a_lane(scenario)


def test_a_long_search_ends_when_its_page_hangs_up():
    async def scenario(lane):
        worker = await lane.run(os.getpid)
        work = lane.run(time.sleep, 600)
        assert await status_of(while_wanted(lambda: asyncio.sleep(0.2), work)) == 408
        assert await lane.run(os.getpid) != worker

    in_a_lane(scenario, queue=1)


def sent(lane, network, player, *job):
    async def send():
        CLIENT.set((network, player))
        return await lane.run(*job)

    return asyncio.create_task(send())


@pytest.mark.parametrize("is_posing", [False, True], ids=["one player", "posing as many"])
def test_one_client_leaves_a_worker_and_room_for_the_others(is_posing):
    async def scenario(lane):
        players = range(40) if is_posing else [0] * 40
        flood = [sent(lane, "theirs", str(player), time.sleep, 600) for player in players]
        assert await sent(lane, "ours", "", abs, -1) == 1
        assert await status_of(flood[-1]) == 429
        for task in flood:
            task.cancel()
        await asyncio.gather(*flood, return_exceptions=True)
        assert await sent(lane, "theirs", "0", abs, -1) == 1

    in_a_lane(scenario, workers=2, queue=32)


def test_players_of_one_network_take_turns():
    async def scenario(lane):
        flood = [sent(lane, "school", "greedy", time.monotonic_ns) for _ in range(8)]
        other = await sent(lane, "school", "other", time.monotonic_ns)
        assert sum(ran < other for ran in await asyncio.gather(*flood)) == 1

    in_a_lane(scenario, workers=2, queue=32)


def test_a_full_queue_refuses_without_waiting_and_then_takes_work_again():
    async def scenario(lane):
        queued = [sent(lane, network, "", time.sleep, 600) for network in "abc"]
        await asyncio.sleep(0)
        assert await status_of(lane.run(abs, -1)) == 429
        for task in queued:
            task.cancel()
        await asyncio.wait(queued)
        assert await lane.run(abs, -1) == 1

    in_a_lane(scenario)


def deaths(caplog):
    return [message for message in caplog.messages if " died: " in message]


def test_a_dead_worker_is_logged_and_replaced_and_only_a_job_that_kills_it_fails(caplog):
    async def scenario(lane):
        os.kill(idle := await lane.run(os.getpid), signal.SIGKILL)
        assert eventually(lambda: deaths(caplog)) == [f"Analysis worker {idle} died: signal 9"]
        busy = await lane.run(os.getpid)
        fatal, behind = status_of(lane.run(os._exit, 7)), lane.run(abs, -2)
        assert await asyncio.gather(fatal, behind) == [503, 2]
        eventually(lambda: len(deaths(caplog)) == 3)  # the fatal job was tried twice
        assert f"Analysis worker {busy} died: exit status 7" in deaths(caplog)

    in_a_lane(scenario)


async def ready_worker(lane):
    """The id of a lane's worker, however many timeouts its start takes."""
    for _ in range(300):
        with suppress(HTTPException):
            return await lane.run(os.getpid)
    raise AssertionError("It never started")


def test_a_job_that_overruns_is_ended_which_is_no_death(caplog):
    async def scenario(lane):
        worker = await ready_worker(lane)
        assert await status_of(lane.run(time.sleep, 600)) == 503
        eventually(lambda: worker not in running())
        assert await ready_worker(lane) != worker
        assert deaths(caplog) == []

    in_a_lane(scenario, seconds=0.2)


def test_a_slow_start_outlasts_timeouts_at_the_servers_priority(tmp_path, monkeypatch):
    starts, gate = tmp_path / "starts", tmp_path / "gate"
    starts.touch()
    code = (
        f"while not os.path.exists({str(gate)!r}): time.sleep(0.01)\n"
        f"with open({str(starts)!r}, 'a') as file: file.write(f'{{os.getpid()}} {{os.nice(0)}}')"
    )
    monkeypatch.setenv("PYTHONPATH", python_path_that_runs(code, tmp_path))

    async def scenario(lane):
        assert await status_of(lane.run(os.getpid)) == 503
        starting = running()
        assert await status_of(lane.run(os.getpid)) == 503
        gate.touch()
        worker, niceness = map(int, eventually(starts.read_text).split())
        assert (worker in starting, niceness) == (True, os.nice(0))
        await ready_worker(lane)

    in_a_lane(scenario, seconds=0.2)


def test_a_new_deal_does_not_wait_for_hints_or_imports():
    async def scenario():
        pool = Pool(servers=os.cpu_count())
        lanes = [pool.advice] * 5 + [pool.bulk]
        stalled = [asyncio.create_task(lane.run(time.sleep, 600)) for lane in lanes]
        try:
            assert await pool.quick.run(find_deal, "osmosis", "easy")
            assert not any(task.done() for task in stalled)
        finally:
            for task in stalled:
                task.cancel()
            pool.close()

    asyncio.run(scenario())
