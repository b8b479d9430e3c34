"""One game's state, and what each fact does to it.

Nothing here judges: `Match` checks an action and then records it with these functions, and a stored
log is replayed through them without being judged again.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from tavla.rules.dice import Dice
from tavla.rules.position import Player, Position, Side, moved, other, unchecked

Phase: TypeAlias = Literal["opening", "roll", "move", "double", "resignation", "over"]
"""What a game waits for: the opening throw, a roll, a play, or the answer to an offer."""

Ending: TypeAlias = Literal["borne_off", "resigned", "dropped", "timeout", "absent", "left"]


class Cube(NamedTuple):
    value: int = 1
    owner: Player | None = None


class Resignation(NamedTuple):
    """An offer to lose by `value` (1 or 2, before the cube), less than could still be lost."""

    player: Player
    value: int


class Result(NamedTuple):
    winner: Player
    points: int
    value: int
    """1, 2 for a mars or 3 for a triple win: the points before the cube."""
    ending: Ending


@dataclass(frozen=True, slots=True)
class Game:
    sides: tuple[Side, Side]
    """Player 0's checkers, then player 1's, each in its own numbering."""
    turn: Player | None = None
    """Who is on roll. Nobody is before the opening throw."""
    dice: Dice | None = None
    cube: Cube = Cube()  # noqa: RUF009 (immutable)
    doubled: bool = False
    resignation: Resignation | None = None
    result: Result | None = None
    turns: int = 0
    """How many turns have been played."""

    @property
    def phase(self) -> Phase:
        if self.result:
            return "over"
        if self.resignation:
            return "resignation"
        if self.turn is None:
            return "opening"
        if self.doubled:
            return "double"
        return "move" if self.dice else "roll"

    @property
    def actor(self) -> Player | None:
        """Whose decision the game waits for."""
        if self.result or self.turn is None:
            return None
        if self.resignation:
            return other(self.resignation.player)
        return other(self.turn) if self.doubled else self.turn

    @property
    def position(self) -> Position:
        """The checkers from the side of the player on roll (player 0 before the opening throw)."""
        turn = self.turn or 0
        return unchecked(self.sides[turn], self.sides[other(turn)])


def by_player(position: Position, mover: Player) -> tuple[Side, Side]:
    sides = position.mover, position.opponent
    return sides if mover == 0 else (sides[1], sides[0])


def with_steps(game: Game, player: Player, steps: Iterable[Sequence[int]]) -> Game:
    mover, opponent = game.sides[player], game.sides[other(player)]
    for step in steps:
        mover, opponent = moved(mover, opponent, step[0], step[1])
    sides = (mover, opponent) if player == 0 else (opponent, mover)
    return Game(sides, other(player), cube=game.cube, turns=game.turns + 1)


def with_take(game: Game, taker: Player) -> Game:
    return replace(game, doubled=False, cube=Cube(game.cube.value * 2, taker))
