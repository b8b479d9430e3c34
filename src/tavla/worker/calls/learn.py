"""The course, for the page. The learner is player 0."""

from typing import TypedDict

from tavla.room.graph import TurnGraph, match_graph
from tavla.rules.ladders import rungs_ahead
from tavla.rules.position import Track, Trapped
from tavla.worker.course import EXERCISES, ExerciseName


class Scene(TypedDict):
    sides: tuple[tuple[int, ...], tuple[int, ...]]
    track: Track
    trapped: Trapped
    waiting: tuple[int, int]
    dice: tuple[int, int]
    rungs: list[int]
    """The doubles of a ladder that would follow."""
    graph: TurnGraph
    solution: list[tuple[int, int]]


class Attempt(TypedDict):
    solved: bool
    points: int
    """What the play won, if it ended the game."""


def scenes(names: list[ExerciseName]) -> list[Scene]:
    return [_scene(name) for name in names]


def judge(name: ExerciseName, steps: list[tuple[int, int, int]]) -> Attempt:
    exercise = EXERCISES[name]
    after = exercise.match.play(steps)
    return {"solved": exercise.goal(after.game.seen_by(0)), "points": after.score[0]}


def _scene(name: ExerciseName) -> Scene:
    exercise = EXERCISES[name]
    match = exercise.match
    solutions = (play.steps for play in match.plays if exercise.goal(play.result.flipped()))
    return {
        "sides": match.game.sides,
        "track": exercise.position.track,
        "trapped": match.game.trapped,
        "waiting": match.game.waiting,
        "dice": exercise.dice,
        "rungs": rungs_ahead(match.game, 0),
        "graph": match_graph(match),
        "solution": [(step.source, step.target) for step in next(solutions, ())],
    }
