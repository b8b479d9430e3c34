"""A run's folder: its newest weights, how far the spell has got, and the learning curve.

`run.json` is replaced last and whole, and names the weights, so a run that is killed at any moment
leaves a folder that can be resumed.
"""

import json
import math
from pathlib import Path
from typing import NamedTuple

from tavla.engine.weights import Weights, load_weights, write_weights
from tavla.rules.errors import FormatError, TavlaError

_FORMAT = 1
_STATE = "run.json"


class CurvePoint(NamedTuple):
    """Errors are in thousandths of a point a decision."""

    cpu_minutes: float
    games: int
    error: float | None
    pruner_loss: float
    yardstick_loss: float | None


class Checkpoint(NamedTuple):
    weights: Weights
    seconds: float
    """The length of the spell."""
    done: float
    """The share of it that has passed."""
    curve: tuple[CurvePoint, ...] = ()


def save_checkpoint(folder: Path, checkpoint: Checkpoint) -> Path:
    """Returns the weights file."""
    name, data = write_weights(checkpoint.weights)
    state = {"format": _FORMAT, "weights": name, "seconds": checkpoint.seconds}
    state |= {"done": checkpoint.done, "curve": [point._asdict() for point in checkpoint.curve]}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        previous = _read_state(folder)
        for target, contents in (name, data), (_STATE, json.dumps(state, indent=1).encode()):
            draft = folder / f".{target}.tmp"
            draft.write_bytes(contents)
            draft.replace(folder / target)
        if previous and previous[0] != name:
            (folder / previous[0]).unlink(missing_ok=True)
    except OSError as error:
        raise TavlaError(f"cannot write to {folder}: {error.strerror}") from error
    return folder / name


def load_checkpoint(folder: Path) -> Checkpoint | None:
    """The run in this folder, or None if there is none yet."""
    state = _read_state(folder)
    return state and Checkpoint(load_weights(folder / state[0]), *state[1:])


def _read_state(folder: Path) -> tuple[str, float, float, tuple[CurvePoint, ...]] | None:
    path = folder / _STATE
    try:
        state = json.loads(path.read_bytes())
        if state["format"] != _FORMAT:
            raise FormatError(f"{path} has format {state['format']}; this version reads {_FORMAT}")
        name, seconds, done = state["weights"], float(state["seconds"]), float(state["done"])
        if Path(name).name != name or not (0 < seconds < math.inf and 0 <= done <= 1):
            raise ValueError
        return name, seconds, done, tuple(_curve_point(**point) for point in state["curve"])
    except FileNotFoundError:
        return None
    except OSError as error:
        raise TavlaError(f"cannot read {path}: {error.strerror}") from error
    except FormatError:
        raise
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError) as error:
        raise FormatError(f"{path} is damaged, or is not the state of a training run") from error


def _curve_point(
    cpu_minutes: float,
    games: int,
    error: float | None,
    pruner_loss: float,
    yardstick_loss: float | None,
) -> CurvePoint:
    error, loss = (None if figure is None else float(figure) for figure in (error, yardstick_loss))
    return CurvePoint(float(cpu_minutes), int(games), error, float(pruner_loss), loss)
