"""The weights file: plain data, named by its hash.

    TAVLANET            8 bytes
    header length       4 bytes, little-endian
    header              JSON: format, inputs, training, optionally history, the game unless it is
                        tavla, and for `main` and `pruner` layers, each {inputs, outputs, scale}
    numbers             little-endian 16-bit integers, layer after layer, `main` first
    checksum            SHA-256 of all the above; its first 12 hex digits name the file

A layer is a row of `outputs` numbers for each input, then a row of biases. A weight is its number
times `scale`. Every layer but a network's last is followed by max(0, x).
"""

import functools
import hashlib
import json
import math
import os
import re
import sys
from array import array
from importlib import resources
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from tavla.engine.inputs import (
    BOARD_INPUTS,
    INPUTS,
    INPUTS_VERSION,
    RELATIVE_INPUTS,
    RELATIVE_INPUTS_VERSION,
)
from tavla.rules.errors import FormatError, InvalidValueError
from tavla.rules.variants.tavla import TAVLA

SHIPPED = {
    "tavla": "weights-e7c9e733e328.bin",
    "plakoto": "weights-plakoto-80a7bdb5c681.bin",
    "fevga": "weights-fevga-07b01a3fe3b2.bin",
    "nardy": "weights-nardy-18a6108797b5.bin",
    "gulbahar": "weights-gulbahar-efbf7720eb5e.bin",
    "acey-deucey": "weights-acey-deucey-d39b10293ea0.bin",
    "hypergammon": "weights-hypergammon-1fbe09ee8e31.bin",
}
"""For each game, the file in `data/` that the levels play with."""

FORMAT = 1
OUTCOMES = 6
PRUNER_WIDTH = 128
WIDTH_STEP = 64  # A hidden layer's width is a multiple of this.
MAX_WIDTH = 4096
MAX_FILE_BYTES = 32_000_000

_MAGIC = b"TAVLANET"
_HEADER_AT = len(_MAGIC) + 4
_CHECKSUM = 32


class Layer(NamedTuple):
    inputs: int
    outputs: int
    scale: float
    numbers: bytes

    def integers(self) -> "array[int]":
        numbers = array("h", self.numbers)
        if sys.byteorder == "big":
            numbers.byteswap()
        return numbers

    def floats(self) -> list[float]:
        return [number * self.scale for number in self.integers()]


class Effort(NamedTuple):
    """The training that has gone into a set of weights. Time on a GPU is told in `history`."""

    cpu_seconds: float = 0.0
    games: int = 0
    decisions: int = 0


class Weights(NamedTuple):
    main: tuple[Layer, ...]
    """From the game's inputs to a logit for each outcome of the side on roll."""
    pruner: tuple[Layer, ...]
    """From `BOARD_INPUTS` to a score for the side that has just played."""
    effort: Effort
    history: tuple[str, ...] = ()
    """How the weights were made: a sentence for each stage, oldest first."""
    game: str = TAVLA.key


WeightsFile: TypeAlias = str | os.PathLike[str] | Weights | None
"""A file, what was read from one, or None for the shipped weights."""


def inputs_of(game: str) -> tuple[int, int]:
    """The version of a game's inputs, and their number."""
    if game == TAVLA.key:
        return INPUTS_VERSION, INPUTS
    return RELATIVE_INPUTS_VERSION, RELATIVE_INPUTS


def write_weights(weights: Weights) -> tuple[str, bytes]:
    """A file's name and contents."""
    header: dict[str, Any] = {"format": FORMAT, "inputs": inputs_of(weights.game)[0]}
    relative = weights.game != TAVLA.key
    if relative:
        header["game"] = weights.game
    header["training"] = weights.effort._asdict()
    if weights.history:
        header["history"] = weights.history
    for network, layers in (("main", weights.main), ("pruner", weights.pruner)):
        header[network] = [
            {"inputs": inputs, "outputs": outputs, "scale": scale}
            for inputs, outputs, scale, _ in layers
        ]
    text = json.dumps(header).encode()
    numbers = (layer.numbers for layer in weights.main + weights.pruner)
    body = b"".join((_MAGIC, len(text).to_bytes(4, "little"), text, *numbers))
    checksum = hashlib.sha256(body)
    prefix = f"weights-{weights.game}" if relative else "weights"
    return f"{prefix}-{checksum.hexdigest()[:12]}.bin", body + checksum.digest()


def read_weights(name: str, data: bytes) -> Weights:
    """Parse a file's contents. `name` is only for the error message."""
    if not data.startswith(_MAGIC):
        raise FormatError(f"{name} is not a Tavla weights file")
    body = data[:-_CHECKSUM]
    if hashlib.sha256(body).digest() != data[-_CHECKSUM:]:
        raise FormatError(f"the weights in {name} are damaged: their checksum does not match")
    end = _HEADER_AT + int.from_bytes(body[len(_MAGIC) : _HEADER_AT], "little")
    try:
        header = json.loads(body[_HEADER_AT:end])
        versions = header["format"], header["inputs"]
        game = header.get("game", TAVLA.key)
        if not re.fullmatch(r"[a-z0-9-]{1,40}", game):
            raise ValueError("they name no game")
        wanted = FORMAT, inputs_of(game)[0]
        weights = _weights(header, game, body[end:]) if versions == wanted else None
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError) as error:
        raise FormatError(f"the weights in {name} do not fit this engine: {error}") from error
    if weights is None:
        raise FormatError(
            f"the weights in {name} have format {versions[0]} and inputs {versions[1]}, "
            f"but this engine reads format {FORMAT} and inputs {wanted[1]}"
        )
    return weights


def _weights(header: dict[str, Any], game: str, numbers: bytes) -> Weights:
    networks, start, first = [], 0, inputs_of(game)[1]
    for network, width, last in (("main", first, OUTCOMES), ("pruner", BOARD_INPUTS, 1)):
        layers = []
        for entry in header[network]:
            inputs, outputs, scale = entry["inputs"], int(entry["outputs"]), float(entry["scale"])
            if inputs != width or not 0 < outputs <= MAX_WIDTH or not 0 < scale < math.inf:
                raise ValueError(f"a layer of the {network} network has the wrong size or scale")
            end = start + 2 * (width + 1) * outputs
            layers.append(Layer(width, outputs, scale, numbers[start:end]))
            start, width = end, outputs
        if width != last or any(layer.inputs % WIDTH_STEP for layer in layers[1:]):
            raise ValueError(f"the {network} network has the wrong shape")
        networks.append(tuple(layers))
    main, pruner = networks
    if start != len(numbers) or [layer.outputs for layer in pruner] != [PRUNER_WIDTH, 1]:
        raise ValueError("their layers have the wrong size")
    seconds, games, decisions = (header["training"][field] for field in Effort._fields)
    effort = Effort(float(seconds), int(games), int(decisions))
    return Weights(main, pruner, effort, tuple(map(str, header.get("history", ()))), game)


def load_weights(path: Path) -> Weights:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise FormatError(f"cannot read the weights in {path}: {error.strerror}") from error
    if len(data) > MAX_FILE_BYTES:
        raise FormatError(f"{path} is over {MAX_FILE_BYTES // 10**6} MB, the limit for weights")
    return read_weights(str(path), data)


def weights_in(file: WeightsFile) -> Weights | None:
    return file if file is None or isinstance(file, Weights) else load_weights(Path(file))


def check_game(weights: Weights | None, *games: str) -> None:
    """Raise unless these weights, or else the shipped ones, play each of these games."""
    for game in games:
        if weights is None and game not in SHIPPED:
            raise InvalidValueError(f"no weights are shipped for {game}: train some with --fresh")
        if weights is not None and weights.game != game:
            raise InvalidValueError(f"these weights play {weights.game}, not {game}")


def weights_name(weights: Weights | None = None, game: str = TAVLA.key) -> str:
    """What a review calls these weights, or the game's shipped ones: their file, with its hash."""
    return Path(write_weights(weights)[0] if weights else SHIPPED[game]).stem


@functools.cache
def shipped_weights(game: str = TAVLA.key) -> Weights:
    check_game(None, game)
    with resources.as_file(resources.files("tavla.engine") / "data" / SHIPPED[game]) as path:
        return load_weights(path)
