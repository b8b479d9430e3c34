from collections import Counter

import pytest

from tavla.room.codes import ALPHABET, new_code, read_code
from tavla.rules.errors import FormatError


@pytest.mark.parametrize(
    "typed",
    [
        "ACD347",
        "acd 347",
        " a-c-d – 3 4 7\n",
        "açd347",
        "https://example.org/tavla/#/join/ACD347",
        "Come and play: http://localhost:8000/%23/join/acd347 see you",
    ],
)
def test_a_code_reads_however_it_is_typed(typed):
    assert read_code(typed) == "ACD347"


@pytest.mark.parametrize("typed", ["", "ACD34", "ACD3477", "ACD34O", "acd34ı"])
def test_anything_else_is_told_what_a_code_looks_like(typed):
    with pytest.raises(FormatError, match="6 characters"):
        read_code(typed)


def test_every_letter_is_equally_likely():
    letters = Counter("".join(new_code([byte]) for byte in range(256)))
    assert letters == dict.fromkeys(ALPHABET, 12)
