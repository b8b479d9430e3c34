from random import Random

from tavla.rules.position import BAR, rearmost
from tavla.training.starts import (
    back_game,
    containment,
    deep_back_game,
    far_prime,
    odd_position,
    scattered,
)


def either_way(maker):
    """200 positions, each as (one side, the other) and the reverse."""
    positions = [odd_position(Random(seed), maker) for seed in range(200)]
    assert len(set(positions)) > 190
    assert not any(position.is_over for position in positions)
    return [((p.mover, p.opponent), (p.opponent, p.mover)) for p in positions]


def traps(side, enemy, fronts, length):
    return any(min(side[f : f + length]) > 1 and BAR - rearmost(enemy) < f for f in fronts)


def test_a_prime_has_a_checker_behind_it():
    for maker, fronts, length in (far_prime, range(10, 19), 4), (containment, range(1, 10), 3):
        assert all(any(traps(*s, fronts, length) for s in ways) for ways in either_way(maker))


def test_a_back_game_holds_points_in_the_other_home():
    for maker, points in (back_game, 2), (deep_back_game, 3):
        for ways in either_way(maker):
            assert any(sum(count > 1 for count in side[20:BAR]) >= points for side, _ in ways)


def test_scattered_boards_use_every_point():
    sides = [side for ways in either_way(scattered) for side, _ in ways]
    assert all(any(side[point] for side in sides) for point in range(BAR))
