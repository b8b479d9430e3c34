"""One trial of a rollout: a position played to its end, with the luck taken out."""

from dataclasses import replace
from operator import add, sub
from random import Random
from typing import NamedTuple

from tavla.engine.cube import CubeAnalysis
from tavla.engine.player import Engine
from tavla.engine.playout import WAYS, Estimate, Mover, luck_of, play_out
from tavla.engine.standing import Standing
from tavla.engine.values import Chances
from tavla.rules.dice import ROLLS, Dice
from tavla.rules.position import Position
from tavla.rules.turn import Play


class Trial(NamedTuple):
    """For the side that was on roll. One trial's figures may lie outside their range."""

    chances: Chances
    worth: float

    def flipped(self, standing: Standing) -> "Trial":
        return Trial(self.chances.flipped(), standing.opposite(self.worth))


def trial_of(
    engine: Engine,
    position: Position,
    dice: Dice | None,
    play: Play | None,
    standing: Standing,
    random: Random,
    cube: bool = False,
    horizon: int | None = None,
) -> Trial:
    """For the side of `standing`: after its `play` of `dice`, or else rolling on without a double.

    After `horizon` rolls, the network values the position.
    """
    if dice and play:
        due = engine.search.follows(position, dice, standing.rules, standing.pending)
        position, standing = play.result, standing.theirs.with_pending(due)
    if cube:
        trial = cubeful_trial(engine, position, standing, random, bool(play), horizon)
    else:
        trial = cubeless_trial(engine, position, standing, random, horizon)
    return trial.flipped(standing) if play else trial


def cubeless_trial(
    engine: Engine, position: Position, standing: Standing, dice: Random, horizon: int | None = None
) -> Trial:
    """Both sides play for the score, and the cube stays as it is.

    The Jacoby rule is left out: with a cube that nobody may turn, no mars would ever count.
    """
    search, rules, stakes = engine.search, standing.rules, replace(standing, jacoby=False).stakes
    first, second = (
        Mover.searching(search, rules, each, engine.depth) for each in (stakes, stakes.flipped())
    )
    _, chances = play_out(
        position,
        (first, second),
        dice,
        search,
        rules,
        stakes,
        pending=standing.pending,
        horizon=horizon,
    )
    return Trial(chances, standing.to_worth(stakes.equity(chances)))


def cubeful_trial(
    engine: Engine,
    position: Position,
    standing: Standing,
    dice: Random,
    may_double: bool,
    horizon: int | None = None,
) -> Trial:
    """Both sides also double, take, drop and beaver. `may_double` is only about the first turn.

    Where a double is dropped, the network's chances stand for the rest of the game.
    """
    search, rules, turn = engine.search, standing.rules, 0
    rolled = 0
    luck, dropped = [0.0] * (len(Chances._fields) + 1), False
    while rolled != horizon and not position.is_over:
        if may_double and (analysis := engine.double(position, standing)):
            if dropped := not analysis.should_take:
                break
            standing = standing.taken
            if analysis.should_beaver:
                standing = standing.taken
        outcomes = []
        for result, chances in search.replies(position, rules, standing.stakes):
            outcome = Trial(chances, standing.to_worth(standing.equity_after(result, chances)))
            chances, worth = outcome.flipped(standing) if turn else outcome
            outcomes.append((*chances, worth))
        (roll,) = dice.choices(range(len(ROLLS)), WAYS)
        luck = list(map(add, luck, luck_of(outcomes, roll, WAYS)))
        position = engine.best(position, ROLLS[roll][0], standing)
        standing, turn, may_double = standing.theirs, 1 - turn, True
        rolled += 1
    chances = search.chances(position, rules, standing.stakes, 0)
    played_out = standing.worth_on_roll(position, chances)
    end = Trial(chances, standing.worth_of(standing.cube) if dropped else played_out)
    chances, worth = end.flipped(standing) if turn else end
    return Trial(Chances(*map(sub, chances, luck)), worth - luck[-1])


def cube_gaps(
    cube: CubeAnalysis, held: Estimate, taken: Estimate, between: Estimate
) -> tuple[Estimate, Estimate]:
    """What separates doubling from not doubling, and then taking from dropping."""
    held, taken = (each._replace(mean=each.mean - cube.drop) for each in (held, taken))
    return between if cube.should_take else held, taken
