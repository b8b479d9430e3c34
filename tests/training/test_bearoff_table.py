import functools

import numpy as np
import pytest

from tavla.engine import bearoff
from tavla.engine.network import known_chances
from tavla.rules.dice import ROLLS
from tavla.rules.errors import FormatError
from tavla.rules.position import Position
from tavla.rules.ruleset import COFFEEHOUSE, STRICT
from tavla.rules.turn import legal_plays
from tavla.training.bearoff import generate


def chances(mover, opponent, rules=COFFEEHOUSE):
    return known_chances(Position.of(mover, opponent), rules, bearoff.load_table())


@functools.cache
def exact_win(position, rules):
    """Two-sided and by the rules themselves."""
    if position.is_over:
        return 0.0
    return sum(
        ways / 36 * max(1 - exact_win(p.result, rules) for p in legal_plays(position, dice, rules))
        for dice, ways in ROLLS
    )


def test_the_shipped_table_is_the_generated_one():
    shipped = np.array(bearoff.load_table(), int)
    assert np.abs(generate().ravel() - shipped).max() <= 1  # Processors may round differently.


@pytest.mark.parametrize("rules", [COFFEEHOUSE, STRICT], ids=["free", "forced"])
def test_small_bear_offs_agree_with_a_full_search(rules):
    for mover, opponent in ({6: 1, 2: 1}, {3: 1}), ({4: 1, 1: 2}, {2: 3}), ({5: 2}, {4: 1, 1: 1}):
        expected = exact_win(Position.of(mover, opponent), rules)
        assert chances(mover, opponent, rules).win == pytest.approx(expected, abs=1e-4)


def test_one_checker_on_the_six_comes_off_27_times_in_36():
    assert chances({6: 1}, {1: 1}).win == pytest.approx(27 / 36, abs=1e-4)


def test_forced_bear_off_never_shortens_a_bear_off_and_sometimes_lengthens_it():
    table = np.reshape(bearoff.load_table(), (2, -1, bearoff.ROW)) / bearoff.CERTAIN
    free, forced = table[:, :, : bearoff.LAST_OFF_ROLLS].sum(axis=2)
    assert (forced - free).min() > -1e-3
    assert (forced - free).max() > 1e-3


def test_a_mars_is_saved_by_every_roll_that_can_take_a_checker_off():
    # From the 6 alone: any 6, 5-1, 4-2, 3-3 and 2-2 make 17 rolls.
    assert chances({6: 15}, {1: 1}).lose_mars == pytest.approx(19 / 36, abs=1e-4)
    assert chances({6: 14}, {1: 1}).lose_mars == 0
    assert chances({1: 3}, {6: 15}).win_mars == pytest.approx(1 / 6 + 5 / 6 * 19 / 36, abs=1e-4)


def test_the_table_knows_nothing_of_checkers_outside():
    assert chances({7: 1}, {1: 1}) is None


def test_a_damaged_table_is_refused():
    with pytest.raises(FormatError, match="damaged"):
        bearoff.unpack_table(b"nonsense")
