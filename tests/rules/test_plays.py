import json
from pathlib import Path

import pytest

from tavla.formats.position_id import from_position_id, position_id
from tavla.rules.errors import IllegalActionError, InvalidValueError
from tavla.rules.position import Position
from tavla.rules.ruleset import COFFEEHOUSE, STRICT, Ruleset
from tavla.rules.turn import checked_play, legal_plays

CASES = Path(__file__).parents[1] / "data" / "plays.jsonl"
NO_RUNNING = Ruleset(ban_hit_and_run=True)
NO_WASTING = Ruleset(forced_bear_off=True)


def plays(position, dice, rules=COFFEEHOUSE):
    if isinstance(position, str):
        position = from_position_id(position)
    found = legal_plays(position, dice, rules)
    return {tuple(sorted((step[:2] for step in play.steps), reverse=True)) for play in found}


@pytest.mark.parametrize(("rules", "key"), [(COFFEEHOUSE, "plays"), (STRICT, "strict")])
def test_all_recorded_cases_agree(rules, key):
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    assert len(cases) == 3000
    for case in cases:
        found = legal_plays(from_position_id(case["position"]), case["dice"], rules)
        expected = case.get(key, case["plays"])
        assert sorted(position_id(play.result) for play in found) == sorted(expected), case


def test_a_die_is_not_dropped_when_another_checker_can_play_it():
    assert plays("8N4ZAAbg/xMAIA", (6, 2)) == {((24, 22), (8, 2))}


def test_the_larger_die_is_played_when_only_one_can_be():
    assert plays("3vsAAwD/PwAAIA", (6, 5)) == {((24, 18),)}


def test_a_die_may_be_wasted_in_the_bear_off_unless_that_is_banned():
    assert plays("3zvBAAB/JwAAAA", (4, 2)) == {((4, 0), (2, 0)), ((4, 2), (2, 0))}
    assert plays("3zvBAAB/JwAAAA", (4, 2), STRICT) == {((4, 0), (2, 0))}


def test_a_double_gives_four_steps():
    assert plays(Position.of({24: 1}, {24: 1}), (3, 3)) == {
        ((24, 21), (21, 18), (18, 15), (15, 12))
    }


def test_a_checker_using_both_dice_must_land_in_between():
    assert plays(Position.of({24: 1}, {2: 2, 3: 2}), (2, 1)) == set()


def test_entering_comes_first_and_may_hit():
    (play,) = legal_plays(Position.of({25: 2, 13: 2}, {3: 1, 5: 2}), (5, 3))
    assert play.steps == ((25, 22, 3, True),)
    assert play.result == Position.of({25: 1, 5: 2}, {25: 1, 22: 1, 13: 2})


def test_bearing_off_is_checked_before_each_step():
    assert plays(Position.of({7: 1, 2: 1}, {6: 2}), (6, 1)) == {((7, 1), (1, 0)), ((7, 1), (2, 1))}
    assert plays(Position.of({20: 1, 6: 1}, {1: 2}), (6, 6)) == {
        ((20, 14), (14, 8), (8, 2), (6, 0))
    }


def test_a_hitter_at_home_may_be_left_or_covered_but_not_moved_on():
    position = Position.of({8: 1, 6: 1}, {20: 1})
    assert plays(position, (3, 1), NO_RUNNING) == {
        ((8, 5), (6, 5)),
        ((8, 7), (7, 4)),
        ((8, 7), (6, 3)),
        ((6, 3), (3, 2)),
    }
    assert len(plays(position, (3, 1))) == 6


def test_a_covered_hit_frees_one_checker():
    steps = [(6, 5), (6, 5), (5, 4), (4, 3)]
    assert checked_play(Position.of({6: 2}, {20: 1}), (1, 1), steps, NO_RUNNING).steps[0].hit


def test_a_hit_outside_home_may_run():
    play = checked_play(Position.of({10: 1}, {18: 1}), (3, 1), [(10, 7), (7, 6)], NO_RUNNING)
    assert play.result == Position.of({25: 1}, {6: 1})


def test_a_hit_that_would_strand_a_die_is_illegal():
    assert plays(Position.of({8: 1}, {20: 1}), (3, 1), NO_RUNNING) == {((8, 7), (7, 4))}


def test_forced_bear_off_looks_at_every_unused_die():
    assert plays(Position.of({3: 1, 1: 2}, {6: 2}), (4, 2), NO_WASTING) == {((3, 0), (1, 0))}


def test_steps_without_their_die_find_the_order_that_works():
    play = checked_play(Position.of({3: 1, 2: 1}, {6: 2}), (6, 3), [(3, 0), (2, 0)], COFFEEHOUSE)
    assert play.result.is_over


@pytest.mark.parametrize(
    ("position", "dice", "steps", "reason"),
    [
        (COFFEEHOUSE.start, (5, 1), [(24, 19)], "24/19 is not allowed: that point is blocked"),
        (Position.of({25: 1, 6: 1}, {6: 1}), (2, 1), [(6, 5)], "bar must enter first"),
        (Position.of({9: 1, 2: 1}, {6: 1}), (2, 1), [(2, 0)], "must be home"),
        (Position.of({6: 1, 2: 1}, {6: 1}), (4, 3), [(2, 0)], "higher point"),
        (Position.of({8: 2}, {20: 1}), (3, 1), [(8, 5), (5, 4)], "may not run on"),
        (Position.of({3: 1, 1: 2}, {6: 2}), (4, 2), [(3, 1)], "borne off must be"),
        (from_position_id("3vsAAwD/PwAAIA"), (6, 5), [(24, 19)], "the larger"),
        (Position.of({8: 1}, {20: 1}), (3, 1), [(8, 5)], "as many dice"),
        (COFFEEHOUSE.start, (3, 1), [(8, 5)], "incomplete"),
        (COFFEEHOUSE.start, (3, 1), [], "incomplete"),
        (COFFEEHOUSE.start, (3, 1), [(8, 5), (6, 5), (6, 5)], "used up"),
        (COFFEEHOUSE.start, (3, 1), [(9, 6)], "no checker"),
        (COFFEEHOUSE.start, (3, 1), [(8, 4)], "no unused die"),
        (COFFEEHOUSE.start, (3, 1), [(8,)], "a source and a target"),
    ],
)
def test_a_refused_play_names_its_cause(position, dice, steps, reason):
    with pytest.raises(IllegalActionError, match=reason):
        checked_play(position, dice, steps, STRICT)


@pytest.mark.parametrize("dice", [(0, 1), (7, 1), (1,), (1, 2, 3), (1.0, 2), ("3", "1")])
def test_an_impossible_roll_is_refused(dice):
    with pytest.raises(InvalidValueError, match="two dice"):
        legal_plays(COFFEEHOUSE.start, dice)


@pytest.mark.parametrize(
    ("mover", "opponent", "reason"),
    [
        ({6: 16}, {6: 1}, "16 checkers"),
        ({6: 1}, {19: 1}, "both sides have checkers on the mover's point 6"),
        ({26: 1}, {6: 1}, "no point 26"),
        ({6: -1}, {6: 1}, "negative"),
        ({}, {}, "both sides have borne off"),
    ],
)
def test_an_impossible_position_is_refused(mover, opponent, reason):
    with pytest.raises(InvalidValueError, match=reason):
        Position.of(mover, opponent)
