"""The engine's view of one position. Everything is for the player on roll."""

from dataclasses import replace
from typing import NamedTuple, TypeAlias

from tavla.engine import cube
from tavla.engine.cube import CubeAnalysis
from tavla.engine.filters import check_depth
from tavla.engine.here import search_here
from tavla.engine.search import Chances, RankedDouble, RankedPlay
from tavla.engine.standing import Standing
from tavla.engine.weights import WeightsFile, weights_in
from tavla.formats.ids import read_place
from tavla.formats.notation import read_hops
from tavla.formats.situation import Situation
from tavla.levels import MASTER_DEPTH
from tavla.rules.dice import Dice, checked_dice
from tavla.rules.errors import IllegalActionError, InvalidValueError, check_type
from tavla.rules.match import MAX_CUBE, MAX_LENGTH, Match
from tavla.rules.position import Position
from tavla.rules.ruleset import BACKGAMMON, COFFEEHOUSE, Ruleset, checked_rules, rules_of
from tavla.rules.scoring import check_undecided
from tavla.rules.turn import Play
from tavla.rules.variants.tavla import TAVLA
from tavla.rules.written_play import written_play

Place: TypeAlias = str | Position | Situation | Match
"""An ID or `start`, a bare position, one with its score and cube, or where a match stands."""
Rules: TypeAlias = Ruleset | str | None
"""None stands for a match's own rules, or those that an ID or a turned cube implies."""


class Evaluation(NamedTuple):
    chances: Chances
    equity: float
    """With the cube, where it is in play."""
    match_chance: float | None
    """None without a score."""

    @staticmethod
    def of(analysis: CubeAnalysis, standing: Standing) -> "Evaluation":
        held = analysis.no_double
        equity = max(held, analysis.doubled) if standing.can_double else held
        return Evaluation(analysis.chances, equity, standing.away and standing.to_worth(equity))


def evaluate(
    place: Place, *, rules: Rules = None, depth: int = MASTER_DEPTH, weights: WeightsFile = None
) -> Evaluation:
    """Before the roll: rolled dice are ignored, but a rung or a named double that is due counts."""
    situation, ruleset = situated(place, rules)
    standing = Standing.of(situation, ruleset)
    return Evaluation.of(_analysis(situation, standing, depth, weights), standing)


def judge_cube(
    place: Place, *, rules: Rules = None, depth: int = MASTER_DEPTH, weights: WeightsFile = None
) -> CubeAnalysis:
    """Whether the player on roll should double, and the other take."""
    situation, ruleset = situated(place, rules)
    standing = Standing.of(situation, ruleset)
    if not standing.can_double:
        raise IllegalActionError(f"the player on roll cannot double, under {ruleset.name} rules")
    return _analysis(situation, standing, depth, weights)


def rank_plays(
    place: Place,
    dice: Dice | None = None,
    *,
    rules: Rules = None,
    depth: int = MASTER_DEPTH,
    weights: WeightsFile = None,
) -> list[RankedPlay]:
    """Every legal play, the best first. Empty for a dead roll."""
    situation, ruleset = situated(place, rules, dice)
    search, standing = search_here(weights_in(weights)), Standing.of(situation, ruleset)
    return cube.rank_plays(search, situation.position, _dice(situation), standing, depth)


def rank_doubles(
    place: Place, *, rules: Rules = None, depth: int = MASTER_DEPTH, weights: WeightsFile = None
) -> list[RankedDouble]:
    """The six doubles, the best first, where one is to be named."""
    situation, ruleset = situated(place, rules)
    if situation.cause != "named" or situation.dice:
        raise IllegalActionError("no double is to be named here")
    search, standing = search_here(weights_in(weights)), Standing.of(situation, ruleset)
    return cube.rank_doubles(search, situation.position, standing, depth)


def read_play(text: str, place: Place, dice: Dice | None = None, *, rules: Rules = None) -> Play:
    """The legal play that is written so, such as `bar/22 13/7*`."""
    check_type(text, str, 'write the play like "8/5 6/5"')
    situation, ruleset = situated(place, rules, dice)
    own, hops = situation.game_rules(ruleset), read_hops(text)
    return written_play(situation.position, _dice(situation), hops, own, situation.count)


def match_from(place: Place, rules: Rules = None, *, money: bool = False) -> Match:
    """A match that goes on from here.

    Without a score, it is a money session if `money` is asked for, or if the place is a session or
    has its terms: the Jacoby rule, beavers or a limit on the cube. Otherwise it is the longest
    match, at 0-0.
    """
    at, ruleset = situated(place, rules)
    has_terms = at.jacoby or at.beavers or at.max_cube < MAX_CUBE
    if not (at.length or money or has_terms or isinstance(place, Match)):
        at = replace(at, length=MAX_LENGTH, score=(0, 0))
    return at.match(ruleset)


def situated(place: Place, rules: Rules, dice: Dice | None = None) -> tuple[Situation, Ruleset]:
    """An unfinished game and its rules. These `dice` replace any that it has."""
    if isinstance(place, Match):
        situation, implied = Situation.of(place), place.rules
    elif isinstance(place, Position):
        situation, implied = Situation(place), COFFEEHOUSE
    elif isinstance(place, Situation):
        uses_cube = place.cube.value > 1 or place.doubled
        situation, implied = place, BACKGAMMON if uses_cube else COFFEEHOUSE
        if place.game != TAVLA.key:
            implied = rules_of(place.variant)
    else:
        situation, implied = read_place(place, rules)
    ruleset = implied if rules is None else checked_rules(rules)
    situation = unfinished(situation.under(ruleset), ruleset)
    return situation if dice is None else situation.with_roll(checked_dice(dice)), ruleset


def unfinished(situation: Situation, rules: Ruleset) -> Situation:
    check_undecided(situation.position, situation.game_rules(rules))
    return situation


def _analysis(
    situation: Situation, standing: Standing, depth: int, weights: WeightsFile
) -> CubeAnalysis:
    check_depth(depth)
    return cube.analyse_cube(search_here(weights_in(weights)), situation.position, standing, depth)


def _dice(situation: Situation) -> Dice:
    if situation.dice is None:
        raise InvalidValueError("give the dice, such as (3, 1): the position has none")
    return situation.dice
