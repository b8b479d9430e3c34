"""Puzzles from the engine's own games: decisions that a weaker level gets wrong.

One is kept only if depth 2 and a rollout of whole games name the same answer, and the rollout puts
the next answer more than `CLEAR` standard errors and `LEAST_GAP` behind. Gaps are in the
coach's units, which are points in every game that has a mars.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from tavla.analysis.rollouts import roll_out
from tavla.bots.heuristic import Heuristic, Novice
from tavla.engine.cube import analyse_cube, rank_doubles
from tavla.engine.here import search_here
from tavla.engine.standing import Standing
from tavla.formats.ids import situation_code
from tavla.formats.situation import Situation
from tavla.review.problem import Problem
from tavla.rules.ruleset import BACKGAMMON, COFFEEHOUSE, STRICT, Ruleset, rules_of
from tavla.rules.scoring import is_decided
from tavla.rules.variant import Variant
from tavla.rules.variants.tavla import TAVLA
from tools.stock.answers import Answer, answer, play_answer

CLEAR = 3
LEAST_GAP = 0.06
TRIALS = 36

Question = Literal["play", "double", "take"]

_WORTH_A_ROLLOUT = 0.09
_OUT_OF_REACH = 0.25
"""A third play that depth 2 puts this far behind is not rolled out."""
_CUBE_GAPS = (0.12, 0.45)
_OPENING_TURNS = 4
_GAMES_AT_ONCE = 8


class Puzzle(TypedDict):
    position: str
    rules: str
    question: Question
    grade: int
    """1 is easy and 3 is hard."""
    answers: list[Answer]
    """The right one first."""
    cube: NotRequired[tuple[int, int]]
    """The doubler's equity without a double, and with one that is taken, in thousandths."""


class Batch(NamedTuple):
    rules: Ruleset
    question: Question
    size: int


TAVLA_BATCHES = (
    Batch(COFFEEHOUSE, "play", 380),
    Batch(STRICT, "play", 80),
    Batch(BACKGAMMON, "double", 30),
    Batch(BACKGAMMON, "take", 30),
)
_OF_A_RELATIVE = 30


def batches_of(variant: Variant) -> tuple[Batch, ...]:
    return (
        TAVLA_BATCHES if variant is TAVLA else (Batch(rules_of(variant), "play", _OF_A_RELATIVE),)
    )


def puzzles(
    variant: Variant, spread: Callable[..., Iterable[Any]], scale: float = 1
) -> list[Puzzle]:
    """Shuffled, since the daily puzzle takes them in order. `scale` multiplies their number."""
    stock: list[Puzzle] = []
    for batch in batches_of(variant):
        found: dict[str, Puzzle] = {}
        size = max(1, round(batch.size * scale))
        for first in count(0, _GAMES_AT_ONCE):
            games = spread(partial(puzzle_in_game, batch), range(first, first + _GAMES_AT_ONCE))
            found |= {each["position"]: each for each in games if each}
            if len(found) >= size:
                break
        stock += list(found.values())[:size]
    Random(0).shuffle(stock)
    return stock


def puzzle_in_game(batch: Batch, number: int) -> Puzzle | None:
    """At most one from a game, so that no two are alike."""
    random = Random(f"{batch.rules.name}/{batch.question}/{number}")
    turns = list(_game(batch.rules, random))[_OPENING_TURNS:]
    random.shuffle(turns)
    for at in turns:
        if batch.question == "play":
            found = _play_puzzle(Problem(search_here(), at, batch.rules), random)
        else:
            found = _cube_puzzle(replace(at, dice=None), batch, yes=number % 2 == 0)
        if found:
            return found
    return None


def _game(rules: Ruleset, random: Random) -> Iterator[Situation]:
    """Each roll of a game, with player 0 to play it."""
    at = Situation(rules.start, turn=0, game=rules.variant.key)
    while not is_decided(at.position, rules):
        if at.cause == "roll":
            low, high = sorted(random.choices(range(1, 7), k=2))
            at = at.with_roll((high, low))
            yield replace(at, turn=0, rolls=at.rolls[::-1]) if at.turn else at
        elif not at.dice:
            die = rank_doubles(search_here(), at.position, Standing.of(at, rules), 0)[0].die
            at = at.with_roll((die, die))
        at = at.after(Problem(search_here(), at, rules).ranked(0)[0].play)


def _is_clear(gap: float, error: float, unit: float = 1) -> bool:
    return gap > max(LEAST_GAP * unit, CLEAR * error)


def _play_puzzle(problem: Problem, random: Random) -> Puzzle | None:
    """Easy if `regular` finds the play, hard if it is not even among that level's first three."""
    at, rules, unit, rank = problem.situation, problem.rules, problem.unit, problem.ranked
    glance = rank(0)
    if len(glance) < 5 or glance[0].equity - glance[1].equity < _WORTH_A_ROLLOUT * unit / 2:
        return None
    plays, best = tuple(each.play for each in glance), glance[0].play
    place = [play for play, _ in Heuristic().rank(at.position, plays, rules)].index(best)
    # Most clear decisions are obvious, so few of those that `regular` finds are taken.
    if not place and (
        random.random() > 0.15 or Novice(random).rank(at.position, plays, rules)[0][0] == best
    ):
        return None
    first, second, third = rank(2, [each.play.result for each in glance[:3]])[:3]
    if first.play != best or first.equity - second.equity < _WORTH_A_ROLLOUT * unit:
        return None
    top = 2 if first.equity - third.equity > _OUT_OF_REACH * unit else 3
    rolled = roll_out(at, rules=rules, cube=rules.cube, trials=TRIALS, top=top)
    clear = all(_is_clear(-each.behind.mean, each.behind.error, unit) for each in rolled[1:])
    if rolled[0].play != best or not clear:
        return None
    answers = [play_answer(each.play, each.equity, each.behind) for each in rolled if each.play]
    return _puzzle(at, rules, "play", 1 + (place > 0) + (place > 2), answers)


def _cube_puzzle(at: Situation, batch: Batch, yes: bool) -> Puzzle | None:
    """`yes` asks for a double or a take. The closer the decision, the harder it is graded."""

    def choices(no_double: float, taken: float) -> tuple[tuple[str, float], tuple[str, float]]:
        """The wanted answer and the other, each with its equity for whoever decides."""
        pair = (("double", min(taken, 1)), ("no_double", no_double))
        pair = pair if batch.question == "double" else (("take", -taken), ("drop", -1))
        return pair if yes else (pair[1], pair[0])

    for depth in (0, 2):
        seen = analyse_cube(search_here(), at.position, Standing.of(at, batch.rules), depth)
        right, wrong = choices(seen.no_double, seen.take)
        asked = batch.question == "double" or seen.should_double
        if not asked or not _CUBE_GAPS[0] < right[1] - wrong[1] < _CUBE_GAPS[1]:
            return None
    held, taken = roll_out(at, rules=batch.rules, cube=True, trials=TRIALS)
    right, wrong = choices(held.equity.mean, taken.equity.mean)
    cashed = held.equity if taken.equity.mean > 1 else taken.behind
    gap, spread = right[1] - wrong[1], cashed if batch.question == "double" else taken.equity
    if not _is_clear(gap, spread.error):
        return None
    answers = [answer(*right, 0, 0), answer(*wrong, gap, spread.margin)]
    puzzle = _puzzle(at, batch.rules, batch.question, 1 + (gap < 0.3) + (gap < 0.2), answers)
    return {**puzzle, "cube": (round(1000 * held.equity.mean), round(1000 * taken.equity.mean))}


def _puzzle(
    at: Situation, rules: Ruleset, question: Question, grade: int, answers: list[Answer]
) -> Puzzle:
    return {
        "position": situation_code(at),
        "rules": rules.name,
        "question": question,
        "grade": grade,
        "answers": answers,
    }
