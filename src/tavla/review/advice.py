"""The engine's view of one position as plain data: for hints, the analysis board and the review."""

from typing import NotRequired, TypedDict

from tavla.engine.cube import CubeAnalysis, analyse_cube, rank_doubles
from tavla.engine.search import RankedPlay
from tavla.engine.values import Chances, Stakes, has_mars
from tavla.formats.notation import notation
from tavla.formats.position_code import position_code, situation_code
from tavla.review.problem import Problem, Steps
from tavla.rules.position import HEAD, Position
from tavla.rules.ruleset import Ruleset
from tavla.rules.scoring import DRAW, is_decided, verdict

DIGITS = 5


class Odds(TypedDict):
    """Wins include mars wins, which include backgammons. The same holds for losses."""

    win: float
    win_mars: float
    lose_mars: float
    win_backgammon: NotRequired[float]
    lose_backgammon: NotRequired[float]
    points: NotRequired[float]
    """Won in a game, on average. Given only where there is no mars, whose chances are then 0."""
    drawn: NotRequired[bool]
    """Given only for a play that ends the game in a draw, which `win` counts as a half."""
    may_draw: NotRequired[bool]
    """Given only while a mother is pinned, when much of `win` can be halves of draws."""


class Candidate(TypedDict):
    """A play or a named double, with its maker's chances and equity."""

    notation: str
    steps: list[tuple[int, int, int, bool]]
    """`[source, target, die, hit]`."""
    result: str
    """A position's ID, with the opponent on roll. For a named double, the ID with its dice."""
    odds: Odds
    equity: float
    loss: float
    """How far it is behind the best."""
    depth: int
    die: NotRequired[int]
    """The double that is named. `steps` are then its best play."""


class CubeAdvice(TypedDict):
    """The chances and equities of the player on roll, at the cube's present value."""

    odds: Odds
    can_double: bool
    no_double: float
    take: float
    drop: float
    should_double: bool
    should_take: bool
    too_good: bool
    beaver: NotRequired[float]
    should_beaver: NotRequired[bool]
    should_take_beaver: NotRequired[bool]
    """These three only where a beaver is allowed."""


class Advice(TypedDict):
    plays: list[Candidate]
    """The best first. Empty before the roll, and for a dead roll."""
    cube: CubeAdvice | None
    """Before the roll only. Without a cube, `no_double` is simply the equity."""
    tried: Candidate | None
    """The play that was asked about. It is among `plays` too."""


def advice(problem: Problem, depth: int, top: int = 5, tried: Steps = ()) -> Advice:
    situation = problem.situation
    if situation.dice is None and situation.cause == "named":
        return {"plays": named_doubles(problem, depth), "cube": None, "tried": None}
    if situation.dice is None:
        cube = analyse_cube(problem.search, problem.position, problem.standing, depth)
        return {"plays": [], "cube": cube_advice(problem, cube), "tried": None}
    own = [problem.play_of(tried).result] if tried else []
    # Every play shown is searched to the full depth, so that it costs what the tutor says it does.
    ranked = problem.ranked(depth, [each.play.result for each in problem.ranked(0)[:top]] + own)
    shown = [each for rank, each in enumerate(ranked) if rank < top or each.play.result in own]
    plays = {e.play.result: candidate(problem, e, ranked[0]) for e in shown if e.play.steps}
    return {"plays": list(plays.values()), "cube": None, "tried": plays[own[0]] if own else None}


def named_doubles(problem: Problem, depth: int) -> list[Candidate]:
    """All six, the best first."""
    doubles = rank_doubles(problem.search, problem.position, problem.standing, depth)
    found: list[Candidate] = []
    for die, chances, equity, reached in doubles:
        named = problem.but(dice=(die, die))
        ranked = RankedPlay(named.ranked(0)[0].play, chances, equity, reached)
        entry = candidate(problem, ranked, ranked._replace(equity=doubles[0].equity))
        entry["notation"] = f"{die}-{die}: {entry['notation']}".removesuffix(": ")
        entry["result"], entry["die"] = situation_code(named.situation), die
        found.append(entry)
    return found


def candidate(problem: Problem, ranked: RankedPlay, best: RankedPlay) -> Candidate:
    return {
        "notation": notation(ranked.play),
        "steps": [(step.source, step.target, step.die, step.hit) for step in ranked.play.steps],
        "result": position_code(ranked.play.result),
        "odds": odds(ranked.chances, problem.rules, ranked.play.result),
        "equity": round(ranked.equity / problem.unit, DIGITS),
        "loss": round(max(0.0, best.equity - ranked.equity) / problem.unit, DIGITS),
        "depth": ranked.depth,
    }


def cube_advice(problem: Problem, cube: CubeAnalysis) -> CubeAdvice:
    can_double = problem.standing.can_double
    found: CubeAdvice = {
        "odds": odds(cube.chances, problem.rules, problem.position),
        "can_double": can_double,
        "no_double": round(cube.no_double / problem.unit, DIGITS),
        "take": round(cube.take / problem.unit, DIGITS),
        "drop": cube.drop,
        "should_double": can_double and cube.should_double,
        "should_take": cube.should_take,
        "too_good": can_double and cube.too_good,
    }
    if can_double and cube.beaver is not None:
        found["beaver"], found["should_beaver"] = round(cube.beaver, DIGITS), cube.should_beaver
        found["should_take_beaver"] = cube.should_take_beaver
    return found


def odds(chances: Chances, rules: Ruleset, position: Position) -> Odds:
    """`position` is the one that the chances are of: a play's result, or one before the roll."""
    win, win_mars, win_backgammon, lose_mars, lose_backgammon = (round(c, 4) for c in chances)
    if not has_mars(rules):
        points = round(Stakes.points(rules).equity(chances), 3)
        return {"win": win, "win_mars": 0.0, "lose_mars": 0.0, "points": points}
    found: Odds = {"win": win, "win_mars": win_mars, "lose_mars": lose_mars}
    if rules.triple_win:
        found["win_backgammon"], found["lose_backgammon"] = win_backgammon, lose_backgammon
    if verdict(position, rules) == DRAW:
        found["drawn"] = True
    elif any(HEAD in pinned for pinned in position.trapped) and not is_decided(position, rules):
        found["may_draw"] = True
    return found
