"""A rollout made a few games at a time. Its running sums are plain data, which the caller keeps.

Game `n` has the dice that `tavla rollout` gives it, and every choice is played on the same dice.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypedDict

from tavla.engine.cube import CubeAnalysis
from tavla.engine.player import Engine
from tavla.engine.playout import Estimate
from tavla.engine.rollout import cube_gaps, trial_of
from tavla.engine.standing import Standing
from tavla.engine.values import Chances
from tavla.review.advice import DIGITS, CubeAdvice, Odds, cube_advice, odds
from tavla.review.problem import Problem, Steps
from tavla.rules.turn import Play

_FEWEST_TO_SETTLE = 36
_CLEAR = 1.5
"""So many margins make a difference clear. One would not do, since it is looked at as it grows."""


class Sums(TypedDict):
    games: int
    chances: list[list[float]]
    """Each choice's total of each chance."""
    equities: list[float]
    products: list[list[float]]
    """For each two choices, the total of their equities multiplied."""


class RolloutRow(TypedDict):
    index: int
    """Its place among the plays given. Before the roll, 0 is no double and 1 is double, take."""
    odds: Odds
    equity: float
    margin: float | None
    """Half the width of the 95% interval. Null until two games are played."""
    behind: float
    """The first row's equity less its own."""
    behind_margin: float | None


class RolledOut(TypedDict):
    sums: Sums
    games: int
    rows: list[RolloutRow]
    """Plays come the best first."""
    cube: CubeAdvice | None
    settled: bool
    """Whether more games are unlikely to change the choice."""


class _Choice(NamedTuple):
    play: Play | None
    standing: Standing


def rolled_further(
    problem: Problem,
    plays: Sequence[Steps],
    sums: Sums | None,
    count: int,
    depth: int = 0,
    horizon: int | None = None,
) -> RolledOut:
    """`count` more games of each play, or before the roll of each thing to do with the cube."""
    standing, dice = problem.standing, problem.situation.dice
    if dice:
        choices = [_Choice(problem.play_of(steps), standing) for steps in plays or [()]]
    else:
        choices = [_Choice(None, standing), _Choice(None, standing.taken)][
            : 1 + standing.can_double
        ]
    engine, sums = Engine(problem.search, depth), sums or _nothing(len(choices))
    position, cubeful = problem.position, standing.cube_in_play
    for number in range(sums["games"], sums["games"] + count):
        trials = [
            trial_of(engine, position, dice, play, own, Random(f"0/{number}"), cubeful, horizon)
            for play, own in choices
        ]
        equities = [standing.to_equity(trial.worth) / problem.unit for trial in trials]
        sums = _added(sums, [trial.chances for trial in trials], equities)
    return _summary(problem, choices, sums, is_cube=not dice and standing.can_double)


def _nothing(choices: int) -> Sums:
    return {
        "games": 0,
        "chances": [[0.0] * len(Chances._fields)] * choices,
        "equities": [0.0] * choices,
        "products": [[0.0] * choices] * choices,
    }


def _added(sums: Sums, chances: list[Chances], equities: list[float]) -> Sums:
    def plus(totals: Sequence[float], parts: Sequence[float]) -> list[float]:
        return [total + part for total, part in zip(totals, parts, strict=True)]

    products = [[one * other for other in equities] for one in equities]
    return {
        "games": sums["games"] + 1,
        "chances": list(map(plus, sums["chances"], chances)),
        "equities": plus(sums["equities"], equities),
        "products": list(map(plus, sums["products"], products)),
    }


def _estimate(sums: Sums, one: int, less: int | None = None) -> Estimate:
    """Of a choice's equity, or of the difference between two."""
    games, products = sums["games"], sums["products"]
    total, squares = sums["equities"][one], products[one][one]
    if less is not None:
        total -= sums["equities"][less]
        squares += products[less][less] - 2 * products[one][less]
    variance = max(0.0, squares - total * total / games) / max(1, games - 1)
    return Estimate(total / games, (variance / games) ** 0.5, games)


def _summary(problem: Problem, choices: list[_Choice], sums: Sums, is_cube: bool) -> RolledOut:
    games, order = sums["games"], list(range(len(sums["equities"])))
    if not is_cube:
        order.sort(key=lambda index: -sums["equities"][index])
    chances = [
        Chances(*(min(1.0, max(0.0, total / games)) for total in totals))
        for totals in sums["chances"]
    ]
    own = {index: _estimate(sums, index) for index in order}
    behind = {index: _estimate(sums, order[0], index) for index in order}
    cube, gaps = None, [behind[index] for index in order[1:]]
    if is_cube:
        held, taken = (problem.standing.to_worth(own[index].mean) for index in order)
        analysis = CubeAnalysis.of(chances[0], held, taken, problem.standing)
        gaps = list(cube_gaps(analysis, own[0], own[1], behind[1]))
        cube = cube_advice(problem, analysis)

    def margin(estimate: Estimate) -> float | None:
        return round(estimate.margin, DIGITS) if games > 1 else None

    positions = [play.result if play else problem.position for play, _ in choices]
    rows: list[RolloutRow] = [
        {
            "index": index,
            "odds": odds(chances[index], problem.rules, positions[index]),
            "equity": round(own[index].mean, DIGITS),
            "margin": margin(own[index]),
            "behind": round(behind[index].mean, DIGITS),
            "behind_margin": margin(behind[index]),
        }
        for index in order
    ]
    settled = games >= _FEWEST_TO_SETTLE and all(
        abs(gap.mean) > _CLEAR * gap.margin or margin(gap) == 0 for gap in gaps
    )
    return {"sums": sums, "games": games, "rows": rows, "cube": cube, "settled": settled}
