from collections import Counter

import pytest

from tavla.rules.dice import ROLLS, faces, next_roll
from tavla.rules.errors import InvalidValueError


def test_every_byte_value_gives_each_face_equally_often():
    assert Counter(faces(range(256))) == dict.fromkeys(range(1, 7), 42)


def test_bytes_that_would_favour_low_faces_are_skipped():
    assert next_roll(faces([252, 5, 253, 254, 255, 0])) == (6, 1)


def test_running_out_of_bytes_is_an_error():
    with pytest.raises(InvalidValueError, match="ran out"):
        next_roll(faces([1, 255]))


def test_the_21_rolls_cover_36_throws():
    throws = Counter((max(a, b), min(a, b)) for a in range(1, 7) for b in range(1, 7))
    assert dict(ROLLS) == throws
