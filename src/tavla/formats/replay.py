"""Walks a record, giving each decision with its position and match state, and naming what is wrong.

An illegal play is made as written, because that is the board that the players went on with. Where
it cannot be made the board is unknown, and the game gives no further decisions.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tavla.formats.causes import Oddity
from tavla.formats.notation import dice_text, hops_text
from tavla.formats.record import (
    Action,
    CubeAction,
    GameRecord,
    MatchRecord,
    Outcome,
    Start,
    Turn,
    check_record,
)
from tavla.formats.situation import MAX_CUBE, Situation
from tavla.rules.game import Cube
from tavla.rules.position import Player, Position, other
from tavla.rules.ruleset import checked_position
from tavla.rules.scoring import DRAW, SINGLE, stake, verdict
from tavla.rules.turn import Play, legal_plays
from tavla.rules.variant import DOUBLE_STEPS
from tavla.rules.written_play import as_written, meant_play


class Fault(NamedTuple):
    cause: Oddity
    params: dict[str, str]

    @property
    def code(self) -> str:
        return str(self.cause.value[0])

    @property
    def message(self) -> str:
        return str(self.cause.value[1].format(**self.params))


class Decision(NamedTuple):
    """One action, and how things stood just before it."""

    action: Action
    situation: Situation
    """For a turn, its player is on roll with its dice; for a cube action, the doubler is."""
    play: Play | None = None
    """A turn's play, if it was made and legal. A dead roll's has no steps."""
    after: Position | None = None
    """The checkers after a turn, legal or not, with the opponent on roll."""
    fault: Fault | None = None


class GameReplay:
    """One game's board and cube, moved on one action at a time. Ignores `game.actions`."""

    def __init__(self, record: MatchRecord, game: GameRecord, number: int = 1) -> None:
        """The game's `number`, from 1, says which it is where games take turns."""
        self._rules = rules = record.rules.of_game(number)
        start = game.start or Start(rules.start, 0)
        # A game played after the match was won has no score to play for.
        live = max(game.score) < record.length
        self.situation = Situation(
            checked_position(start.position, rules),
            turn=start.turn,
            length=record.length if live else 0,
            score=game.score,
            cube=start.cube,
            crawford=game.crawford and live,
            jacoby=record.jacoby,
            game=rules.variant.key,
            cause=start.cause,
            count=start.count,
            rolls=start.rolls,
            beavers=record.beavers,
            max_cube=record.max_cube,
        )
        self.outcome: Outcome | None = None
        """Set once a play has ended the game, or a double is dropped."""
        self.lost = False
        """Whether the board is no longer known."""
        self._begun = game.start is not None
        self._may_answer: Player | None = None
        """Who has just been beavered or raccooned. Most files leave out their take."""

    def apply(self, action: Action) -> Decision:
        if self.outcome:
            return Decision(action, self.situation, fault=Fault(Oddity.after_end, {}))
        if isinstance(action, Turn):
            return self._turn(action)
        if isinstance(action, CubeAction):
            return self._double(action) if action.type == "double" else self._answer(action)
        return Decision(action, self.situation)

    def resignation_points(self, winner: Player) -> list[int]:
        """What a resignation to this player could be worth now."""
        most = stake(self._with_on_roll(other(winner)).position, self._rules)
        return [value * self.situation.cube.value for value in range(1, most + 1)]

    def _turn(self, turn: Turn) -> Decision:
        fault = None
        if self.situation.doubled:
            fault = Fault(Oddity.double_unanswered, {})
            self._taken()
        elif self._may_answer is not None:
            self._may_answer = None
        else:
            fault = self._out_of_turn(turn)
        before = self._with_on_roll(turn.player)
        before = replace(before, dice=turn.dice, cause=turn.cause, count=turn.count)
        position, play, after = before.position, None, turn.board
        if after is None and turn.steps is not None:
            play = meant_play(position, turn.dice, turn.steps, self._rules, turn.count)
            after = (
                play.result if play else as_written(position, turn.steps, before.variant.landing)
            )
        elif after is None:
            self._unplayed(before, legal_plays(position, turn.dice, self._rules, turn.count))
            return Decision(turn, before, fault=fault)
        if play is None:
            fault = _illegal(turn, after)
        if after is None:
            self.lost = True
        else:
            played = len(play.steps) if play else DOUBLE_STEPS
            self.situation, self._begun = before.moved_to(after, played), True
            self.outcome = self._decided(turn.player, after)
        return Decision(turn, before, play, after, fault)

    def _out_of_turn(self, turn: Turn) -> Fault | None:
        now = self.situation
        if self._begun and turn.player != now.turn and now.cause == "roll":
            return Fault(Oddity.rolls_twice, {})
        is_due = (turn.cause, turn.count) == (now.cause, now.count)
        if now.cause != "roll":
            dice = now.dice or (turn.dice[0], turn.dice[0])
            is_due = is_due and (turn.player, turn.dice) == (now.turn, dice)
        return None if is_due else Fault(Oddity.turn_not_due, {"roll": dice_text(turn.dice)})

    def _unplayed(self, before: Situation, plays: tuple[Play, ...]) -> None:
        """A game may end on a roll. Should it go on, only a forced play keeps the board known."""
        self.lost = len(plays) > 1 or any(verdict(play.result, self._rules) for play in plays)
        made = Play((), before.position.flipped()) if self.lost or not plays else plays[0]
        self.situation, self._begun = before.after(made), True

    def _decided(self, player: Player, after: Position) -> Outcome | None:
        points, now = verdict(after, self._rules), self.situation
        if not points:
            return None
        if points == DRAW:
            return Outcome(None, 0, "drawn")
        value = SINGLE if now.jacoby and now.cube.owner is None else abs(points)
        return Outcome(player if points > 0 else other(player), value * now.cube.value, "borne_off")

    def _double(self, action: CubeAction) -> Decision:
        now = self.situation
        if (now.doubled and action.player != now.turn) or action.player == self._may_answer:
            return self._answer(replace(action, type="beaver"))
        objections = {
            Oddity.double_without_cube: not self._rules.cube,
            Oddity.double_in_crawford: now.crawford,
            Oddity.double_out_of_turn: not self._begun or action.player != now.turn,
            Oddity.double_not_owner: now.cube.owner == other(action.player),
            Oddity.double_repeated: now.doubled,
            Oddity.double_past_limit: now.cube.value >= now.max_cube,
        }
        before = self._with_on_roll(action.player)
        self.situation = replace(before, doubled=True)
        reason = next((reason for reason, holds in objections.items() if holds), None)
        fault = Fault(reason, {}) if reason else None
        return Decision(action, before, fault=fault)

    def _answer(self, action: CubeAction) -> Decision:
        before = self.situation
        if action.player == self._may_answer:
            self._may_answer = None
            if action.type == "beaver":
                # A raccoon doubles once more, and leaves the cube with whoever beavered.
                self._may_answer = other(action.player)
                self._taken()
            if action.type == "drop":
                self.outcome = Outcome(other(action.player), before.cube.value // 2, "dropped")
            return Decision(action, before)
        if not before.doubled or action.player == before.turn:
            return Decision(action, before, fault=Fault(Oddity.answer_without_double, {}))
        if action.type == "drop":
            self.outcome = Outcome(before.turn, before.cube.value, "dropped")
        else:
            beaver = action.type == "beaver"
            self._may_answer = before.turn if beaver else None
            self._taken(4 if beaver else 2)
        return Decision(action, before)

    def _taken(self, factor: int = 2) -> None:
        now = self.situation
        cube = Cube(min(now.cube.value * factor, MAX_CUBE), other(now.turn))
        self.situation = replace(now, cube=cube, doubled=False)

    def _with_on_roll(self, player: Player) -> Situation:
        now = self.situation
        if player == now.turn:
            return now
        return replace(now, position=now.position.flipped(), turn=player)


def replay_game(record: MatchRecord, game: GameRecord, number: int = 1) -> Iterator[Decision]:
    """A decision for each of the game's actions in order, for as long as the board is known."""
    table = GameReplay(record, game, number)
    for action in game.actions:
        if table.lost and isinstance(action, Turn | CubeAction):
            return
        yield table.apply(action)


def replay(record: MatchRecord) -> Iterator[tuple[int, Decision]]:
    """Every decision of the match, each with the number of its game, from 1."""
    check_record(record)
    for number, game in enumerate(record.games, 1):
        for decision in replay_game(record, game, number):
            yield number, decision


def _illegal(turn: Turn, after: Position | None) -> Fault:
    roll = dice_text(turn.dice)
    if turn.board or not turn.steps:
        return Fault(Oddity.illegal_board if turn.board else Oddity.illegal_pass, {"roll": roll})
    cause = Oddity.impossible_play if after is None else Oddity.illegal_play
    return Fault(cause, {"roll": roll, "play": hops_text(turn.steps)})


def last_situation(record: MatchRecord) -> Situation:
    """Where the last game stops, with the roll if one was left unplayed."""
    table = GameReplay(record, record.games[-1], len(record.games))
    for action in record.games[-1].actions:
        now = table.apply(action).situation
        if table.lost or (isinstance(action, Turn) and action.steps is None):
            return now
    return table.situation
