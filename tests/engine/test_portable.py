"""The portable search against the native one. web/src/engine tests it with its real arithmetic."""

from itertools import pairwise
from random import Random

import numpy as np
import pytest

from tavla.engine.bearoff import load_table
from tavla.engine.here import search_here
from tavla.engine.portable import PortableSearch
from tavla.engine.search import Stakes
from tavla.engine.standing import Standing
from tavla.engine.weights import shipped_weights
from tavla.rules.errors import IllegalActionError
from tavla.rules.position import Position
from tavla.rules.ruleset import BACKGAMMON, COFFEEHOUSE, STRICT
from tests.bots.tables import HOME_BOARD

CLOSE = 2e-3
"""Rounding can tip a filter or a tie, and so swap a reply for one that is nearly as good."""


class NumpyProducts:
    def __init__(self, widths, weights):
        ends = np.cumsum([(inputs + 1) * outputs for inputs, outputs in pairwise(widths)])
        layers = np.split(np.array(weights), ends[:-1])
        self.layers = [layer.reshape(-1, n) for layer, n in zip(layers, widths[1:], strict=True)]

    def run(self, rows, outputs):
        values = np.array(rows).reshape(-1, len(self.layers[0]) - 1)
        for layer in self.layers:
            sums = np.einsum("ri,io->ro", values, layer[:-1]) + layer[-1]
            values = np.maximum(sums, 0)
        np.frombuffer(outputs, np.float32)[:] = sums.ravel()

    def run_on_counts(self, counts, units, width, outputs):
        self.run(np.array(units).reshape(-1, width)[np.frombuffer(counts, np.uint8)], outputs)


@pytest.fixture(scope="module")
def portable():
    return PortableSearch(shipped_weights(), load_table(), NumpyProducts)


def game(rules, seed):
    random, position = Random(seed), rules.start
    while not position.is_over:
        dice = random.randint(1, 6), random.randint(1, 6)
        yield position, dice
        position = search_here().best(position, dice, rules, Stakes(), 0)


def by_result(ranked):
    return {each.play.result: each for each in ranked}


@pytest.mark.parametrize(
    "standing",
    [Standing(COFFEEHOUSE), Standing(STRICT, (2, 1)), Standing(BACKGAMMON)],
    ids=lambda standing: standing.rules.name,
)
def test_both_searches_value_the_plays_of_a_game_alike(portable, standing):
    rules, stakes = standing.rules, standing.stakes
    for turn, (position, dice) in enumerate(game(rules, seed=3)):
        asked = position, dice, rules, stakes, int(turn % 8 == 0)
        ours, native = by_result(portable.rank(*asked)), by_result(search_here().rank(*asked))
        assert ours.keys() == native.keys()
        for result, ranked in ours.items():
            if ranked.depth == native[result].depth:
                assert ranked.chances == pytest.approx(native[result].chances, abs=CLOSE)
        if native:
            chosen, best = native[portable.best(*asked)], next(iter(native.values()))
            assert (chosen.depth, chosen.equity) == pytest.approx(
                (best.depth, best.equity), abs=CLOSE
            )


def test_both_searches_agree_two_rolls_deep(portable):
    position = Position.of({9: 1, 4: 2}, {20: 1, 3: 2})
    asked = position, COFFEEHOUSE, Stakes(), 2
    assert portable.chances(*asked) == pytest.approx(search_here().chances(*asked), abs=CLOSE)


def test_the_replies_average_to_the_chances_at_depth_one(portable):
    asked = COFFEEHOUSE.start, COFFEEHOUSE, Stakes()
    ways = [1 if high == low else 2 for high in range(6) for low in range(high + 1)]
    mean = np.average([chances for _, chances in portable.replies(*asked)], 0, ways)
    assert portable.chances(*asked, 1) == pytest.approx(mean)


def test_a_kept_play_is_searched_as_deeply_as_the_best(portable):
    asked = COFFEEHOUSE.start, (3, 1), COFFEEHOUSE, Stakes(), 1
    worst = portable.rank(*asked)[-1]
    assert worst.depth == 0
    assert by_result(portable.rank(*asked, keep=[worst.play.result]))[worst.play.result].depth == 1


def test_a_dead_roll_passes_and_a_finished_game_is_refused(portable):
    asked = (6, 5), COFFEEHOUSE, Stakes(), 1
    shut_out = Position.of({25: 1, 6: 14}, HOME_BOARD)
    assert portable.rank(shut_out, *asked) == []
    assert portable.best(shut_out, *asked) == shut_out.flipped()
    with pytest.raises(IllegalActionError, match="over"):
        portable.best(Position.of({6: 1}, {}), *asked)
