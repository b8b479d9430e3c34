import json
from collections import Counter
from hashlib import sha256
from itertools import islice
from pathlib import Path

import pytest

from tavla.room.chain import SCHEME, Strand, chain_dice, chain_end, chain_link, extends, seat_token

VECTORS = json.loads((Path(__file__).parents[1] / "data/dice-vectors.json").read_text())
MATCH, SECRETS = VECTORS["match"], VECTORS["secrets"]


def hashed(text, times):
    value = text.encode()
    for _ in range(times):
        value = sha256(value).digest()
    return value


def test_the_tokens_and_ends_are_those_of_the_published_vectors():
    assert VECTORS["scheme"] == SCHEME
    assert [seat_token(secret) for secret in SECRETS] == VECTORS["tokens"]
    assert [[chain_end(s, MATCH, epoch) for epoch in range(3)] for s in SECRETS] == VECTORS["ends"]


@pytest.mark.parametrize("roll", VECTORS["rolls"], ids=lambda roll: roll["index"])
def test_the_links_and_dice_are_those_of_the_published_vectors(roll):
    assert [chain_link(secret, MATCH, roll["index"]) for secret in SECRETS] == roll["links"]
    dice = islice(chain_dice(MATCH, roll["index"], roll["links"]), 40)
    assert "".join(map(str, dice)) == roll["dice"]


@pytest.mark.parametrize("roll", VECTORS["rolls"], ids=lambda roll: roll["index"])
def test_the_vectors_follow_from_the_manual_read_literally(roll):
    index, (first, second) = roll["index"], roll["links"]
    epoch = (index - 1) // 256
    for secret, link, ends in zip(SECRETS, roll["links"], VECTORS["ends"], strict=True):
        seed = f"tavla-dice-1|chain|{secret}|{MATCH}|{epoch}"
        assert hashed(seed, 1 + 256).hex() == ends[epoch]
        assert hashed(seed, 1 + 256 * (epoch + 1) - index).hex() == link
    blocks = [f"tavla-dice-1|roll|{MATCH}|{index}|{first}|{second}|{block}" for block in (0, 1)]
    stream = b"".join(hashed(block, 1) for block in blocks)
    assert "".join(str(byte % 6 + 1) for byte in stream if byte < 252).startswith(roll["dice"])


def test_a_link_fits_only_its_own_place_in_its_own_chain():
    strand = Strand(tuple(VECTORS["ends"][0]))
    link = chain_link(SECRETS[0], MATCH, 256)
    assert [index for index in range(1, 800) if extends(strand, index, link)] == [256]
    assert not extends(strand, 256, chain_link(SECRETS[1], MATCH, 256))
    assert not extends(strand, 256, chain_link(SECRETS[0], "K7M4PX-3", 256))


def test_one_honest_link_makes_the_rolls_even_whatever_the_other_is():
    links = (sha256(str(number).encode()).hexdigest() for number in range(36_000))
    rolls = Counter(tuple(islice(chain_dice(MATCH, 1, ("0" * 64, link)), 2)) for link in links)
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in rolls.values())
    assert len(rolls) == 36
    assert chi_squared < 66.6  # Fair dice pass 999 times in 1,000, and these dice are fixed.
