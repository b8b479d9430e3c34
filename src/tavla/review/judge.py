"""Judges one moment: the luck of its roll, and what its choice lost."""

from collections.abc import Mapping

from tavla.engine.cube import CubeAnalysis, analyse_cube
from tavla.engine.filters import MAX_DEPTH, Filter, check_depth
from tavla.engine.search import RankedPlay, Search
from tavla.formats.notation import read_hops
from tavla.review.advice import candidate, named_doubles
from tavla.review.cube_choices import analysed, cube_judgement
from tavla.review.judgement import NO_DIFFERENCE, NOISE, amount, blank, graded, is_mistake
from tavla.review.judgement import Judgement as Judgement
from tavla.review.luck import roll_luck
from tavla.review.moments import ROLLED, Moment
from tavla.review.problem import Problem
from tavla.review.reasons import reason, reasons_against
from tavla.rules.errors import InvalidValueError
from tavla.rules.turn import Play
from tavla.rules.written_play import meant_play

_SURELY_CLOSE = 0.025
_NEAR_THE_LINE = 0.01
"""From depth 2 on, only a loss this near to a mistake's is searched again."""
_ALTERNATIVES = 5
_RIVALS = Filter(3, 0.03)
"""The plays searched to depth 2. Most of a review's time goes on them, so a bot's are too many."""


def judge(
    search: Search, moment: Moment, depth: int, with_luck: bool = True, brief: bool = False
) -> Judgement:
    """The same moment and depth always give the same judgement.

    A `brief` one has no reasons, and no play but the best to set beside the one made.
    """
    check_depth(depth)
    problem, choice = Problem.read(search, moment["id"], moment["rules"]), moment["choice"]
    if choice == "choose":
        judgement = _named_double(problem, moment.get("die"), depth)
    elif choice not in ROLLED:
        judgement = cube_judgement(problem, choice, analysed(problem, choice, depth), depth)
    else:
        judgement = _play(problem, moment, depth, brief)
        if with_luck and moment["cause"] == "roll":
            _add_luck(judgement, problem, moment)
    return _signed(problem, judgement)


def judge_by(search: Search, moment: Moment, depth: int, known: Mapping[str, float]) -> Judgement:
    """A judgement in which `known` equities, such as a rollout's, replace the search's.

    They go by a play's notation, or by `no_double` and `take`. A play that is not among them loses
    what the search says that it does.
    """
    problem = Problem.read(search, moment["id"], moment["rules"])
    if moment["choice"] not in ROLLED:
        standing = problem.standing
        chances = analyse_cube(search, problem.position, standing, 1).chances
        held, taken = (standing.to_worth(known[key]) for key in ("no_double", "take"))
        cube = CubeAnalysis.of(chances, held, taken, standing)
        return _signed(problem, cube_judgement(problem, moment["choice"], cube, depth))
    searched = [problem.searched(_written(problem, text), depth) for text in known]
    ranked = [each._replace(equity=e) for each, e in zip(searched, known.values(), strict=True)]
    ranked.sort(key=lambda each: -each.equity)
    played = problem.searched(problem.play_of(moment["steps"]), depth)
    listed = {each.play.result: each.equity for each in ranked}
    behind = max(each.equity for each in searched) - played.equity
    unlisted = ranked[0].equity - max(behind, NO_DIFFERENCE)
    played = played._replace(equity=listed.get(played.play.result, unlisted))
    ranked += [played] * (played.play.result not in listed)
    ranked.sort(key=lambda each: -each.equity)
    return _signed(problem, _compared(problem, played, ranked, depth))


def in_doubt(judgement: Judgement) -> bool:
    """Whether a deeper look could change whether this is a mistake."""
    loss, depth, played = judgement["loss"]["equity"], judgement["depth"], judgement["played"]
    if depth < 2:
        return loss > _SURELY_CLOSE
    # Past depth 2 a play takes ten times as long, and any other decision longer still.
    is_play = played is not None and "die" not in played
    return is_play and depth < MAX_DEPTH and abs(loss - NOISE[depth]) < _NEAR_THE_LINE


def second_look(search: Search, moment: Moment, first: Judgement) -> Judgement:
    """`first`, with the choice made and its best rival searched one roll deeper."""
    depth = first["depth"] + 1
    if moment["choice"] not in ROLLED:
        return judge(search, moment, depth)
    if not first["played"]:
        return first
    problem = Problem.read(search, moment["id"], moment["rules"])
    rivals = {each["result"]: each for each in (first["plays"][0], first["played"])}
    searched = [problem.searched(problem.play_of(e["steps"]), depth) for e in rivals.values()]
    ranked = sorted(searched, key=lambda each: -each.equity)
    second = _compared(problem, searched[-1], ranked, depth)
    second["plays"] += [each for each in first["plays"] if each["result"] not in rivals]
    second["counts"] = first["counts"]
    second["luck"], second["luck_of_starting"] = first["luck"], first["luck_of_starting"]
    # The graph keeps to one depth, or it would jump wherever a second look was taken.
    second["before"], second["after"] = first["before"], first["after"]
    return _signed(problem, second)


def _signed(problem: Problem, judgement: Judgement) -> Judgement:
    judgement["weights"] = problem.search.weights_name(problem.rules)
    return judgement


def _written(problem: Problem, text: str) -> Play:
    hops, count = read_hops(text), problem.situation.count
    if play := meant_play(problem.position, problem.dice, hops, problem.rules, count):
        return play
    raise InvalidValueError(f"{text[:40]} is not a play of this roll")


def _play(problem: Problem, moment: Moment, depth: int, brief: bool) -> Judgement:
    if moment["choice"] != "play":
        return blank(depth)
    play = problem.play_of(moment["steps"])
    if moment.get("automatic"):
        ranked = [problem.searched(play, depth)]
    else:
        ranked = _with_its_rivals(problem, play, depth)
    played = next(each for each in ranked if each.play.result == play.result)
    return _compared(problem, played._replace(play=play), ranked, depth, brief)


def _with_its_rivals(problem: Problem, play: Play, depth: int) -> list[RankedPlay]:
    """Every play, the deepest searched first. `play` and whatever may be best reach `depth`."""
    if depth != 2:
        return problem.ranked(depth, keep=[play.result])
    shallow = problem.ranked(1, keep=[play.result])
    floor = shallow[0].equity - _RIVALS.margin * problem.standing.stakes.point
    rivals = [e.play for e in shallow[: _RIVALS.most] if e.depth == 1 and e.equity >= floor]
    plays = {each.result: each for each in (*rivals, play)}
    deep = sorted((problem.searched(each, 2) for each in plays.values()), key=lambda e: -e.equity)
    return deep + [each for each in shallow if each.play.result not in plays]


def _add_luck(judgement: Judgement, problem: Problem, moment: Moment) -> None:
    standing, unit = problem.standing, problem.unit
    # One roll shallower, the average of the rolls is the last play's own value.
    luck = roll_luck(problem, min(1, max(0, judgement["depth"] - 1)), moment["opening"])
    judgement["luck"] = amount(luck.thrown - luck.average, standing, unit)
    judgement["before"] = standing.to_worth(luck.average - luck.of_starting)
    if moment["opening"]:
        judgement["luck_of_starting"] = amount(luck.of_starting, standing, unit)
    if moment["choice"] == "unplayed":
        judgement["after"] = standing.to_worth(luck.thrown)


def _compared(
    problem: Problem,
    played: RankedPlay,
    ranked: list[RankedPlay],
    depth: int,
    brief: bool = False,
) -> Judgement:
    if played.equity >= ranked[0].equity:
        ranked = [played, *(each for each in ranked if each.play.result != played.play.result)]
    best = ranked[0]
    judgement = _among(problem, played.equity, [each.equity for each in ranked], depth)
    judgement["played"] = candidate(problem, played, best)
    judgement["plays"] = [
        candidate(problem, each, best) for each in ranked[: 1 if brief else _ALTERNATIVES]
    ]
    if len(ranked) == 1:
        judgement["grade"] = "forced"
    elif not brief and is_mistake(judgement):
        judgement["reasons"] = reasons_against(problem, played, best)
    return judgement


def _named_double(problem: Problem, die: int | None, depth: int) -> Judgement:
    doubles = named_doubles(problem, depth)
    played = next((each for each in doubles if each["die"] == die), None)
    if played is None:
        raise InvalidValueError(f"a double is of 1 to 6, not {die!r}")
    equities = [each["equity"] * problem.unit for each in doubles]
    judgement = _among(problem, played["equity"] * problem.unit, equities, depth)
    judgement["played"], judgement["plays"] = played, doubles
    if is_mistake(judgement):
        win, most = played["odds"]["win"], doubles[0]["odds"]["win"]
        judgement["reasons"] = [
            reason("wins_less", win, most) if win < most else reason("worse_at_score")
        ]
    return judgement


def _among(problem: Problem, made: float, equities: list[float], depth: int) -> Judgement:
    """Grades the choice whose equity is `made`. `equities` are those of all, the best first."""
    best, standing = equities[0], problem.standing
    judgement = graded(best - made, standing, depth, problem.unit)
    judgement["before"], judgement["after"] = standing.to_worth(best), standing.to_worth(made)
    judgement["counts"] = best - min(equities) >= NO_DIFFERENCE * problem.unit
    return judgement
