"""One game's state, and what each fact does to it.

Nothing here judges: `Match` checks an action and then records it with these functions, and a stored
log is replayed through them without being judged again.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias, TypedDict

from tavla.rules.dice import Dice
from tavla.rules.position import (
    NONE_TRAPPED,
    Player,
    Position,
    Side,
    Trapped,
    moved,
    other,
    stepped,
    unchecked,
)
from tavla.rules.replacing import replacer
from tavla.rules.steps import dice_due
from tavla.rules.variant import CHOICE, DOUBLE_STEPS, INHERITED, NAMED, ROLL, RUNG, Variant
from tavla.rules.variants.tavla import TAVLA

Phase: TypeAlias = Literal["opening", "roll", "move", "choose", "double", "resignation", "over"]
"""What a game waits for: the opening throw, a roll, a play, a double's number, or an answer."""

Ending: TypeAlias = Literal[
    "borne_off", "drawn", "resigned", "dropped", "timeout", "absent", "left"
]
"""Every win on the board is `borne_off`, Plakoto's pinned mother included."""

Cause: TypeAlias = Literal["roll", "rung", "inherited", "named"]
"""Why steps are due: a roll, a higher rung of its ladder, the other's leftovers, or a choice."""

CAUSE_NUMBERS: Mapping[Cause, int] = {
    "roll": ROLL,
    "rung": RUNG,
    "inherited": INHERITED,
    "named": NAMED,
}
"""Each cause as the hooks know it."""
_CAUSES: Mapping[int, Cause] = {CHOICE: "named", **{n: cause for cause, n in CAUSE_NUMBERS.items()}}


class Due(NamedTuple):
    """What a player owes next."""

    player: Player
    kind: Literal["roll", "choose", "steps"]
    dice: tuple[int, ...] = ()
    """One for each step."""
    cause: Cause = "roll"


class Playing(Protocol):
    """What a sequel depends on. A `Game` has it, and so does a `Situation`."""

    @property
    def dice(self) -> Dice | None: ...
    @property
    def cause(self) -> Cause: ...
    @property
    def count(self) -> int: ...
    @property
    def rolls(self) -> tuple[int, int]: ...


class NextDue(TypedDict):
    turn: Player
    dice: Dice | None
    cause: Cause
    count: int
    rolls: tuple[int, int]


class Cube(NamedTuple):
    value: int = 1
    owner: Player | None = None


class Resignation(NamedTuple):
    """An offer to lose by `value` (before the cube), less than could still be lost."""

    player: Player
    value: int


class Result(NamedTuple):
    winner: Player | None
    """Nobody wins a draw."""
    points: int
    value: int
    """The points before the cube, such as 2 for a mars."""
    ending: Ending


@dataclass(frozen=True, slots=True)
class Game:
    """Every pair has player 0's part first."""

    sides: tuple[Side, Side]
    """Each player's checkers, in their own numbering."""
    turn: Player | None = None
    """Who is on roll. Nobody is before the opening throw."""
    dice: Dice | None = None
    cube: Cube = Cube()  # noqa: RUF009 (immutable)
    doubled: bool = False
    resignation: Resignation | None = None
    result: Result | None = None
    turns: int = 0
    """How many plays have been made. Each rung of a ladder is one."""
    variant: Variant = TAVLA
    trapped: Trapped = NONE_TRAPPED
    waiting: tuple[int, int] = (0, 0)
    rolls: tuple[int, int] = (0, 0)
    """How many rolls each has played, as far as the variant counts them."""
    cause: Cause = "roll"
    """Why `dice` are due. It is `named`, with no dice, while the double has yet to be chosen."""
    count: int = DOUBLE_STEPS
    """How many steps are due if `dice` are a double."""
    beavered: bool = False
    """The double was taken and redoubled at once, so its answer is owed by the player on roll."""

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
        return "move" if self.dice else "choose" if self.cause == "named" else "roll"

    @property
    def due(self) -> Due | None:
        """What the player on roll owes, once any offer has been answered."""
        if self.result or self.turn is None:
            return None
        if self.dice:
            return Due(self.turn, "steps", dice_due(self.dice, self.count), self.cause)
        return Due(self.turn, "choose" if self.cause == "named" else "roll", (), self.cause)

    @property
    def actor(self) -> Player | None:
        """Whose decision the game waits for."""
        if self.result or self.turn is None:
            return None
        if self.resignation:
            return other(self.resignation.player)
        return other(self.turn) if self.doubled and not self.beavered else self.turn

    @property
    def position(self) -> Position:
        """The checkers from the side of the player on roll (player 0 before the opening throw)."""
        return self.seen_by(self.turn or 0)

    def seen_by(self, player: Player) -> Position:
        """The checkers, with this player as the mover."""
        sides, trapped, waiting, start = self.sides, self.trapped, self.waiting, self.variant.start
        if player:
            sides, trapped, waiting = sides[::-1], trapped[::-1], waiting[::-1]
        return unchecked(sides[0], sides[1], start.track, trapped, waiting, start.checkers)


with_dice: Callable[[Game, Dice], Game] = replacer(Game, "dice")


def by_player(position: Position, mover: Player) -> tuple[Side, Side]:
    sides = position.mover, position.opponent
    return sides if mover == 0 else (sides[1], sides[0])


def game_at(position: Position, turn: Player | None, variant: Variant, **state: Any) -> Game:
    """A game in which `turn` is the position's mover. `state` has any other fields of `Game`."""
    seen = position.flipped() if turn else position
    sides = seen.mover, seen.opponent
    return Game(sides, turn, variant=variant, trapped=seen.trapped, waiting=seen.waiting, **state)


def with_steps(game: Game, player: Player, steps: Sequence[Sequence[int]]) -> Game:
    """The game after a play. What is due next may be more steps, and from either player."""
    position, variant = game.seen_by(player), game.variant
    if variant.has_tavla_board:  # A server replays every log through here, and this is quicker.
        mover, opponent = position.mover, position.opponent
        for step in steps:
            mover, opponent = moved(mover, opponent, step[0], step[1])
        after = unchecked(opponent, mover, checkers=position.checkers)
    else:
        for step in steps:
            position = stepped(position, step[0], step[1], variant.landing)
        after = position.flipped()
    return with_play(game, player, after, len(steps))


def with_play(game: Game, player: Player, after: Position, played: int) -> Game:
    """`with_steps`, from where the `played` steps left the checkers, with the opponent on roll."""
    then = next_due(game, game.variant, player, played)
    sides, trapped, waiting = (after.mover, after.opponent), after.trapped, after.waiting
    if player == 0:
        sides, trapped, waiting = sides[::-1], trapped[::-1], waiting[::-1]
    turns, variant = game.turns + 1, game.variant
    return Game(
        sides,
        cube=game.cube,
        turns=turns,
        variant=variant,
        trapped=trapped,
        waiting=waiting,
        **then,
    )


def next_due(now: Playing, variant: Variant, player: Player, played: int) -> NextDue:
    """What follows once the player has made `played` of the steps that are due."""
    assert now.dice
    due, rolls = dice_due(now.dice, now.count), now.rolls
    left = max(len(due) - played, 0)
    passes, cause, die, count = variant.sequel(
        CAUSE_NUMBERS[now.cause], due[0], due[-1], left, rolls[player]
    )
    if now.cause == "roll" and rolls[player] < variant.counted_rolls:
        rolls = (rolls[0], rolls[1] + 1) if player else (rolls[0] + 1, rolls[1])
    return {
        "turn": other(player) if passes else player,
        "dice": (die, die) if die else None,
        "cause": _CAUSES[cause],
        "count": count or DOUBLE_STEPS,
        "rolls": rolls,
    }


def can_be_due(now: Playing, variant: Variant) -> bool:
    """Whether these dice, for this cause, ever come up in the game."""
    if not all(0 <= rolls <= variant.counted_rolls for rolls in now.rolls):
        return False
    if now.cause == "roll":
        return now.count == DOUBLE_STEPS
    high, low = now.dice or (0, 0)
    if now.cause == "named":
        due = (CHOICE, 0, 0) if now.count == DOUBLE_STEPS else None
    else:
        due = CAUSE_NUMBERS[now.cause], high, now.count
    return high == low and any(each[2:] == due for each in variant.sequels)


def with_choice(game: Game, die: int) -> Game:
    return with_dice(game, (die, die))


def with_take(game: Game, taker: Player) -> Game:
    """Whoever beavered keeps the cube."""
    owner = game.cube.owner if game.beavered else taker
    return replace(game, doubled=False, beavered=False, cube=Cube(game.cube.value * 2, owner))


def with_beaver(game: Game, player: Player) -> Game:
    return replace(game, beavered=True, cube=Cube(game.cube.value * 2, player))
