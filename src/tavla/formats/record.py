"""A match as it was written down.

A record judges nothing, so it can hold whatever a real file holds: illegal plays, impossible
scores, money sessions, unfinished games. `check` says what is wrong with one. Player 0 is the
left column of a match file, and seat 0 of a room.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from tavla.formats.causes import Oddity
from tavla.rules.dice import Dice
from tavla.rules.errors import check_type
from tavla.rules.game import Cause, Cube, Ending
from tavla.rules.match import MAX_CUBE
from tavla.rules.position import Player, Position
from tavla.rules.ruleset import Ruleset
from tavla.rules.variant import DOUBLE_STEPS
from tavla.rules.written_play import Hop

ID_PATTERN = "[0-9A-Za-z-]{1,64}"


class RollProof(NamedTuple):
    """Where a roll came from: both seats' links at one place in their hash chains."""

    number: int
    links: tuple[str, str]


class Proof(NamedTuple):
    """What both seats were bound to before any roll."""

    scheme: str
    match_id: str
    ends: tuple[tuple[str, ...], tuple[str, ...]]
    """Each seat's chain ends, one for each epoch."""


class FixedDice(NamedTuple):
    """Dice that all follow from one seed, in a match against the computer."""

    scheme: str
    fingerprint: str
    seed: str | None
    """Only once the match is over: it gives every roll still to come."""


@dataclass(frozen=True, slots=True)
class Turn:
    """One play. Each rung of a ladder is a turn of its own, and so is a named double."""

    player: Player
    dice: Dice
    steps: tuple[Hop, ...] | None
    """One for each die used, or an illegal play's hops as written. None if never played."""
    hinted: bool = False
    board: Position | None = None
    """Where an illegal play left the checkers, opponent on roll, if the file gave only that."""
    proof: RollProof | None = None
    automatic: bool = False
    """The page chose this play for the player, who had asked it to play out a race."""
    cause: Cause = "roll"
    count: int = DOUBLE_STEPS
    """How many steps were due, if the dice are a double."""


@dataclass(frozen=True, slots=True)
class CubeAction:
    """A beaver takes a double and doubles again at once, keeping the cube."""

    player: Player
    type: Literal["double", "take", "drop", "beaver"]


@dataclass(frozen=True, slots=True)
class Offer:
    """An offer to resign for `value` times the cube. If accepted, it is the game's last action."""

    player: Player
    value: int
    accepted: bool


Action: TypeAlias = Turn | CubeAction | Offer


class Outcome(NamedTuple):
    winner: Player | None
    """Nobody wins a draw."""
    points: int
    ending: Ending


@dataclass(frozen=True, slots=True)
class Start:
    """A position set up in place of the opening one, with `turn` on roll."""

    position: Position
    turn: Player
    cube: Cube = Cube()  # noqa: RUF009 (immutable)
    rolls: tuple[int, int] = (0, 0)
    cause: Cause = "roll"
    count: int = DOUBLE_STEPS
    """These three are as in `Game`. The dice of a rung are in the first turn."""


@dataclass(frozen=True, slots=True)
class GameRecord:
    score: tuple[int, int]
    """Before this game."""
    actions: tuple[Action, ...] = ()
    outcome: Outcome | None = None
    crawford: bool = False
    throws: tuple[Dice, ...] = ()
    """The opening throws where they are known: player 0's die first, ties included."""
    start: Start | None = None


class Notice(NamedTuple):
    """Something odd that a reader kept."""

    line: int
    """0 where there is none, as in JSON."""
    code: str
    """Its broad kind."""
    message: str
    cause: str
    """The name of an `Oddity`."""
    params: dict[str, str]

    def __str__(self) -> str:
        within = [f"{part} {self.params[part]}" for part in ("game", "turn") if part in self.params]
        place = f"line {self.line}" if self.line else ", ".join(within)
        return f"{place}: {self.message}" if place else self.message


def notice(cause: Oddity, /, **params: object) -> Notice:
    """`line`, `game` and `turn` among the parameters say where."""
    texts = {name: str(value) for name, value in params.items()}
    code, sentence = cause.value
    return Notice(int(texts.pop("line", 0)), code, sentence.format(**texts), cause.name, texts)


@dataclass(frozen=True, slots=True)
class MatchRecord:
    rules: Ruleset
    length: int
    """0 for a money session."""
    names: tuple[str, str]
    games: tuple[GameRecord, ...]
    jacoby: bool = False
    """In a money session, a mars counts only once the cube has been turned."""
    tags: tuple[tuple[str, str], ...] = ()
    """The file's headers, such as its event and date."""
    proof: Proof | None = None
    id: str | None = None
    """Given when a match is played here: 1 to 64 letters, digits and hyphens."""
    warnings: tuple[Notice, ...] = field(default=(), compare=False)
    """What the reader noticed in the file that this came from."""
    fixed_dice: FixedDice | None = None
    beavers: bool = False
    max_cube: int = MAX_CUBE
    stopped: bool = False
    """Whether a money session is known to have ended."""

    @property
    def score(self) -> tuple[int, int]:
        """After the last game."""
        return score_after(self.games[-1]) if self.games else (0, 0)

    @property
    def winner(self) -> Player | None:
        """Nobody wins an unfinished match, or a money session that is open or ends level."""
        score = self.score
        if self.stopped and not self.length:
            return None if score[0] == score[1] else 0 if score[0] > score[1] else 1
        outcome = self.games[-1].outcome if self.games else None
        winner = outcome.winner if outcome else None
        return winner if winner is not None and 0 < self.length <= score[winner] else None


def is_position(record: MatchRecord) -> bool:
    """Whether it holds one set-up position and at most its roll, as an `.xgp` file does."""
    return len(record.games) == 1 and all(
        game.start
        and not game.outcome
        and all(isinstance(each, Turn) and each.steps is None for each in game.actions)
        for game in record.games
    )


def score_after(game: GameRecord) -> tuple[int, int]:
    score = list(game.score)
    if game.outcome and game.outcome.winner is not None:
        score[game.outcome.winner] += game.outcome.points
    return score[0], score[1]


def check_record(record: object) -> None:
    check_type(record, MatchRecord, "use read_match, play_match or record_of")
