"""Judges what a player did with the cube."""

from tavla.engine.cube import CubeAnalysis, analyse_cube
from tavla.review.advice import cube_advice
from tavla.review.judgement import NO_DIFFERENCE, Judgement, graded, is_mistake
from tavla.review.moments import ANSWERS, BEAVER_ANSWERS, Choice
from tavla.review.problem import Problem
from tavla.review.reasons import Reason, reason

_OBVIOUS = (0.45, 0.14, 0.1, 0.1)
"""By depth, how far behind a double must be for a deeper search to be skipped."""
_CLOSE, _HOPELESS = 0.2, -0.9
"""As in eXtreme Gammon, rolling on is no decision if a double is further behind, or all is lost."""
_MARS_RISK = 0.2
"""Above this chance of losing a mars, that is the reason given for a wrong take."""


def analysed(problem: Problem, choice: Choice, depth: int) -> CubeAnalysis:
    for reached in range(depth + 1) if choice == "no_double" else [depth]:
        cube = analyse_cube(problem.search, problem.position, problem.standing, reached)
        if reached < depth and cube.no_double - cube.doubled > _OBVIOUS[reached]:
            break
    return cube


def cube_judgement(problem: Problem, choice: Choice, cube: CubeAnalysis, depth: int) -> Judgement:
    unit, counts = 1.0, True
    if choice in BEAVER_ANSWERS:
        # The cube is already turned once, so a single game is now worth twice as much.
        unit, mine, taken, dropped = 2.0, problem.standing, 2 * cube.take, -2 * cube.drop
        made, best = taken if choice == "take_beaver" else dropped, max(taken, dropped)
        counts = choice == "drop_beaver" or taken - dropped < unit * _CLOSE
    elif choice in ANSWERS:
        beavered = cube.take if cube.beaver is None else cube.beaver
        made = -{"take": cube.take, "drop": cube.drop, "beaver": beavered}[choice]
        mine, best = problem.standing.theirs, -cube.doubled
    else:
        made = cube.doubled if choice == "double" else cube.no_double
        mine, best = problem.standing, max(cube.doubled, cube.no_double)
        counts = choice == "double" or _is_a_question(cube)
    judgement = graded(best - made, mine, depth, unit)
    judgement["counts"] = counts
    judgement["before"], judgement["after"] = mine.to_worth(best), mine.to_worth(made)
    judgement["cube"] = cube_advice(problem, cube)
    if is_mistake(judgement):
        judgement["reasons"] = [_why(problem, choice, cube)]
    return judgement


def _is_a_question(cube: CubeAnalysis) -> bool:
    """Whether a player who rolled on had anything to think about."""
    behind = cube.no_double - cube.doubled
    if behind < NO_DIFFERENCE:
        return behind <= -NO_DIFFERENCE
    return behind < _CLOSE and cube.no_double > _HOPELESS


def _why(problem: Problem, choice: Choice, cube: CubeAnalysis) -> Reason:
    # A sum of chances can pass 1 by a rounding error, which would be shown as -0%.
    win = round(max(0.0, 1 - cube.chances.win if choice in ANSWERS else cube.chances.win), 4)
    stakes, mars = problem.standing.taken.stakes, cube.chances.win_mars
    match choice:
        case "no_double":
            return reason("missed_double", win)
        case "double":
            return reason("too_good" if cube.too_good else "early_double", win)
        case "drop" | "drop_beaver":
            return reason("wrong_drop", win)
        case "take_beaver":
            return reason("wrong_take", win)
        case "beaver":
            return reason("wrong_beaver", win)
    if cube.should_beaver:
        return reason("missed_beaver", win)
    if mars > _MARS_RISK and stakes.win_mars > stakes.win:
        return reason("take_risks_mars", win, round(mars, 4))
    return reason("wrong_take", win)
