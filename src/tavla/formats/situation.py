"""A position with the match state around it: all that a position's ID can say."""

from dataclasses import dataclass, field, replace

from tavla.rules.dice import Dice, checked_dice
from tavla.rules.errors import Impossibility, InvalidValueError
from tavla.rules.game import Cause, Cube, can_be_due, game_at, next_due
from tavla.rules.match import MAX_CUBE as MAX_CUBE
from tavla.rules.match import MAX_LENGTH, Match
from tavla.rules.position import CHECKERS, Player, Position, other
from tavla.rules.ruleset import Ruleset, checked_position
from tavla.rules.scoring import check_undecided
from tavla.rules.turn import Play
from tavla.rules.variant import DOUBLE_STEPS, Variant
from tavla.rules.variants import VARIANTS
from tavla.rules.variants.tavla import TAVLA

MAX_SCORE = (1 << 15) - 1
"""The largest that a GNU Match ID holds."""


@dataclass(frozen=True, slots=True)
class Situation:
    """`position` has player `turn` on roll. `score`, `rolls` and the cube's owner go by player.

    Player 1 is the bottom player of an XGID. A bare position is a money game before the roll.
    """

    position: Position
    dice: Dice | None = None
    turn: Player = 1
    length: int = 0
    """0 for a money game."""
    score: tuple[int, int] = (0, 0)
    cube: Cube = Cube()  # noqa: RUF009 (immutable)
    crawford: bool = False
    jacoby: bool = False
    doubled: bool = False
    """The player on roll has doubled, and the other has yet to answer."""
    game: str = TAVLA.key
    """The variant's key. Other programs' IDs name none: see `under`."""
    cause: Cause = "roll"
    count: int = DOUBLE_STEPS
    rolls: tuple[int, int] = (0, 0)
    """These three are as in `Game`."""
    beavers: bool = False
    beavered: bool = False
    max_cube: int = MAX_CUBE
    xgid_limit: int | None = field(default=None, compare=False, repr=False)
    """The last field of the XGID that this was read from, to be written back."""

    def __post_init__(self) -> None:
        if self.dice is not None:
            object.__setattr__(self, "dice", checked_dice(self.dice))
        if not 0 <= self.length <= MAX_LENGTH:
            raise InvalidValueError.of(
                Impossibility.bad_length, most=MAX_LENGTH, length=self.length
            )
        if not all(0 <= points <= MAX_SCORE for points in self.score):
            raise InvalidValueError.of(Impossibility.bad_score, most=MAX_SCORE)
        if self.length and max(self.score) >= self.length:
            score = f"{self.score[0]}-{self.score[1]}"
            raise InvalidValueError.of(Impossibility.match_over, length=self.length, score=score)
        for value in (self.cube.value, self.max_cube):
            if not 1 <= value <= MAX_CUBE or value.bit_count() != 1:
                raise InvalidValueError.of(Impossibility.bad_cube, most=MAX_CUBE)

    @staticmethod
    def of(match: Match) -> "Situation":
        """Where a match stands. A finished game shows the score at which it was played."""
        game, score = match.game, list(match.score)
        if game.result and game.result.winner is not None:
            score[game.result.winner] -= game.result.points
        return Situation(
            game.position,
            game.dice,
            game.turn or 0,
            match.length,
            (score[0], score[1]),
            game.cube,
            match.crawford,
            match.jacoby,
            game.doubled,
            game.variant.key,
            game.cause,
            game.count,
            game.rolls,
            match.beavers,
            game.beavered,
            match.max_cube,
        )

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.game]

    def game_rules(self, rules: Ruleset) -> Ruleset:
        """The rules of this one game. Where games take turns, the situation says which it is."""
        return rules.of_game(self._number(rules))

    def under(self, rules: Ruleset) -> "Situation":
        """The same situation in the game of these rules. Raises if it is impossible there."""
        own = self.game_rules(rules)
        variant, situation = own.variant, self
        if variant.key != self.game:
            position = self.position
            if self.game == TAVLA.key and position.checkers == CHECKERS != variant.checkers:
                position = _with_checkers(position, variant.checkers)
            rolls = (
                min(self.rolls[0], variant.counted_rolls),
                min(self.rolls[1], variant.counted_rolls),
            )
            situation = replace(self, position=position, game=variant.key, rolls=rolls)
        checked_position(situation.position, own)
        if not can_be_due(situation, variant):
            raise InvalidValueError.of(Impossibility.not_due, key=variant.key)
        return situation

    def match(self, rules: Ruleset) -> Match:
        """A match that goes on from here: a money session, if there is no length."""
        at, number = self.under(rules), self._number(rules)
        check_undecided(at.position, rules.of_game(number))
        game = game_at(
            at.position,
            at.turn,
            at.variant,
            dice=at.dice,
            cube=at.cube,
            doubled=at.doubled,
            turns=1,
            rolls=at.rolls,
            cause=at.cause,
            count=at.count,
            beavered=at.beavered,
        )
        for_money = rules.cube and not at.length
        jacoby, beavers = at.jacoby and for_money, at.beavers and for_money
        return Match(
            rules, at.length, game, at.score, number, at.crawford, jacoby, beavers, at.max_cube
        )

    def with_roll(self, dice: Dice) -> "Situation":
        """Other dice are a fresh roll, unless they name the double that is to be chosen."""
        roll = checked_dice(dice)
        if roll == self.dice or (self.cause == "named" and roll[0] == roll[1]):
            return replace(self, dice=roll)
        fresh = replace(self, doubled=False, beavered=False, cause="roll", count=DOUBLE_STEPS)
        return replace(fresh, dice=roll)

    def after(self, play: Play) -> "Situation":
        """After a play of the dice. The same player may be on roll, and dice may be due already."""
        return self.moved_to(play.result, len(play.steps))

    def moved_to(self, result: Position, played: int) -> "Situation":
        """`after`, from where `played` steps left the checkers, with the opponent on roll."""
        then = next_due(self, self.variant, self.turn, played)
        position = result.flipped() if then["turn"] == self.turn else result
        return replace(self, position=position, **then)

    def _number(self, rules: Ruleset) -> int:
        return rules.games.index(self.game) + 1 if self.game in rules.games else 1

    @property
    def away(self) -> tuple[int, int] | None:
        """The points that the player on roll still needs, then the other. None for money."""
        if not self.length:
            return None
        return self.length - self.score[self.turn], self.length - self.score[other(self.turn)]


def _with_checkers(position: Position, checkers: int) -> Position:
    """Other programs' IDs give only the checkers that are not off."""
    mover, opponent = (dict(enumerate(side[1:], 1)) for side in (position.mover, position.opponent))
    return Position.of(
        mover,
        opponent,
        track=position.track,
        trapped=position.trapped,
        waiting=position.waiting,
        checkers=checkers,
    )
