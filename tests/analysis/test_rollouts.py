import pytest

import tavla
from tavla.engine.standing import Standing
from tavla.rules.game import Cube

TWO_ROLLS = tavla.Position.of({1: 4}, {1: 4})
"""The mover loses only by missing a double before the other side throws one: 5 in 36."""


def equities(place, **options):
    found = tavla.roll_out(place, rules="backgammon", trials=30, **options)
    return {each.choice: each.equity.mean for each in found}


def test_a_short_bear_off_gives_the_equities_worked_out_by_hand():
    cubeless = 1 - 2 * 5 / 36
    assert equities(TWO_ROLLS) == pytest.approx({"roll": cubeless}, abs=1e-3)
    expected = {"no double": cubeless, "double, take": 2 * cubeless}
    assert equities(TWO_ROLLS, cube=True) == pytest.approx(expected, abs=0.03)


def test_the_other_side_uses_a_cube_that_it_owns():
    """After any miss it redoubles, and is dropped: so it wins every such game, not 31 in 36."""
    owned = tavla.Situation(tavla.Position.of({6: 1}, {5: 1}), cube=Cube(2, 0))
    misses = 9 / 36
    assert equities(owned)["roll"] == pytest.approx(1 - 2 * misses * 31 / 36, abs=0.005)
    assert equities(owned, cube=True)["roll"] == pytest.approx(1 - 2 * misses, abs=0.005)


def test_without_the_cube_a_mars_counts_in_spite_of_the_jacoby_rule():
    sure_mars = tavla.Situation(tavla.Position.of({1: 4}, {13: 15}), jacoby=True)
    assert equities(sure_mars)["roll"] == pytest.approx(2, abs=0.01)
    assert equities(sure_mars, cube=True)["double, take"] == pytest.approx(4, abs=0.02)
    assert equities(sure_mars, cube=True)["no double"] == pytest.approx(1, abs=0.01)


def test_at_a_score_a_taken_double_is_played_for_the_match():
    two_away = tavla.Situation(TWO_ROLLS, length=5, score=(3, 3))
    standing = Standing.of(two_away, tavla.Ruleset.named("backgammon"))
    taken = equities(two_away, cube=True)["double, take"]
    assert standing.to_worth(taken) == pytest.approx(31 / 36, abs=1e-3)


def test_plays_rolled_out_with_the_cube_agree_with_the_search():
    race = tavla.Position.of({6: 2, 5: 1, 2: 1}, {6: 1, 5: 2, 3: 1})
    ranked = tavla.rank_plays(race, (5, 1), rules="backgammon", depth=4)[0]
    best, second = tavla.roll_out(race, (5, 1), rules="backgammon", cube=True, trials=60, top=2)
    assert best.play == ranked.play
    assert best.equity.mean == pytest.approx(ranked.equity, abs=0.1)
    assert second.behind.mean == pytest.approx(second.equity.mean - best.equity.mean)
