"""A match cut into moments: each play and each other decision, as plain data.

A moment holds all that judging it needs, so moments can be judged in any order, in any process,
and again at a greater depth. Cutting a match up needs no engine.
"""

from dataclasses import replace
from typing import Literal, NotRequired, TypeAlias

from tavla.engine.standing import Standing
from tavla.formats.ids import situation_code
from tavla.formats.record import CubeAction, MatchRecord, Turn
from tavla.formats.replay import Decision, replay_game
from tavla.formats.situation import Situation
from tavla.review.kinds import PlayKind, play_kind
from tavla.review.layout import Checkers, checkers_of, rungs_of
from tavla.room.view import CubeView
from tavla.rules.game import Cause
from tavla.rules.position import Player
from tavla.rules.ruleset import Ruleset
from tavla.rules.scoring import is_decided
from tavla.rules.steps import dice_due

Choice: TypeAlias = Literal[
    "play",
    "illegal",
    "unplayed",
    "choose",
    "no_double",
    "double",
    "take",
    "drop",
    "beaver",
    "take_beaver",
    "drop_beaver",
]
"""What the player did. The first three follow a roll; a dead roll is a `play` with no steps."""

ROLLED: tuple[Choice, ...] = ("play", "illegal", "unplayed")
ANSWERS: tuple[Choice, ...] = ("take", "drop", "beaver")
BEAVER_ANSWERS: tuple[Choice, ...] = ("take_beaver", "drop_beaver")


class Moment(Checkers):
    """The checkers are as they stood before the choice."""

    game: int
    """From 1."""
    turn: int
    """The game's plays are counted from 1. Any other decision has the number of the next."""
    player: Player
    choice: Choice
    id: str
    """The situation's ID. For the answer to a double or a beaver, it is that before the double."""
    on_roll: Player
    rules: str
    """The match's."""
    cube: CubeView | None
    cause: Cause
    kind: PlayKind
    dice: tuple[int, int] | None
    owed: list[int]
    """One die for each step that is due."""
    rungs: list[int]
    """The doubles of a ladder that would follow."""
    steps: list[tuple[int, int]]
    opening: bool
    """Whether the dice also decided that this player should start."""
    hinted: bool
    automatic: NotRequired[bool]
    """The page chose the play, so it is judged as a forced one."""
    die: NotRequired[int]
    """The double that was named."""


def moments(record: MatchRecord) -> list[Moment]:
    found: list[Moment] = []
    rules = record.rules
    for number, game in enumerate(record.games, 1):
        turn, may_double, may_answer_beaver = 1, game.start is not None, False
        # After a draw nobody is the last winner, so the opening throw decides again.
        drawn = number > 1 and (last := record.games[number - 2].outcome) and last.winner is None
        thrown = not game.start and (drawn or not (rules.winner_starts and any(game.score)))
        for decision in replay_game(record, game, number):
            action, situation = decision.action, decision.situation
            if may_answer_beaver and isinstance(action, CubeAction):
                found += _answer_to_beaver(found[-1], action)
            choices = _choices(decision, rules, may_double)
            may_answer_beaver = choices == ["beaver"]
            for choice in choices:
                now = situation if choice in ROLLED else replace(situation, dice=None)
                if choice == "beaver":
                    now = replace(now, beavers=True)
                moment = moment_at(now, rules, choice)
                moment["game"], moment["turn"], moment["player"] = number, turn, action.player
                if choice in ROLLED and isinstance(action, Turn):
                    steps = decision.play.steps if decision.play else action.steps or ()
                    moment["steps"] = [(step[0], step[1]) for step in steps]
                    moment["hinted"] = action.hinted
                    if action.automatic:
                        moment["automatic"] = True
                    moment["opening"] = thrown and turn == 1
                if choice == "choose" and isinstance(action, Turn):
                    moment["die"] = action.dice[0]
                found.append(moment)
            if isinstance(action, Turn | CubeAction):
                turn += isinstance(action, Turn)
                may_double = isinstance(action, Turn)
    return found


def moment_at(situation: Situation, rules: Ruleset, choice: Choice) -> Moment:
    """A choice by the player on roll, outside any match's record."""
    cube: CubeView = {"value": situation.cube.value, "owner": situation.cube.owner}
    return {
        # mypy wants the optional keys to come from here.
        **checkers_of(situation.position, situation.turn),  # type: ignore[typeddict-item]
        "game": 1,
        "turn": 1,
        "player": situation.turn,
        "choice": choice,
        "id": situation_code(situation),
        "on_roll": situation.turn,
        "rules": rules.name,
        "cube": cube if rules.cube else None,
        "cause": situation.cause,
        "kind": play_kind(situation.position, situation.game_rules(rules)),
        "dice": situation.dice,
        "owed": list(dice_due(situation.dice, situation.count)) if situation.dice else [],
        "rungs": rungs_of(situation, rules),
        "steps": [],
        "opening": False,
        "hinted": False,
    }


def _answer_to_beaver(beaver: Moment, action: CubeAction) -> list[Moment]:
    """Nothing for a raccoon, which Tavla does not play."""
    if action.player != beaver["on_roll"] or action.type not in ("take", "drop"):
        return []
    answer = beaver.copy()
    answer["player"] = action.player
    answer["choice"] = "take_beaver" if action.type == "take" else "drop_beaver"
    if cube := beaver["cube"]:
        answer["cube"] = {"value": 2 * cube["value"], "owner": beaver["player"]}
    return [answer]


def _choices(decision: Decision, rules: Ruleset, may_double: bool) -> list[Choice]:
    action, situation, fault = decision.action, decision.situation, decision.fault
    over = is_decided(situation.position, situation.game_rules(rules))
    if over or (fault and fault.code == "after_end"):
        return []
    live_cube = Standing.of(situation, rules).can_double
    if isinstance(action, Turn):
        unplayed = action.steps is None and action.board is None
        choice: Choice = "play" if decision.play else "unplayed" if unplayed else "illegal"
        if action.cause == "named":
            return ["choose", choice]
        return ["no_double", choice] if live_cube and may_double else [choice]
    if not isinstance(action, CubeAction) or fault or not live_cube:
        return []
    return ["take" if action.type == "beaver" and situation.length else action.type]
