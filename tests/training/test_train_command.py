import json
import signal
import sys
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from tavla.cli.main import build
from tavla.cli.train import train
from tavla.engine.here import weights_name
from tavla.engine.kernels.matrices import to_matrix
from tavla.engine.weights import SHIPPED, load_weights, shipped_weights, write_weights
from tavla.rules.errors import TavlaError
from tavla.training.checkpoint import load_checkpoint
from tavla.training.session import Progress, Session, new_weights

MOMENT = 1e-6  # Minutes: a spell of one round.
STATE = {"format": 1, "weights": "weights-0.bin", "seconds": 60, "done": 0.5, "curve": []}
ROOT = Path(__file__).parents[2]
UNTRAINED = new_weights((64,), np.random.default_rng(0))


@pytest.fixture
def judged(tmp_path):
    lines = (ROOT / "bench/yardstick/decisions.jsonl").read_text().splitlines()
    (tmp_path / "judged.jsonl").write_text("\n".join(lines[:300]))
    return tmp_path / "judged.jsonl"


def training_gives(monkeypatch, *stages):
    """Replace training by these weights, one for each checkpoint."""

    def run(session, seconds, done):
        for number, session.weights in enumerate(stages, 1):
            yield Progress(number / len(stages), 0.0, 0.0)

    monkeypatch.setattr(Session, "run", run)


def test_a_run_goes_on_from_the_shipped_weights_and_then_its_own_without_harming_them(
    tmp_path, capsys, judged
):
    folder, shipped = tmp_path / "run", shipped_weights()
    train(folder, MOMENT, threads=2, yardstick=judged)
    train(folder, MOMENT, threads=2)
    run, said = load_checkpoint(folder), capsys.readouterr().out
    first, second = run.curve
    assert shipped.effort.games < first.games < second.games == run.weights.effort.games
    assert run.weights.effort.cpu_seconds > shipped.effort.cpu_seconds
    assert run.weights.history[:-1] == shipped.history
    start = float(said.split("The loss to beat is ")[1][:4])
    assert second.yardstick_loss == pytest.approx(start, abs=0.3)
    assert said.endswith(f"Weights: {folder / weights_name(run.weights)}.bin\n")


def test_training_takes_the_mean_out_of_the_logits_of_the_first_release(tmp_path, judged):
    start = ROOT / "tests/releases/0.1.0/weights.bin"
    train(tmp_path / "run", MOMENT, weights=start, threads=1, yardstick=judged)
    before, after = load_weights(start), load_checkpoint(tmp_path / "run").weights
    means = [np.abs(to_matrix(each.main[-1]).mean(axis=1)).max() for each in (before, after)]
    assert means[1] < 0.01 < means[0]


@pytest.mark.parametrize("by_yardstick", [True, False])
def test_a_run_that_gets_worse_says_so_and_keeps_its_best(
    tmp_path, monkeypatch, capsys, judged, by_yardstick
):
    training_gives(monkeypatch, shipped_weights(), UNTRAINED)
    folder = tmp_path / "run"
    train(folder, 3, fresh=True, threads=1, yardstick=judged if by_yardstick else None)
    *_, good, bad, verdict, chosen = capsys.readouterr().out.splitlines()
    assert "worse" not in good
    assert "worse than the best" in bad
    assert "made the network worse" in verdict
    assert chosen == f"Weights: {folder / SHIPPED['tavla']}"
    kept = {load_weights(file) for file in folder.glob("weights-*")}
    assert kept == {shipped_weights(), UNTRAINED}


def test_a_checkpoint_that_was_only_lucky_does_not_displace_the_last(tmp_path, monkeypatch, capsys):
    lucky = shipped_weights()._replace(history=("Lucky.",))
    last = shipped_weights()._replace(history=("Last.",))

    def duel(weights, rival, pairs, seed="run"):
        return [(-50 if (weights, seed) == (lucky, "run") else 0) + (-1) ** n for n in range(pairs)]

    training_gives(monkeypatch, lucky, last)
    monkeypatch.setattr("tavla.training.run.duel_losses", duel)
    train(tmp_path, 3, threads=1)
    said = capsys.readouterr().out
    assert "worse" not in said
    assert said.splitlines()[-1] == f"Weights: {tmp_path / write_weights(last)[0]}"


def test_a_run_deletes_only_what_it_made(tmp_path, monkeypatch, judged):
    name, data = write_weights(UNTRAINED)
    (tmp_path / name).write_bytes(data)
    passing = shipped_weights()._replace(history=("On the way.",))
    training_gives(monkeypatch, passing, shipped_weights())
    train(tmp_path, 1, weights=tmp_path / name, threads=1, yardstick=judged)
    assert {file.name for file in tmp_path.glob("weights-*")} == {name, SHIPPED["tavla"]}


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.long
def test_an_interrupted_run_fails_and_keeps_its_place(tmp_path, monkeypatch, judged, stop):
    asked = []

    def interrupted(session, seconds, done):
        asked.append((seconds, done, session.recipe.odd_starts))
        yield Progress(done + 0.01, 0.0, 0.0)
        signal.raise_signal(stop)

    monkeypatch.setattr(Session, "run", interrupted)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    first = "--minutes=10", "--fresh", "--odd-starts=0.5", f"--yardstick={judged}"
    for options in first, (), ("--minutes=49",):
        result = CliRunner().invoke(build(), ["train", str(tmp_path), "--threads=1", *options])
        assert "Stopped" in result.stdout
        assert result.exit_code != 0
    signal.signal(signal.SIGINT, previous)
    assert asked == [(600, 0, 0.5), (600, 0.01, 0.5), (pytest.approx(3000), 0.02, 0.5)]
    with pytest.raises(TavlaError, match="already holds a run"):
        train(tmp_path, fresh=True)


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ("{", "damaged"),
        (json.dumps(STATE | {"done": 2}), "damaged"),
        (json.dumps(STATE | {"weights": "../elsewhere"}), "damaged"),
        (json.dumps(STATE | {"made": ["../elsewhere"]}), "damaged"),
        (json.dumps(STATE | {"format": 2}), "format 2"),
        (json.dumps(STATE), "cannot read the weights"),
    ],
)
def test_a_damaged_run_is_refused_and_left_alone(tmp_path, state, message):
    (tmp_path / "run.json").write_text(state)
    with pytest.raises(TavlaError, match=message):
        train(tmp_path, MOMENT)
    assert [file.read_text() for file in tmp_path.iterdir()] == [state]


def test_bad_options_are_refused(tmp_path, monkeypatch):
    (tmp_path / "file").write_text('{"plays": {"4HPwATDgc/ABMA": NaN}}')
    for options, message in [
        ({"minutes": float("nan")}, "positive"),
        ({"minutes": 0}, "positive"),
        ({"fresh": True, "weights": tmp_path / "file"}, "not both"),
        ({"weights": tmp_path / "file"}, "not a Tavla weights file"),
        ({"teacher": tmp_path / "file"}, "not a Tavla weights file"),
        ({"odd_starts": 1.5}, "from 0 to 1"),
        ({"yardstick": tmp_path / "file"}, "line 1 .* finite"),
    ]:
        with pytest.raises(TavlaError, match=message):
            train(tmp_path / "run", **options)
    with pytest.raises(TavlaError, match="cannot read"):
        train(tmp_path / "file")
    monkeypatch.setitem(sys.modules, "threadpoolctl", None)
    with pytest.raises(TavlaError, match=r"\.\[train\]"):
        train(tmp_path / "run")


def test_a_new_network_counts_neither_compiling_nor_a_look_ahead_error(tmp_path, monkeypatch):
    monkeypatch.setattr("time.process_time", iter([0, 600, 600, 603]).__next__)
    train(tmp_path, MOMENT, fresh=True, threads=1)
    run = load_checkpoint(tmp_path)
    assert run.weights.effort.cpu_seconds == 3
    assert [point.error for point in run.curve] == [None]


def test_a_run_of_the_first_release_is_resumed(tmp_path, monkeypatch, capsys, judged):
    point = {"cpu_minutes": 1, "games": 9, "error": 9, "pruner_loss": 9, "yardstick_loss": 5.5}
    (tmp_path / "run.json").write_text(json.dumps(STATE | {"curve": [point]}))
    (tmp_path / STATE["weights"]).write_bytes(write_weights(UNTRAINED)[1])
    training_gives(monkeypatch)
    train(tmp_path, threads=1, yardstick=judged)
    said = capsys.readouterr().out
    assert "Training for 0.5 minutes" in said
    assert "5.50" in said
