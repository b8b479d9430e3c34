"""Decisions for the score: plays, named doubles, and above all the cube.

A cube decision follows each roll's best cubeless play and weighs the cube again at every turn on
the way, so it sees the sequences that would lose the market. Janowski's model values leaves.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tavla.engine.pending import Pending
from tavla.engine.search import RankedDouble, RankedPlay, Search
from tavla.engine.standing import Standing
from tavla.engine.values import Chances, Stakes
from tavla.rules.dice import ROLLS, Dice
from tavla.rules.position import Position
from tavla.rules.turn import Play


class CubeAnalysis(NamedTuple):
    """The equities of the side on roll, on the scale of the cube as it stands."""

    chances: Chances
    no_double: float
    take: float
    drop: float = 1.0
    beaver: float | None = None
    """If the double is beavered. None where it cannot be."""

    @staticmethod
    def of(chances: Chances, held: float, taken: float, standing: Standing) -> "CubeAnalysis":
        """From the worths of not doubling, and of a double that is taken."""
        scaled = standing.to_equity
        beaver = scaled(standing.worth_if_beavered(taken)) if standing.can_beaver else None
        return CubeAnalysis(chances, scaled(held), scaled(taken), beaver=beaver)

    @property
    def doubled(self) -> float:
        """The equity of doubling, given the right answer."""
        return min(self.take, self.drop, self.take if self.beaver is None else self.beaver)

    @property
    def should_double(self) -> bool:
        # If doubling and playing on are equal and the answer is a drop, end the game now.
        return self.doubled > self.no_double - (1e-4 if self.take > self.drop else -1e-9)

    @property
    def should_take(self) -> bool:
        return self.take <= self.drop

    @property
    def should_beaver(self) -> bool:
        return self.beaver is not None and self.beaver < self.take

    @property
    def should_take_beaver(self) -> bool:
        return self.take >= -self.drop

    @property
    def too_good(self) -> bool:
        """Whether playing on for a mars is worth more than the point that a double would cash."""
        return not self.should_double and not self.should_take and self.no_double > self.drop


def analyse_cube(
    search: Search, position: Position, standing: Standing, depth: int
) -> CubeAnalysis:
    """Weigh a double by the side on roll, whose `standing` is the one before it."""
    both = standing, standing.taken
    chances = None
    if not standing.rules.cube:
        chances = search.chances(position, standing.rules, standing.stakes, depth, standing.pending)
    chances, (held, taken) = _roll_on(
        search, position, both, standing.stakes, 0 if chances else depth, chances
    )
    return CubeAnalysis.of(chances, held, taken, standing)


def rank_plays(
    search: Search,
    position: Position,
    dice: Dice,
    standing: Standing,
    depth: int,
    keep: Sequence[Position] = (),
) -> list[RankedPlay]:
    """`Search.rank` for the score, with the cube counted in each play's equity."""
    rules, stakes = standing.rules, standing.stakes
    ranked = search.rank(position, dice, rules, stakes, depth, keep, standing.pending)
    if not standing.cube_in_play:
        return ranked
    cubeful = [r._replace(equity=standing.equity_after(r.play.result, r.chances)) for r in ranked]
    return sorted(cubeful, key=lambda ranked: (-ranked.depth, -ranked.equity))


def searched_play(
    search: Search, position: Position, dice: Dice, play: Play, standing: Standing, depth: int
) -> RankedPlay:
    """One play of these dice, even the empty one, as `rank_plays` gives it at this depth."""
    rules, theirs = standing.rules, standing.stakes.flipped()
    due = search.follows(position, dice, rules, standing.pending)
    chances = search.chances(play.result, rules, theirs, depth, due).flipped()
    return RankedPlay(play, chances, standing.equity_after(play.result, chances), depth)


def roll_equities(
    search: Search, position: Position, standing: Standing, depth: int
) -> dict[Dice, float]:
    """The roller's equity after each roll, which is played at depth 0 and then searched."""
    before = Pending(rolls=standing.pending.rolls)
    replies = search.replies(position, standing.rules, standing.stakes, before, depth)
    return {
        dice: standing.equity_after(*reply) for (dice, _), reply in zip(ROLLS, replies, strict=True)
    }


def rank_doubles(
    search: Search, position: Position, standing: Standing, depth: int
) -> list[RankedDouble]:
    """The six doubles that the side on roll may name, the best first."""
    return search.doubles(position, standing.rules, standing.stakes, depth, standing.pending)


def _roll_on(
    search: Search,
    position: Position,
    standings: Sequence[Standing],
    stakes: Stakes,
    depth: int,
    chances: Chances | None = None,
) -> tuple[Chances, list[float]]:
    """The mover's chances, and its worth at each standing if it rolls without doubling."""
    rules = standings[0].rules
    if not depth or position.is_over:
        chances = chances or search.chances(position, rules, stakes, 0)
        return chances, [each.worth_without_doubling(position, chances) for each in standings]
    theirs = [standing.theirs for standing in standings]
    onward = list(dict.fromkeys(theirs + [each.taken for each in theirs if each.can_double]))
    totals, worths = [0.0] * len(Chances._fields), [0.0] * len(standings)
    replies = search.replies(position, rules, stakes)
    for (_, ways), (result, after) in zip(ROLLS, replies, strict=True):
        after, found = _roll_on(
            search, result, onward, stakes.flipped(), depth - 1, after.flipped()
        )
        totals = [total + ways / 36 * part for total, part in zip(totals, after, strict=True)]
        worth_at = dict(zip(onward, found, strict=True))
        for index, each in enumerate(theirs):
            worth = worth_at[each]
            if each.can_double and not result.is_over:
                worth = max(worth, each.worth_of_doubling(worth_at[each.taken]))
            worths[index] += ways / 36 * each.opposite(worth)
    return Chances(*totals).flipped(), worths
