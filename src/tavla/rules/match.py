"""A match: games, the score, and who may do what now.

Every method returns a new match or raises, and the caller supplies the dice.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from tavla.rules.dice import Dice, checked_dice
from tavla.rules.errors import IllegalActionError, Impossibility, InvalidValueError
from tavla.rules.game import (
    Ending,
    Game,
    Phase,
    Resignation,
    Result,
    game_at,
    with_beaver,
    with_choice,
    with_dice,
    with_play,
    with_take,
)
from tavla.rules.integers import whole_numbers
from tavla.rules.position import PLAYERS, Player, other
from tavla.rules.replacing import replacer
from tavla.rules.ruleset import BACKGAMMON, COFFEEHOUSE, Ruleset, checked_rules
from tavla.rules.scoring import DRAW, SINGLE, stake, verdict
from tavla.rules.turn import Play, legal_plays
from tavla.rules.variant import DOUBLE_STEPS
from tavla.rules.written_play import written_play

MAX_LENGTH = 25
MAX_GAMES = 100
"""A money session ends by itself after this many."""
MAX_CUBE = 1 << 15
"""The largest that a GNU Match ID holds."""
SESSION_CUBE = 64
"""The limit on the cube in a money session, unless another is asked for."""

_FORFEITS = ("timeout", "absent", "left")

_AWAITED: dict[Phase, str] = {
    "opening": "the opening throw comes first",
    "roll": "the dice have not been rolled",
    "move": "the roll has to be played",
    "choose": "a double has to be named",
    "double": "the double has to be taken or dropped",
    "resignation": "the resignation has to be accepted or refused",
    "over": "the game is over",
}


@dataclass(frozen=True, slots=True)
class Match:
    """A match between players 0 and 1. Begin with `Match.start` or `Match.money`."""

    rules: Ruleset
    length: int
    """0 for a money session."""
    game: Game
    score: tuple[int, int] = (0, 0)
    """Includes the present game once it is over."""
    number: int = 1
    """The present game's number."""
    crawford: bool = False
    """Whether the present game is the Crawford game, played without the cube."""
    jacoby: bool = False
    """A mars counts only once the cube has been turned."""
    beavers: bool = False
    """A player who is doubled may redouble at once, and keep the cube."""
    max_cube: int = MAX_CUBE
    stopped: bool = False
    """Whether a player has ended the session."""

    @staticmethod
    def start(length: int | None = None, rules: Ruleset | str = COFFEEHOUSE) -> "Match":
        """A match to `length` points: unless given, 5, or a single game of acey-deucey."""
        ruleset = checked_rules(rules)
        points = whole_numbers([ruleset.usual_length if length is None else length])
        if not points or not 1 <= points[0] <= MAX_LENGTH:
            raise InvalidValueError.of(
                Impossibility.bad_length, most=MAX_LENGTH, length=repr(length)
            )
        return Match(ruleset, points[0], _new_game(ruleset, 1, None))

    @staticmethod
    def money(
        rules: Ruleset | str = BACKGAMMON,
        *,
        jacoby: bool | None = None,
        beavers: bool | None = None,
        max_cube: int = SESSION_CUBE,
    ) -> "Match":
        """A session for points, until `stop`. Jacoby and beavers are on where the rules allow."""
        ruleset = checked_rules(rules)
        if (jacoby or beavers) and not ruleset.cube:
            raise InvalidValueError("the Jacoby rule and beavers need rules with a cube")
        if jacoby and not allows_jacoby(ruleset):
            raise InvalidValueError.of(
                Impossibility.switch_not_for_game, key=ruleset.games[0], switch="Jacoby"
            )
        return Match(
            ruleset,
            0,
            _new_game(ruleset, 1, None),
            jacoby=allows_jacoby(ruleset) if jacoby is None else bool(jacoby),
            beavers=ruleset.cube if beavers is None else bool(beavers),
            max_cube=checked_cube(max_cube),
        )

    def again(self) -> "Match":
        """A new match on the same terms."""
        game = _new_game(self.rules, 1, None)
        return replace(self, game=game, score=(0, 0), number=1, crawford=False, stopped=False)

    @property
    def game_rules(self) -> Ruleset:
        """The present game's rules, which differ from `rules` only where games take turns."""
        return self.rules.of_game(self.number)

    @property
    def is_over(self) -> bool:
        if not self.game.result:
            return False
        if self.length:
            return max(self.score) >= self.length
        return self.stopped or self.number >= MAX_GAMES

    @property
    def winner(self) -> Player | None:
        """Who is ahead once it is over. A session can end level."""
        if not self.is_over or self.score[0] == self.score[1]:
            return None
        return 0 if self.score[0] > self.score[1] else 1

    @property
    def plays(self) -> tuple[Play, ...]:
        """The legal plays of the dice that are due. Empty for a dead roll."""
        return legal_plays(self.game.position, self._dice(), self.game_rules, self.game.count)

    @property
    def can_double(self) -> bool:
        """Whether the player on roll may double. A cube that could gain nothing is dead."""
        game = self.game
        return (
            self.rules.cube
            and not self.crawford
            and game.phase == "roll"
            and game.turn is not None
            and game.turns > 0
            and game.cube.owner in (None, game.turn)
            and game.cube.value < self.max_cube
            and not 0 < self.length <= self.score[game.turn] + game.cube.value
        )

    @property
    def can_beaver(self) -> bool:
        game = self.game
        is_first_answer = game.phase == "double" and not game.beavered
        return self.beavers and is_first_answer and game.cube.value * 4 <= self.max_cube

    def open(self, dice: Dice) -> "Match":
        """Throw one die each, player 0's first. A tie changes nothing: throw again."""
        self._expect("opening")
        first, second = checked_dice(dice)
        if first == second:
            return self
        roll = None if self.rules.reroll_opening else (first, second)
        return with_game(self, replace(self.game, turn=0 if first > second else 1, dice=roll))

    def roll(self, dice: Dice) -> "Match":
        self._expect("roll")
        return with_game(self, with_dice(self.game, checked_dice(dice)))

    def play(self, play: Play | Iterable[Sequence[int]]) -> "Match":
        """Make a play, or `(source, target)` pairs, each of which may span several dice.

        Pass a dead roll with no pairs.
        """
        steps = play.steps if isinstance(play, Play) else play
        game = self.game
        legal = written_play(game.position, self._dice(), steps, self.game_rules, game.count)
        player = self._expect_actor("move")
        match = with_game(self, with_play(game, player, legal.result, len(legal.steps)))
        result = result_after(self, player, legal)
        return scored(match, result) if result else match

    def choose(self, die: int) -> "Match":
        """Name the double that a play has earned."""
        self._expect("choose")
        number = whole_numbers([die])
        if not number or not 1 <= number[0] <= 6:
            raise InvalidValueError(f"a double is named by a number from 1 to 6, not {die!r}")
        return with_game(self, with_choice(self.game, number[0]))

    def double(self) -> "Match":
        self._expect("roll")
        if not self.can_double:
            raise IllegalActionError("the cube is not available to the player on roll")
        return with_game(self, replace(self.game, doubled=True))

    def take(self) -> "Match":
        return with_game(self, with_take(self.game, self._expect_actor("double")))

    def beaver(self) -> "Match":
        """Take, and redouble while keeping the cube. The first doubler then takes or drops."""
        player = self._expect_actor("double")
        if not self.can_beaver:
            raise IllegalActionError("a beaver is not allowed now")
        return with_game(self, with_beaver(self.game, player))

    def drop(self) -> "Match":
        return self._won(other(self._expect_actor("double")), SINGLE, "dropped")

    def resignation_value(self, player: Player) -> int:
        """What resigning would cost this player now, before the cube."""
        return self._counted(stake(self.game.seen_by(player), self.game_rules))

    def resign(self, player: Player, value: int | None = None) -> "Match":
        """Give up the game. A `value` below `resignation_value` is an offer, to be answered."""
        self._expect("roll", "move", "choose")
        full = self.resignation_value(_checked_player(player))
        if value is None or value == full:
            return self._won(other(player), full, "resigned")
        if value not in range(SINGLE, full):
            raise IllegalActionError(f"this game can be lost by {full} at most, not by {value!r}")
        return with_game(self, replace(self.game, resignation=Resignation(player, value)))

    def accept_resignation(self) -> "Match":
        winner = self._expect_actor("resignation")
        assert self.game.resignation
        return self._won(winner, self.game.resignation.value, "resigned")

    def refuse_resignation(self) -> "Match":
        self._expect("resignation")
        return with_game(self, replace(self.game, resignation=None))

    def next_game(self) -> "Match":
        winner = self._between_games().winner
        # Only the game that first brought anyone within a point of the match leads to Crawford's.
        crawford = (
            self.rules.cube
            and winner is not None
            and self.score[winner] == self.length - 1
            and self.score[other(winner)] < self.length - 1
        )
        number = self.number + 1
        game = _new_game(self.rules, number, winner if self.rules.winner_starts else None)
        return replace(self, game=game, number=number, crawford=crawford)

    def stop(self) -> "Match":
        """End a money session, between two games."""
        if self.length:
            raise IllegalActionError("only a money session can be stopped")
        self._between_games()
        return replace(self, stopped=True)

    def _between_games(self) -> Result:
        if self.game.result is None:
            raise IllegalActionError("the game is not over")
        if self.is_over:
            raise IllegalActionError("the match is over")
        return self.game.result

    def _counted(self, value: int) -> int:
        return SINGLE if self.jacoby and self.game.cube.value == 1 else value

    def _won(self, winner: Player, value: int, ending: Ending) -> "Match":
        return scored(self, Result(winner, value * self.game.cube.value, value, ending))

    def _expect(self, *phases: Phase) -> None:
        if self.game.phase not in phases:
            raise IllegalActionError(f"not now: {_AWAITED[self.game.phase]}")

    def _expect_actor(self, phase: Phase) -> Player:
        self._expect(phase)
        assert self.game.actor is not None
        return self.game.actor

    def _dice(self) -> Dice:
        self._expect("move")
        assert self.game.dice
        return self.game.dice


with_game: Callable[[Match, Game], Match] = replacer(Match, "game")


def allows_jacoby(rules: Ruleset) -> bool:
    """The Jacoby rule belongs to backgammon alone."""
    return rules.cube and rules.games == BACKGAMMON.games


def checked_cube(value: int) -> int:
    number = whole_numbers([value])
    if not number or not 1 <= number[0] <= MAX_CUBE or number[0].bit_count() != 1:
        raise InvalidValueError.of(Impossibility.bad_cube, most=MAX_CUBE)
    return number[0]


def result_after(match: Match, player: Player, play: Play) -> Result | None:
    """The game's result, if this play by this player ends it."""
    points = verdict(play.result, match.game_rules)
    if not points:
        return None
    if points == DRAW:
        return Result(None, 0, 0, "drawn")
    value = match._counted(abs(points))
    winner = player if points > 0 else other(player)
    return Result(winner, value * match.game.cube.value, value, "borne_off")


def forfeited(match: Match, loser: Player, ending: Ending) -> Result:
    """The result that loses the whole match: the winner gets the points still needed.

    It ends a money session too, at the price of resigning the present game.
    """
    winner = other(loser)
    if match.length:
        return Result(winner, match.length - match.score[winner], SINGLE, ending)
    value = match.resignation_value(loser)
    return Result(winner, value * match.game.cube.value, value, ending)


def scored(match: Match, result: Result) -> Match:
    """The match with its present game ended. Judges nothing."""
    score = list(match.score)
    if result.winner is not None:
        score[result.winner] += result.points
    game = replace(
        match.game,
        result=result,
        dice=None,
        doubled=False,
        beavered=False,
        resignation=None,
        cause="roll",
        count=DOUBLE_STEPS,
    )
    stopped = not match.length and result.ending in _FORFEITS
    return replace(match, game=game, score=(score[0], score[1]), stopped=stopped)


def _new_game(rules: Ruleset, number: int, starter: Player | None) -> Game:
    own = rules.of_game(number)
    return game_at(own.start, starter, own.variant)


def _checked_player(player: Player) -> Player:
    if player not in PLAYERS:
        raise InvalidValueError(f"the players are 0 and 1, not {player!r}")
    return player
