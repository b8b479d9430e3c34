import json
from dataclasses import replace

import pytest

from tavla.engine.here import search_here
from tavla.formats.ids import read_position
from tavla.formats.notation import read_hops
from tavla.formats.situation import Situation
from tavla.review.advice import advice
from tavla.review.judge import in_doubt, judge, judge_by, second_look
from tavla.review.judgement import NOISE
from tavla.review.moments import moment_at
from tavla.review.problem import Problem
from tavla.rules.dice import ROLLS
from tavla.rules.game import Cube
from tavla.rules.position import Position
from tavla.rules.ruleset import BACKGAMMON, COFFEEHOUSE, STRICT
from tavla.rules.turn import legal_plays
from tavla.rules.written_play import meant_play

START = Situation(COFFEEHOUSE.start, (3, 1))


def moment_of(situation, written, rules=COFFEEHOUSE):
    play = meant_play(situation.position, situation.dice, read_hops(written), rules)
    return moment_at(situation, rules, "play") | {"steps": [step[:2] for step in play.steps]}


def judged(situation, written, rules=COFFEEHOUSE, depth=1):
    return judge(search_here(), moment_of(situation, written, rules), depth)


def cube(position, choice, **state):
    return judge(search_here(), moment_at(Situation(position, **state), BACKGAMMON, choice), 1)


def test_the_best_play_loses_nothing_and_needs_no_reason():
    judgement = judged(START, "8/5 6/5")
    assert (judgement["grade"], judgement["loss"]["equity"], judgement["reasons"]) == (
        "best",
        0,
        [],
    )
    assert judgement["played"] == judgement["plays"][0]


def test_a_blunder_is_set_beside_the_best_play_with_its_reasons():
    judgement = judged(START, "8/7 6/3")
    assert (judgement["grade"], judgement["plays"][0]["notation"]) == ("blunder", "8/5 6/5")
    assert judgement["played"]["depth"] == 1
    assert {"misses_point", "more_shots"} <= {reason["code"] for reason in judgement["reasons"]}
    assert json.loads(json.dumps(judgement))["loss"] == judgement["loss"]


def test_a_difference_within_the_noise_is_never_a_mistake():
    situation = replace(START, dice=(4, 3))
    grades = set()
    for play in legal_plays(situation.position, situation.dice):
        moment = moment_at(situation, COFFEEHOUSE, "play") | {"steps": play.steps}
        judgement = judge(search_here(), moment, 0, with_luck=False)
        grades.add(judgement["grade"])
        assert (judgement["grade"] in ("best", "close")) == (
            judgement["loss"]["equity"] <= NOISE[0]
        )
    assert {"best", "close", "blunder"} <= grades


def test_a_costly_play_gets_a_deeper_second_look_and_the_best_play_does_not():
    moment = moment_of(START, "13/9")
    first = judge(search_here(), moment, 0)
    second = second_look(search_here(), moment, first)
    assert in_doubt(first) and not in_doubt(judged(START, "8/5 6/5"))
    assert (second["depth"], second["played"]["depth"], second["luck"]) == (1, 1, first["luck"])
    assert second["loss"] == judged(START, "13/9")["loss"] != first["loss"]


def test_a_play_is_judged_under_the_rules_really_played():
    situation = replace(read_position("3zvBAAB/JwAAAA"), dice=(4, 2))
    assert judged(situation, "4/off 2/off", STRICT)["grade"] == "forced"
    assert judged(situation, "4/off 2/off", COFFEEHOUSE)["grade"] == "best"


def test_a_mars_costs_nothing_when_a_single_game_decides_the_match():
    risky = Situation(Position.of({7: 1, 6: 14}, {1: 2}), (6, 1))
    assert judged(risky, "7/1 6/5")["loss"]["equity"] == pytest.approx(1)
    assert judged(risky, "7/1 6/5")["reasons"][0]["code"] in ("risks_mars", "fewer_off")
    assert judged(replace(risky, length=1), "7/1 6/5")["loss"]["equity"] == 0


@pytest.mark.parametrize(("rules", "depth"), [(COFFEEHOUSE, 0), (BACKGAMMON, 0), (STRICT, 2)])
def test_luck_averages_exactly_zero_over_all_rolls(rules, depth):
    situation = Situation(read_position("bFuFACWwu80BAA").position, length=5, score=(1, 2))
    luck = [
        judge(search_here(), moment_at(replace(situation, dice=dice), rules, "unplayed"), depth)
        for dice, _ in ROLLS
    ]
    amounts = [each["luck"]["equity"] * ways for each, (_, ways) in zip(luck, ROLLS, strict=True)]
    assert sum(amounts) == pytest.approx(0, abs=1e-3) and max(amounts) > 0.1


def test_an_opening_roll_that_cannot_be_a_double_is_not_unlucky_for_it():
    opening = [
        moment_at(replace(START, dice=dice), BACKGAMMON, "unplayed") | {"opening": True}
        for dice, ways in ROLLS
        if ways == 2
    ]
    judgements = [judge(search_here(), moment, 0) for moment in opening]
    assert sum(each["luck"]["equity"] for each in judgements) == pytest.approx(0, abs=1e-3)
    assert judgements[0]["luck_of_starting"]["equity"] > 0
    assert judgements[0]["before"] == pytest.approx(0)


def test_the_last_roll_of_a_race_has_the_exact_luck():
    # Only the four doubles from 3-3 up bear off both checkers.
    position = Position.of({6: 2}, {1: 1})
    judgement = judge(search_here(), moment_of(Situation(position, (6, 6)), "6/off(2)"), 1)
    assert judgement["luck"]["equity"] == pytest.approx(2 * 32 / 36, abs=1e-3)


def test_cube_decisions_on_the_last_roll_have_their_exact_losses():
    # 19 rolls of 36 win, so a double gains 2/36 and a take keeps 32/36 more than a drop.
    position = Position.of({5: 1, 2: 1}, {1: 1})
    losses = {
        c: cube(position, c)["loss"]["equity"] for c in ("double", "no_double", "take", "drop")
    }
    expected = {"double": 0, "no_double": 2 / 36, "take": 0, "drop": 32 / 36}
    assert losses == pytest.approx(expected, abs=1e-3)
    assert cube(position, "drop")["reasons"][0]["code"] == "wrong_drop"
    assert cube(position, "drop", cube=Cube(2, 1))["loss"]["worth"] == pytest.approx(64 / 36, 1e-2)


def test_a_wrong_take_names_the_mars_only_when_that_is_the_danger():
    blitz = Position.of({6: 3, 5: 3, 4: 2, 3: 2, 2: 2, 8: 3}, {25: 3, 13: 4, 8: 3, 6: 5})
    race = Position.of({1: 4}, {6: 6})
    reasons = [cube(position, "take")["reasons"][0] for position in (blitz, race)]
    assert [each["code"] for each in reasons] == ["take_risks_mars", "wrong_take"]
    assert reasons[0]["played"] < 0.2 < 0.5 < reasons[0]["best"]


def test_a_hopeless_take_has_a_chance_of_zero_with_no_minus_sign():
    [reason] = cube(Position.of({1: 4}, {1: 6}), "take")["reasons"]
    assert f"{reason['played']:.0%}" == "0%"


def test_an_obvious_no_double_is_not_counted_as_a_decision():
    behind = Position.of({6: 6}, {1: 4})
    assert not cube(behind, "no_double")["counts"]
    assert cube(behind, "double")["reasons"][0]["code"] == "early_double"


def test_a_roll_whose_plays_all_come_to_the_same_is_not_counted():
    won = Situation(Position.of({6: 1, 3: 1, 2: 1}, {6: 10}), (2, 1))
    judgement = judged(won, "6/3")
    assert len(judgement["plays"]) > 1 and not judgement["counts"]


def test_a_double_that_changes_nothing_is_not_counted_and_a_close_one_is():
    assert not cube(Position.of({1: 1}, {1: 4}), "no_double")["counts"]
    # 17 rolls of 36 win, so a double would lose 2/36.
    assert cube(Position.of({4: 1, 3: 1}, {1: 1}), "no_double")["counts"]


def test_known_equities_decide_the_grade_and_the_search_that_of_a_play_left_out():
    known = {"24/23 13/10": 0.1, "8/5 6/5": 0.05}
    losses = {
        written: judge_by(search_here(), moment_of(START, written), 0, known)["loss"]["equity"]
        for written in (*known, "13/9")
    }
    assert losses.pop("13/9") > 0.1
    assert losses == {"24/23 13/10": 0, "8/5 6/5": 0.05}
    far_apart = judge_by(search_here(), moment_of(START, "24/20"), 0, {"8/5 6/5": 0.1, "13/9": -1})
    assert far_apart["loss"]["equity"] == pytest.approx(
        judged(START, "24/20", depth=0)["loss"]["equity"]
    )
    assert [each["notation"] for each in far_apart["plays"]] == ["8/5 6/5", "24/20", "13/9"]
    dropped = moment_at(replace(START, dice=None), BACKGAMMON, "drop")
    judgement = judge_by(search_here(), dropped, 0, {"no_double": 0.6, "take": 0.9})
    assert judgement["loss"]["equity"] == pytest.approx(0.1)


def test_a_beaver_is_right_exactly_when_the_doubler_is_the_underdog():
    # The last roll wins 17 times in 36, or 19.
    underdog, favourite = Position.of({4: 1, 3: 1}, {1: 1}), Position.of({5: 1, 2: 1}, {1: 1})
    missed, wrong = cube(underdog, "take", beavers=True), cube(favourite, "beaver", beavers=True)
    assert [each["reasons"][0]["code"] for each in (missed, wrong)] == [
        "missed_beaver",
        "wrong_beaver",
    ]
    assert [each["loss"]["equity"] for each in (missed, wrong)] == pytest.approx(
        [4 / 36] * 2, abs=1e-3
    )
    assert (
        cube(underdog, "beaver", beavers=True)["grade"] == cube(underdog, "take")["grade"] == "best"
    )


def test_a_hint_lists_the_players_own_play_however_poor():
    hint = advice(Problem(search_here(), START, COFFEEHOUSE), 1, top=2, tried=[(8, 7), (6, 3)])
    assert hint["plays"][2:] == [hint["tried"]]
    assert hint["tried"]["loss"] == judged(START, "8/7 6/3")["loss"]["equity"]


def test_a_hint_gives_plays_after_the_roll_and_the_cube_before_it():
    hint = advice(Problem(search_here(), START, COFFEEHOUSE), 0, top=3)
    assert [play["loss"] > 0 for play in hint["plays"]] == [False, True, True]
    assert sorted(step[:2] for step in hint["plays"][0]["steps"]) == [(6, 5), (8, 5)]
    before = advice(Problem(search_here(), replace(START, dice=None), BACKGAMMON), 0)["cube"]
    assert before["can_double"] and not before["should_double"] and before["should_take"]


@pytest.mark.parametrize(("choice", "loss"), [("take_beaver", 0), ("drop_beaver", 32 / 36)])
def test_the_answer_to_a_beaver_is_judged_at_the_cube_that_was_offered(choice, loss):
    judgement = cube(Position.of({4: 1, 3: 1}, {1: 1}), choice, beavers=True)
    assert judgement["loss"]["equity"] == pytest.approx(loss, abs=1e-3)
    assert judgement["loss"]["worth"] == pytest.approx(2 * loss, abs=1e-3)
    assert judgement["counts"] == bool(loss)


def test_a_doubler_who_is_about_to_be_gammoned_should_drop_the_beaver():
    judgement = cube(Position.of({24: 15}, {2: 1}), "take_beaver", beavers=True)
    assert (judgement["grade"], judgement["reasons"][0]["code"]) == ("blunder", "wrong_take")
    assert judgement["cube"]["should_take_beaver"] is False
