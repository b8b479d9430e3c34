"""Kept reviews, puzzles and the analysis board, for the page."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, TypeAlias, TypedDict

from tavla.engine.here import search_here
from tavla.formats.backgammon import may_be_of
from tavla.formats.ids import gnu_id, read_position, rules_for, situation_code
from tavla.formats.match_json import from_saved
from tavla.formats.position_code import position_code
from tavla.formats.shape import checked
from tavla.formats.situation import Situation
from tavla.formats.xgid import xgid
from tavla.levels import MASTER_DEPTH
from tavla.review.judge import in_doubt, judge, judge_by, second_look
from tavla.review.judgement import Grade, Judgement, is_mistake
from tavla.review.layout import Layout, Traits, layout_of, rungs_of, situation_of, traits
from tavla.review.moments import BEAVER_ANSWERS, Choice, Moment, moment_at, moments
from tavla.review.report import played_and_best
from tavla.review.tallies import Kind, Tallies, kind_of
from tavla.review.verdict import review
from tavla.room.graph import TurnGraph, graph_view
from tavla.room.settings import Settings
from tavla.rules.errors import FormatError
from tavla.rules.game import Cube
from tavla.rules.position import other
from tavla.rules.ruleset import COFFEEHOUSE, Ruleset
from tavla.rules.scoring import is_decided
from tavla.rules.steps import dice_due
from tavla.worker.calls.files import Figures

Question: TypeAlias = Literal["play", "double", "take", "choose"]

_QUESTIONS: dict[Choice, Question] = {
    "play": "play",
    "no_double": "double",
    "double": "double",
    "take": "take",
    "drop": "take",
    "beaver": "take",
    "take_beaver": "double",
    "drop_beaver": "double",
    "choose": "choose",
}


class Blunder(TypedDict):
    """What a puzzle asks. For a take, the position has the doubler on roll."""

    position: str
    rules: str
    question: Question


class Lapse(Blunder):
    """A mistake or a blunder, for a list of the player's errors."""

    kind: Kind
    loss: float
    grade: Grade
    move: int
    """Its place in the review, from 1."""
    dice: tuple[int, int] | None
    played: str
    best: str


class Digest(TypedDict):
    """What the history keeps of a finished review."""

    figures: Figures
    blunders: tuple[list[Blunder], list[Blunder]]
    kinds: tuple[Tallies, Tallies]
    errors: tuple[list[Lapse], list[Lapse]]


class Resumed(TypedDict):
    """Each list has one item for each moment."""

    is_tavla: bool
    """Under tavla's rules a double win is a mars, and otherwise a gammon."""
    moments: list[Moment]
    judgements: list[Judgement | None]
    in_doubt: list[bool]


class Playable(TypedDict):
    graph: TurnGraph | None
    owed: list[int]
    """The die of each step that is due."""
    rungs: list[int]
    """The doubles of a ladder that would follow."""


class Posed(Traits, Playable):
    layout: Layout
    rules: str


class Identified(Playable):
    id: str
    before_roll: str
    xgid: str | None
    gnu_id: str | None
    """Both are null for a game that they cannot hold."""
    pips: tuple[int, int]
    settings: Settings | None
    """For a match that goes on from here. Null if none can."""


def resume(record: object, kept: object) -> Resumed:
    """A review as far as it had come. Kept judgements that do not fit the match are dropped."""
    match = from_saved(record)
    found = moments(match)
    judgements = _fitting(kept, found)
    return {
        "is_tavla": match.rules.reroll_opening,
        "moments": found,
        "judgements": judgements,
        "in_doubt": [each is not None and in_doubt(each) for each in judgements],
    }


def digest(record: object, kept: object) -> Digest | None:
    """Null unless the kept judgements fit the match and leave nothing out."""
    match = from_saved(record)
    found = moments(match)
    judgements = _fitting(kept, found)
    if not all(judgements):
        return None
    summary = review(match, found, judgements)
    (first, second), luck = summary["players"], summary["split"]["luck"]
    luck_is_known = not summary["money"] and summary["verdict"]["code"] != "unreliable"
    blunders: tuple[list[Blunder], list[Blunder]] = ([], [])
    errors: tuple[list[Lapse], list[Lapse]] = ([], [])
    for move, (moment, judgement) in enumerate(zip(found, judgements, strict=True), 1):
        if judgement and is_mistake(judgement):
            errors[moment["player"]].append(_lapse(move, moment, judgement))
            if judgement["grade"] == "blunder" and moment["choice"] not in BEAVER_ANSWERS:
                blunders[moment["player"]].append(_puzzle(moment))
    figures: Figures = {
        "error_rates": (first["pr"], second["pr"]),
        "luck": (luck, -luck) if luck_is_known else None,
        "decisions": (first["decisions"], second["decisions"]),
        "weights": summary["weights"],
    }
    kinds = first["kinds"], second["kinds"]
    return {"figures": figures, "blunders": blunders, "kinds": kinds, "errors": errors}


def pose_text(text: str, rules: str, chosen: bool) -> Posed:
    """A pasted ID or link, under the rules that it implies, as on the command line, or `rules`.

    Rules that were `chosen` give way only to a cube that they do not have.
    """
    situation, otherwise = read_position(text), Ruleset.named(rules)
    code = situation_code(situation)
    if not chosen and "~" not in code and not may_be_of(situation, otherwise):
        otherwise = COFFEEHOUSE
    return pose(text, rules_for(code if chosen else text, otherwise).name)


def pose(position: str, rules: str) -> Posed:
    """Any position's ID, as the board shows it and as its roll can be played."""
    ruleset = Ruleset.named(rules)
    situation = read_position(position, ruleset)
    own = situation.game_rules(ruleset)
    return {
        **traits(own),
        **_playable(situation, own),
        "layout": layout_of(situation),
        "rules": ruleset.name,
    }


def opening(rules: str) -> Posed:
    """The start of a match's first game."""
    ruleset = Ruleset.named(rules)
    start = Situation(ruleset.start, length=ruleset.usual_length, game=ruleset.games[0])
    return pose(situation_code(start), rules)


def identify(layout: Layout, rules: str) -> Identified:
    """A layout's IDs, or an error that says why it can have none."""
    ruleset = Ruleset.named(rules)
    situation = situation_of(layout, ruleset)
    own = situation.game_rules(ruleset)
    # Other programs draw player 1 at the bottom.
    value, owner = situation.cube
    turned = Cube(value, None if owner is None else other(owner))
    abroad = replace(situation, turn=1, score=situation.score[::-1], cube=turned)
    return {
        **_playable(situation, own),
        "id": situation_code(situation),
        "before_roll": situation_code(replace(situation, dice=None)),
        "xgid": _unless_refused(xgid, abroad),
        "gnu_id": _unless_refused(gnu_id, abroad),
        "pips": situation.position.pips,
        "settings": None if is_decided(situation.position, own) else _settings(situation, ruleset),
    }


def answer(
    position: str,
    rules: str,
    choice: Choice,
    steps: list[tuple[int, int]],
    die: int | None = None,
    known: dict[str, float] | None = None,
) -> Judgement:
    """A puzzle's answer, judged by its `known` equities, or else as deeply as a review would."""
    moment = moment_at(read_position(position, rules), Ruleset.named(rules), choice)
    moment["steps"] = steps
    if die:
        moment["die"] = die
    if known:
        return judge_by(search_here(), moment, MASTER_DEPTH, known)
    first = judge(search_here(), moment, MASTER_DEPTH, with_luck=False)
    return second_look(search_here(), moment, first) if in_doubt(first) else first


def _puzzle(moment: Moment) -> Blunder:
    question = _QUESTIONS[moment["choice"]]
    return {"position": moment["id"], "rules": moment["rules"], "question": question}


def _lapse(move: int, moment: Moment, judgement: Judgement) -> Lapse:
    played, best = played_and_best(moment, judgement)
    return {
        **_puzzle(moment),
        "kind": kind_of(moment, judgement),
        "loss": judgement["loss"]["equity"],
        "grade": judgement["grade"],
        "move": move,
        "dice": moment["dice"],
        "played": played,
        "best": best,
    }


def _fitting(kept: object, found: list[Moment]) -> list[Judgement | None]:
    try:
        judgements: list[Judgement | None] = checked(list[Judgement | None], kept, "review")
    except FormatError:
        judgements = []
    return judgements if len(judgements) == len(found) else [None] * len(found)


def _playable(situation: Situation, rules: Ruleset) -> Playable:
    position, dice, count = situation.position, situation.dice, situation.count
    if not dice or is_decided(position, rules):
        return {"graph": None, "owed": [], "rungs": []}
    return {
        "graph": graph_view(position, dice, rules, count=count),
        "owed": list(dice_due(dice, count)),
        "rungs": rungs_of(situation, rules),
    }


def _unless_refused(write: Callable[[Situation], str], situation: Situation) -> str | None:
    try:
        return write(situation)
    except FormatError:
        return None


def _settings(situation: Situation, rules: Ruleset) -> Settings | None:
    # A match can begin only with the first game of a rotation. Another is played on its own.
    own = rules if situation.game == rules.games[0] else situation.game_rules(rules)
    start = {
        "position": position_code(situation.position),
        "turn": situation.turn,
        "dice": situation.dice,
        "score": situation.score,
        "cube": situation.cube.value,
        "cube_owner": situation.cube.owner,
        "crawford": situation.crawford,
        "rolls": situation.rolls,
        "cause": situation.cause,
        "count": situation.count,
    }
    terms = {"length": situation.length, "jacoby": situation.jacoby, "beavers": situation.beavers}
    wanted = {"rules": own.name, "dice": "generated", "start": start, **terms}
    try:
        settings: Settings = checked(Settings, wanted, "settings")
    except FormatError:
        return None
    return settings
