"""Room codes: short, easy to read aloud, and forgiving about how they are typed."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from urllib.parse import unquote

from tavla.rules.errors import FormatError

ALPHABET = "34679ACDEFHJKMNPRTWXY"
"""No 0/O/Q, 1/I/L, 2/Z, 5/S, 8/B, U/V or G (like 6), and so no Turkish i to case wrongly."""
LENGTH = 6

_FAIR_BYTES = 256 - 256 % len(ALPHABET)


def new_code(entropy: Iterable[int]) -> str:
    letters = (ALPHABET[byte % len(ALPHABET)] for byte in entropy if byte < _FAIR_BYTES)
    return "".join(islice(letters, LENGTH))


def read_code(text: str) -> str:
    """The code in what someone typed or pasted: any case, spaces, dashes, or a whole link."""
    link = re.search(r"#/(?:join|room|watch|seat)/([^/?&\s]+)", unquote(text), re.IGNORECASE)
    letters = unicodedata.normalize("NFKD", link[1] if link else text).upper()
    code = "".join(filter(str.isalnum, letters))
    if len(code) != LENGTH or not set(code) <= set(ALPHABET):
        raise FormatError(f"a room code is {LENGTH} characters from {ALPHABET}")
    return code
