"""Real Dask workers in processes of their own, on loopback."""

import json
import os
import socket
import sys
from functools import partial
from pathlib import Path

import pytest
from distributed import LocalCluster

import tavla
from tavla.analysis import cluster
from tests.cli.test_engine_commands import tavla as command

MATCH = str(Path(__file__).parents[1] / "formats/match-v1.json")
RACE = tavla.position_id(tavla.Position.of({9: 3, 6: 3}, {8: 3, 6: 4}))


class Fatal:
    """Plays as `regular`, but kills the first process to use it while its file exists."""

    def __init__(self, file):
        self.file = file

    def choose_play(self, match):
        try:
            self.file.unlink()
        except FileNotFoundError:
            return tavla.computer("regular").choose_play(match)
        os._exit(1)


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )


@pytest.mark.long
def test_a_cluster_gives_the_results_of_one_process_even_when_a_worker_is_killed(tmp_path):
    bot = Fatal(tmp_path / "kill")
    alone = tavla.duel(bot, "novice", games=8)
    with local_cluster(2) as workers:
        address = workers.scheduler_address
        bot.file.touch()
        assert tavla.duel(bot, "novice", games=8, scheduler=address) == alone
        assert not bot.file.exists()
        for words in ("rollout", RACE, "21", "--trials=20"), ("review", MATCH, "--depth=0"):
            here, there = (
                command(*words, "--json", o) for o in ("--jobs=1", f"--scheduler={address}")
            )
            assert json.loads(here) == json.loads(there)
        good, bad = tavla.batch(tavla.evaluate, [RACE, "nonsense"], scheduler=address)
        assert (good, type(bad)) == (tavla.evaluate(RACE), tavla.FormatError)


def test_what_is_missing_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 1.0)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(tavla.TavlaError, match="cannot reach a Dask scheduler"):
            tavla.roll_out(RACE, scheduler=address)
        monkeypatch.setattr(cluster, "PATIENCE", 3.0)
        with local_cluster(0) as empty, pytest.raises(tavla.TavlaError, match="has no workers"):
            tavla.roll_out(RACE, scheduler=empty.scheduler_address)
        monkeypatch.setitem(sys.modules, "distributed", None)
        with pytest.raises(tavla.TavlaError, match=r"\.\[dask\]"):
            tavla.roll_out(RACE, scheduler=address)


def test_a_worker_with_other_weights_is_refused():
    with pytest.raises(tavla.TavlaError, match=r"a worker has Tavla .* but this is another"):
        cluster._run("another", {}, b"", 0)


def write_bot(folder, index):
    folder.mkdir(exist_ok=True)
    method = f"def choose_play(self, match): return (match.plays or [()])[{index}]"
    (folder / "edited_bot.py").write_text(f"class Bot:\n {method}")


def test_a_worker_plays_a_bot_as_it_is_now_or_says_why_not(tmp_path, monkeypatch):
    here, there = tmp_path / "here", tmp_path / "there"
    write_bot(here, 0)
    there.mkdir()
    monkeypatch.chdir(there)

    def duel(**options):
        sys.modules.pop("edited_bot", None)
        return tavla.duel("edited_bot:Bot", "novice", games=4, **options)

    with local_cluster(1) as workers:
        monkeypatch.syspath_prepend(here)
        shared = partial(duel, scheduler=workers.scheduler_address)
        with pytest.raises(tavla.TavlaError, match="a worker cannot import edited_bot"):
            shared()
        write_bot(there, 0)
        assert (before := shared()) == duel()
        write_bot(here, -1)
        with pytest.raises(tavla.TavlaError, match="another version of edited_bot"):
            shared()
        write_bot(there, -1)
        assert shared() == duel() != before


def test_a_cluster_that_loses_its_last_worker_is_given_up(monkeypatch):
    def stop_workers(results, total):
        workers.scale(0)
        monkeypatch.setattr(cluster, "PATIENCE", 1.0)
        return results

    with local_cluster(1) as workers, pytest.raises(tavla.TavlaError, match="has no workers"):
        tavla.duel("regular", "novice", scheduler=workers.scheduler_address, progress=stop_workers)
