from typing import get_args

import pytest

from tavla.rules.errors import IllegalActionError
from tavla.worker.calls import learn
from tavla.worker.course import EXERCISES, ExerciseName

# These only show a rule at work, so that any legal play makes the point.
DEMONSTRATIONS = {"larger", "enter", "gele", "high", "mars", "waste", "triple"}


def scene(name):
    return learn.scenes([name])[0]


def test_every_name_has_an_exercise():
    assert list(EXERCISES) == list(get_args(ExerciseName))


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_shown_solves_the_exercise(name):
    assert learn.judge(name, scene(name)["solution"])["solved"]


@pytest.mark.parametrize("name", sorted(EXERCISES.keys() - DEMONSTRATIONS))
def test_a_task_can_be_missed_by_a_legal_play(name):
    plays = EXERCISES[name].match.plays
    assert {learn.judge(name, play.steps)["solved"] for play in plays} == {True, False}


@pytest.mark.parametrize(("name", "points"), [("run", 0), ("last", 1), ("mars", 2), ("triple", 3)])
def test_the_engine_scores_what_the_lesson_says(name, points):
    assert learn.judge(name, scene(name)["solution"])["points"] == points


@pytest.mark.parametrize(
    ("name", "source", "target", "reason"),
    [
        ("blocked", 24, 19, "blocked"),
        ("larger", 24, 19, "larger_die"),
        ("enter", 25, 19, "blocked"),
        ("stay", 5, 4, "hit_and_run"),
        ("waste", 3, 1, "bear_off_first"),
    ],
)
def test_the_step_that_a_lesson_warns_of_is_refused_for_its_reason(name, source, target, reason):
    refusals = {(s, t, why.value) for node in scene(name)["graph"]["why"] for s, t, why in node}
    assert (source, target, reason) in refusals


def test_the_gele_has_nothing_to_play():
    assert scene("gele")["graph"]["forced"] == []


def test_an_illegal_play_is_not_judged():
    with pytest.raises(IllegalActionError):
        learn.judge("waste", [(3, 1, 2), (1, 0, 4)])
