"""Whatever the readers are given, they return a usable record or raise our own error."""

import random
import sys

import pytest

from tavla.formats.mat_export import write_mat
from tavla.formats.match_file import read_match
from tavla.formats.match_json import write_json
from tavla.formats.replay import replay
from tavla.formats.summary import summary
from tavla.rules.errors import TavlaError
from tests.formats.matches import SAMPLE
from tests.formats.test_match_json import VERSION_1

PIECES = [
    *b"Wins|Losses 1|Doubles|Takes|Drops|Beavers|Game 2|0 point match|Cannot Move|???|(2)".split(
        b"|"
    ),
    *b"Illegal play (1;2)|66:|bar/0|0/25|25/25|99999999999|-1|null|true|[]|{}|1e999".split(b"|"),
    *(bytes([byte]) for byte in b'\n\r\t :/)(*;"0123456\x00\xff'),
    "٣²İ".encode(),
    b"\\ud800",
]


def damaged(data, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 0, 1, 1, 1, 2, 8, 60])
        other = rng.randrange(len(data) + 1)
        piece = rng.choice([b"", rng.choice(PIECES), rng.choice(PIECES), data[other : other + 40]])
        data = data[:start] + piece + data[end:]
    return data


def survives(data):
    try:
        match = read_match(data)
    except TavlaError as error:
        assert str(error).isprintable()
        return False
    summary(match)
    list(replay(match))
    assert read_match(write_json(match).encode()) == match
    if not any(game.start for game in match.games):
        write_mat(match).encode()
    return True


@pytest.mark.parametrize("text", [SAMPLE, VERSION_1], ids=["mat", "json"])
def test_damaged_files_raise_only_our_own_error(text):
    read = sum(survives(damaged(text.encode(), random.Random(seed))) for seed in range(400))
    assert 10 < read < 390


def test_random_bytes_are_refused():
    assert not any(survives(random.Random(seed).randbytes(300)) for seed in range(100))


def test_deep_nesting_is_refused():
    assert not survives(b'{"games": ' + b"[" * 200_000)


def test_the_work_done_grows_in_step_with_the_file():
    def calls(copies):
        count = 0

        def counted(*_):
            nonlocal count
            count += 1

        sys.setprofile(counted)
        try:
            read_match(SAMPLE + SAMPLE[SAMPLE.index(" Game 1") :] * copies)
        finally:
            sys.setprofile(None)
        return count

    assert calls(40) < 4.1 * calls(10)


@pytest.mark.parametrize("piece", ["\r", " ", "> ", "(;", '; [a "', "{ \n", "a:1 "])
def test_a_megabyte_of_one_thing_is_answered(piece):
    """A pattern that backtracked on these would run for hours, and meet the suite's time-out."""
    assert not survives(piece * (1_000_000 // len(piece)) + "x")
