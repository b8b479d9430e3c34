"""The coach in the games that are not tavla."""

import json
from functools import cache

import pytest

from tavla.analysis.matches import play_match
from tavla.engine.here import search_here
from tavla.engine.search import RankedPlay
from tavla.engine.values import Chances, Stakes
from tavla.formats.match_json import saved
from tavla.formats.notation import read_hops
from tavla.formats.situation import Situation
from tavla.review.advice import advice
from tavla.review.features import features
from tavla.review.judge import judge
from tavla.review.kinds import play_kind
from tavla.review.moments import moments
from tavla.review.page import page
from tavla.review.problem import Problem
from tavla.review.reasons import play_reasons
from tavla.review.report import Report, as_object, as_text
from tavla.review.trials import rolled_further
from tavla.review.verdict import review
from tavla.rules.errors import IllegalActionError
from tavla.rules.match import Match
from tavla.rules.ruleset import Ruleset
from tavla.rules.written_play import meant_play
from tavla.worker.calls import study

PLAKOTO, FEVGA, ACEY = map(Ruleset.named, ("plakoto", "fevga", "acey-deucey"))
EVEN = Chances(0.5, 0, 0, 0, 0)


@cache
def reported(rules, length=1):
    record = play_match("novice", "novice", Match.start(length, rules), seed=3)
    found = moments(record)
    judgements = [judge(search_here(), moment, 0) for moment in found]
    return Report("", record, 0, found, judgements, review(record, found, judgements))


def reasons(rules, position, dice, played, best):
    plays = [meant_play(position, dice, read_hops(text), rules) for text in (played, best)]
    ranked = [RankedPlay(play, EVEN, 0, 0) for play in plays]
    found = play_reasons(position, *ranked, rules, Stakes())
    return {each["code"]: each["point"] or (each["played"], each["best"]) for each in found}


@pytest.mark.parametrize(
    ("rules", "length"),
    [("nardy", 1), ("gulbahar", 1), ("acey-deucey", 1), ("hypergammon", 3), ("tavli", 3)],
)
def test_a_match_of_any_game_is_reviewed_printed_and_kept(rules, length):
    report = reported(rules, length)
    verdict = report.review["verdict"]
    assert (verdict["left_out"]["unreplayed"], verdict["finished"]) == (0, True)
    assert len(report.review["weights"]) == min(
        len(report.record.games), len(report.record.rules.games)
    )
    assert "Worst mistakes" in as_text(report) and 'class="arrow best"' in page([report])
    rows = json.loads(json.dumps(as_object(report)))["decisions"]
    assert sum(row["counts"] for row in rows) > 5
    kept = json.loads(json.dumps(report.judgements))
    errors = study.digest(saved(report.record), kept)["errors"]
    for lapse in errors[0][:3]:
        posed = study.pose(lapse["position"], lapse["rules"])
        assert set(posed["owed"]) == set(lapse["dice"] or ())


def test_only_a_roll_has_luck_and_each_rung_is_a_decision_of_its_own():
    judged = list(reported("gulbahar").judged())
    assert all(bool(j["luck"]) == (m["cause"] == "roll") for m, j in judged)
    assert any(m["cause"] == "rung" and j["counts"] for m, j in judged)


def test_a_named_double_is_judged_against_the_other_five_and_then_its_play_is():
    judged = list(reported("acey-deucey").judged())
    at = next(index for index, (moment, _) in enumerate(judged) if moment["choice"] == "choose")
    (named, judgement), (played, _) = judged[at : at + 2]
    assert sorted(each["die"] for each in judgement["plays"]) == [1, 2, 3, 4, 5, 6]
    assert played["dice"] == (judgement["played"]["die"],) * 2 == (named["die"],) * 2
    best = judgement["plays"][0]
    assert best["odds"].keys() >= {"win", "points"}
    assert judge(search_here(), named | {"die": best["die"]}, 0)["grade"] == "best"


def test_plakotos_reasons_speak_of_pins_and_the_mother():
    position = PLAKOTO.position({24: 2, 18: 13}, {24: 14, 10: 1})
    found = reasons(PLAKOTO, position, (3, 1), "24/20", "18/15* 18/17")
    assert found.items() >= {"misses_pin": 15, "exposes_mother": (0, 0)}.items()
    holding = PLAKOTO.position({24: 14, 15: 1}, {24: 14, 10: 1}, trapped=((), (10,)))
    assert reasons(PLAKOTO, holding, (3, 1), "15/11", "24/20")["releases_pin"] == 15
    assert play_kind(holding, PLAKOTO) == "pinning"


def test_a_play_that_pins_the_second_mother_is_shown_as_a_draw():
    position = PLAKOTO.position({24: 1, 10: 13, 4: 1}, {24: 1, 10: 13, 1: 1}, trapped=((24,), ()))
    problem = Problem(search_here(), Situation(position, (2, 1), game="plakoto"), PLAKOTO)
    plays = advice(problem, 0)["plays"]
    assert [each["notation"] for each in plays if each["odds"].get("drawn")] == ["4/1*"]
    assert len(plays) > 1
    rows = rolled_further(problem, [each["steps"] for each in plays], None, 2)["rows"]
    assert [plays[row["index"]]["notation"] for row in rows if row["odds"].get("drawn")] == ["4/1*"]


def test_a_blot_six_away_can_be_pinned_by_seventeen_rolls():
    after = PLAKOTO.position({24: 15}, {24: 14, 7: 1})
    assert features(after, PLAKOTO)["pin_shots"] == 17


def test_a_blocking_games_reasons_count_along_the_opponents_path():
    position = FEVGA.position({24: 10, 11: 1, 10: 1, 9: 1, 8: 1, 13: 1}, {24: 15})
    found = reasons(FEVGA, position, (6, 1), "8/1", "13/7 24/23")
    assert found["shorter_prime"] == (3, 5)
    assert (
        play_kind(FEVGA.position({24: 10, 11: 1, 10: 1, 9: 1, 8: 1, 7: 1}, {24: 15}), FEVGA)
        == "priming"
    )
    assert {play_kind(rules.start, rules) for rules in (FEVGA, PLAKOTO, ACEY)} == {"opening"}


def test_a_checker_left_waiting_is_a_reason_in_acey_deucey():
    position = ACEY.position({15: 2}, {15: 2}, waiting=(13, 13))
    assert reasons(ACEY, position, (4, 3), "15/8", "in/21 in/22")["stays_waiting"] == (13, 11)


LADDER = "gZOfDQC87wMAAA~p:MIEEAAAAAAAE~gulbahar~r3-3"
NEAR_A_DRAW = "8b4HACB47w0AIA~t1000000-0:MAEKAAAAAAAE~plakoto"


def test_a_puzzle_shows_its_ladder_and_blames_a_play_that_cannot_climb_it():
    assert study.pose(LADDER, "gulbahar")["rungs"] == [2, 3, 4, 5, 6]
    assert study.pose(LADDER.replace("r3-3", "r2-2"), "gulbahar")["rungs"] == []
    judgement = study.answer(LADDER, "gulbahar", "play", [(5, 4), (4, 3)] * 2)
    assert judgement["reasons"][0]["code"] == "loses_ladder"


def test_inherited_steps_are_counted_for_the_reviews_dice():
    start = Match.start(1, "gulbahar")
    records = (play_match("novice", "regular", start, seed=seed) for seed in range(2))
    inherited = [m for record in records for m in moments(record) if m["cause"] == "inherited"]
    assert any(len(moment["owed"]) < 4 for moment in inherited)
    for moment in inherited:
        assert len(moment["steps"]) <= len(moment["owed"])
        assert set(moment["owed"]) == set(moment["dice"])


def test_a_draw_is_named_before_it_comes_when_it_is_missed_and_once_it_is_made():
    problem = Problem.read(search_here(), NEAR_A_DRAW, "plakoto")
    assert advice(problem.but(dice=None), 0)["cube"]["odds"]["may_draw"]
    missed = study.answer(NEAR_A_DRAW, "plakoto", "play", [(7, 5), (7, 3)])
    assert [each["code"] for each in missed["reasons"]] == ["misses_draw"]
    with pytest.raises(IllegalActionError, match="it is drawn"):
        problem.but(position=problem.play_of([(7, 5), (5, 1)]).result)


def test_a_rollout_of_plays_that_all_draw_is_settled():
    problem = Problem.read(search_here(), NEAR_A_DRAW, "plakoto").but(dice=(6, 1))
    plays = [each["steps"] for each in advice(problem, 0, top=2)["plays"]]
    found = rolled_further(problem, plays, None, 36)
    assert found["settled"]
    assert [row["odds"].get("drawn") for row in found["rows"]] == [True, True]
