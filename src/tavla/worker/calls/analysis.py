"""The analysis board's tools. Each call is short, so that a tool can fill in as it goes."""

from dataclasses import replace
from typing import TypedDict

from tavla.engine.filters import check_depth
from tavla.engine.here import search_here
from tavla.formats.ids import read_position, situation_code
from tavla.review import diagram
from tavla.review.advice import Advice, Candidate, advice, candidate
from tavla.review.features import features
from tavla.review.layout import Checkers, checkers_of
from tavla.review.problem import Problem
from tavla.review.reasons import Reason, reasons_against
from tavla.review.trials import RolledOut, Sums, rolled_further
from tavla.rules.position import Player
from tavla.rules.ruleset import Ruleset
from tavla.rules.scoring import is_decided
from tavla.worker.calls.study import Posed, pose

Hops = list[tuple[int, int]]

_AS_GOOD = 0.005
"""Neither of two plays that are this close is called worse."""


class AtScore(Advice):
    worth: float
    """Of the best choice: the chance of winning the match, or points."""


class Compared(TypedDict):
    features: dict[str, int]
    """By `Feature`."""
    reply: str | None
    """The ID of what follows, if that is the opponent's roll."""


class Comparison(TypedDict):
    sides: list[Compared]
    worse: Player | None
    """Which play the reasons are against. Null if the two are as good."""
    reasons: list[Reason]


class Next(TypedDict):
    posed: Posed
    passes: bool
    """Whether the other side is now on roll."""


def best_plays(
    position: str, rules: str, depth: int, rolls: list[tuple[int, int]]
) -> list[Candidate]:
    """The best play of each of these rolls. A dead roll's has no steps."""
    before = _problem(position, rules)
    return [_best(before.but(dice=(high, low)), depth) for high, low in rolls]


def at_scores(
    position: str, rules: str, depth: int, scores: list[tuple[int, int] | None]
) -> list[AtScore]:
    """A score is the points that the side on roll needs and then the other, or null for money.

    At one point away, the Crawford game is over.
    """
    given, found = _problem(position, rules), list[AtScore]()
    for away in scores:
        length = max(away or [0])
        score = (length - away[0], length - away[1]) if away else (0, 0)
        score = score[::-1] if given.situation.turn else score
        problem = given.but(length=length, score=score, crawford=False)
        advised = advice(problem, depth, top=2)
        if cube := advised["cube"]:
            doubled = min(cube["take"], cube["drop"])
            equity = doubled if cube["should_double"] else cube["no_double"]
        else:
            equity = (advised["plays"] or [_best(problem, depth)])[0]["equity"]
        found.append({**advised, "worth": problem.standing.to_worth(equity * problem.unit)})
    return found


def results(position: str, rules: str, plays: list[Hops]) -> list[Checkers]:
    """The board after each play, with its maker as player 0."""
    problem = _problem(position, rules)
    return [checkers_of(problem.play_of(steps).result, 1) for steps in plays]


def compare(position: str, rules: str, depth: int, plays: list[Hops]) -> Comparison:
    problem = _problem(position, rules)
    first, second = (problem.searched(problem.play_of(steps), depth) for steps in plays)
    sides: list[Compared] = []
    for play, *_ in (first, second):
        then = problem.situation.after(play)
        replies = (then.turn, then.cause) == (1 - problem.situation.turn, "roll")
        goes_on = not is_decided(play.result, problem.rules)
        counted = {str(name): count for name, count in features(play.result, problem.rules).items()}
        sides.append(
            {"features": counted, "reply": situation_code(then) if replies and goes_on else None}
        )
    if abs(first.equity - second.equity) < _AS_GOOD * problem.unit:
        return {"sides": sides, "worse": None, "reasons": []}
    worse, better = sorted((first, second), key=lambda each: each.equity)
    reasons = reasons_against(problem, worse, better)
    return {"sides": sides, "worse": 0 if worse is first else 1, "reasons": reasons}


def roll_out(
    position: str,
    rules: str,
    plays: list[Hops],
    depth: int,
    horizon: int | None,
    sums: Sums | None,
    count: int,
) -> RolledOut:
    """`count` more games, after those in the `sums` of the last answer."""
    check_depth(depth)
    return rolled_further(_problem(position, rules), plays, sums, count, depth, horizon)


def after(position: str, rules: str, steps: Hops, die: int | None = None) -> Next:
    """What follows a play, or the naming of the double `die`."""
    problem = _problem(position, rules)
    now = problem.situation
    then = replace(now, dice=(die, die)) if die else now.after(problem.play_of(steps))
    return {"posed": pose(situation_code(then), rules), "passes": then.turn != now.turn}


def picture(position: str, rules: str, lines: list[str], light: bool) -> str:
    """An SVG file, with `lines` under the board. `light` is the colour of the side on roll."""
    ruleset = Ruleset.named(rules)
    return diagram.picture(read_position(position, ruleset), ruleset.cube, light, lines)


def _problem(position: str, rules: str) -> Problem:
    return Problem.read(search_here(), position, rules)


def _best(problem: Problem, depth: int) -> Candidate:
    best = problem.ranked(depth)[0]
    return candidate(problem, best, best)
