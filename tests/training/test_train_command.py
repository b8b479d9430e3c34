import json
import sys

import pytest

from tavla.cli.train import train
from tavla.engine.weights import shipped_weights
from tavla.rules.errors import TavlaError
from tavla.training.checkpoint import Checkpoint, CurvePoint, load_checkpoint, save_checkpoint
from tavla.training.session import Progress, Session

MOMENT = 1e-6  # Minutes: a spell of one round.
STATE = {"format": 1, "weights": "weights-0.bin", "seconds": 60, "done": 0.5, "curve": []}


def test_a_run_starts_from_the_shipped_weights_and_goes_on_from_its_own(
    tmp_path, capsys, pytestconfig
):
    judged = tmp_path / "judged.jsonl"
    lines = (pytestconfig.rootpath / "bench/yardstick/decisions.jsonl").read_text().splitlines()
    judged.write_text("\n".join(lines[:100]))
    folder, games = tmp_path / "run", [shipped_weights().effort.games]
    for _ in range(2):
        train(folder, MOMENT, threads=2, yardstick=judged)
        games.append(load_checkpoint(folder).weights.effort.games)
    run = load_checkpoint(folder)
    assert games[0] < games[1] < games[2]
    assert [point.games for point in run.curve] == games[1:]
    assert run.weights.effort.cpu_seconds > shipped_weights().effort.cpu_seconds
    assert run.curve[-1].yardstick_loss < 10
    (file,) = folder.glob("weights-*")
    assert f"Weights: {file}" in capsys.readouterr().out


def test_an_interrupted_run_keeps_its_place_in_the_schedule(tmp_path, monkeypatch):
    asked = []

    def interrupted(session, seconds, done):
        asked.append((seconds, done))
        yield Progress(done + 0.01, 0.0, 0.0)
        raise KeyboardInterrupt

    monkeypatch.setattr(Session, "run", interrupted)
    train(tmp_path, 10, fresh=True, threads=1)
    train(tmp_path, threads=1)
    train(tmp_path, 49, threads=1)
    assert asked == [(600, 0), (600, 0.01), (pytest.approx(3000), 0.02)]
    with pytest.raises(TavlaError, match="already holds a run"):
        train(tmp_path, fresh=True)


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ("{", "damaged"),
        (json.dumps(STATE | {"done": 2}), "damaged"),
        (json.dumps(STATE | {"weights": "../elsewhere"}), "damaged"),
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
        ({"yardstick": tmp_path / "file"}, "line 1 .* finite"),
    ]:
        with pytest.raises(TavlaError, match=message):
            train(tmp_path / "run", **options)
    with pytest.raises(TavlaError, match="cannot read"):
        train(tmp_path / "file")
    monkeypatch.setitem(sys.modules, "threadpoolctl", None)
    with pytest.raises(TavlaError, match=r"\.\[train\]"):
        train(tmp_path / "run")


def test_a_new_network_shows_no_look_ahead_error_before_it_looks_ahead(tmp_path, capsys):
    train(tmp_path, MOMENT, fresh=True, threads=1)
    (point,) = load_checkpoint(tmp_path).curve
    assert point.error is None
    assert capsys.readouterr().out.splitlines()[-2].split()[2] == "-"


def test_the_round_that_compiles_is_not_counted_as_training(tmp_path, monkeypatch):
    monkeypatch.setattr("time.process_time", iter([0, 600, 600, 603]).__next__)
    train(tmp_path, MOMENT, fresh=True, threads=1)
    assert load_checkpoint(tmp_path).weights.effort.cpu_seconds == 3


def test_a_resumed_run_says_what_is_left_and_misses_its_yardstick(tmp_path, monkeypatch, capsys):
    curve = (CurvePoint(1.0, 100, 9.0, 9.0, 5.0),)
    save_checkpoint(tmp_path, Checkpoint(shipped_weights(), 600, 0.25, curve))
    monkeypatch.setattr(Session, "run", lambda *_: [])
    train(tmp_path, threads=1)
    said = capsys.readouterr().out
    assert "Training for 7.5 minutes" in said
    assert "Give --yardstick again" in said
