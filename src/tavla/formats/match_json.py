"""Our own match file: a record as JSON, with nothing left out.

Every version ever written must go on being read. Unknown keys are ignored, so adding one needs no
new version; changing what one means does.
"""

import json

from tavla.formats.causes import Refusal
from tavla.formats.json_text import shallow
from tavla.formats.position_code import from_position_code, position_code
from tavla.formats.record import (
    Action,
    CubeAction,
    FixedDice,
    GameRecord,
    MatchRecord,
    Offer,
    Outcome,
    Proof,
    RollProof,
    Start,
    Turn,
    check_record,
)
from tavla.formats.saved_match import (
    FORMAT,
    VERSION,
    SavedCubeAction,
    SavedGame,
    SavedOffer,
    SavedOutcome,
    SavedStart,
    SavedTurn,
)
from tavla.formats.saved_match import SavedMatch as SavedMatch
from tavla.formats.saved_warnings import restored_warnings, saved_warnings
from tavla.formats.shape import checked
from tavla.formats.text import one_line
from tavla.rules.errors import FormatError, InvalidValueError
from tavla.rules.game import Cube
from tavla.rules.match import MAX_CUBE, checked_cube
from tavla.rules.position import Position
from tavla.rules.ruleset import Ruleset, checked_position
from tavla.rules.scoring import is_decided
from tavla.rules.variant import DOUBLE_STEPS


def write_json(record: MatchRecord) -> str:
    """The record as the text of a `.json` file, one action a line."""
    check_record(record)
    text = json.dumps(saved(record), ensure_ascii=False)
    # Inside a string every quotation mark is escaped, so these only ever match structure.
    for opening, indent in (('{"score": ', " "), ('{"type": ', "  "), ('"result": ', "  ")):
        text = text.replace(opening, f"\n{indent}{opening}")
    return text.replace(" \n", "\n") + "\n"


def read_json(text: str) -> MatchRecord:
    try:
        value = json.loads(shallow(text))
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and f'"{FORMAT}"' in text[error.pos :]:
            raise FormatError.of(Refusal.several_matches) from None
        raise FormatError.of(Refusal.json_damaged, line=error.lineno, detail=error.msg) from None
    except FormatError:
        raise
    except ValueError:
        raise FormatError.of(Refusal.json_damaged, detail="a number is far too large") from None
    return from_saved(value)


def saved(record: MatchRecord) -> SavedMatch:
    """The record as plain data, ready for JSON."""
    match: SavedMatch = {
        "format": FORMAT,
        "version": VERSION,
        "rules": record.rules.name,
        "match_length": record.length,
        "names": record.names,
        "games": [],
    }
    if record.id:
        match["id"] = record.id
    if record.jacoby:
        match["jacoby"] = True
    if record.beavers:
        match["beavers"] = True
    if record.max_cube != MAX_CUBE:
        match["max_cube"] = record.max_cube
    if record.stopped:
        match["stopped"] = True
    if record.tags:
        match["tags"] = list(record.tags)
    if record.proof:
        scheme, match_id, (first, second) = record.proof
        match["proof"] = {"scheme": scheme, "match_id": match_id, "ends": ([*first], [*second])}
    if record.fixed_dice:
        scheme, fingerprint, seed = record.fixed_dice
        match["fixed_dice"] = {"scheme": scheme, "fingerprint": fingerprint, "seed": seed}
    if warnings := saved_warnings(record):
        match["warnings"] = warnings
    match["games"] = [_saved_game(game) for game in record.games]
    return match


def from_saved(value: object) -> MatchRecord:
    """Check parsed JSON and make a record of it."""
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise FormatError.of(Refusal.json_not_match)
    version = value.get("version")
    if type(version) is int and version > VERSION:
        raise FormatError.of(Refusal.json_newer, version=version)
    try:
        match: SavedMatch = checked(SavedMatch, value, "match")
    except FormatError as error:
        raise FormatError.of(Refusal.json_field, detail=error) from None
    proof = None
    if "proof" in match:
        first, second = match["proof"]["ends"]
        scheme, match_id = one_line(match["proof"]["scheme"]), one_line(match["proof"]["match_id"])
        proof = Proof(scheme, match_id, ((*first,), (*second,)))
    fixed, rules = match.get("fixed_dice"), Ruleset.named(match["rules"])
    return MatchRecord(
        rules,
        match["match_length"],
        (one_line(match["names"][0]), one_line(match["names"][1])),
        tuple(_game(game, rules.of_game(n)) for n, game in enumerate(match["games"], 1)),
        match.get("jacoby", False),
        tuple((one_line(key), one_line(text)) for key, text in match.get("tags", ())),
        proof,
        match.get("id"),
        restored_warnings(match.get("warnings", [])),
        FixedDice(one_line(fixed["scheme"]), fixed["fingerprint"], fixed["seed"])
        if fixed
        else None,
        match.get("beavers", False),
        checked_cube(match.get("max_cube", MAX_CUBE)),
        match.get("stopped", False),
    )


def _saved_game(game: GameRecord) -> SavedGame:
    fields: SavedGame = {
        "score": game.score,
        "actions": [_saved_action(action) for action in game.actions],
        "result": None,
    }
    if game.outcome:
        winner, points, ending = game.outcome
        fields["result"] = {"winner": winner, "points": points, "ending": ending}
    if game.crawford:
        fields["crawford"] = True
    if game.throws:
        fields["throws"] = list(game.throws)
    if game.start:
        fields["start"] = _saved_start(game.start)
    return fields


def _saved_start(start: Start) -> SavedStart:
    fields: SavedStart = {
        "position": position_code(start.position),
        "turn": start.turn,
        "cube": start.cube.value,
        "cube_owner": start.cube.owner,
    }
    if any(start.rolls):
        fields["rolls"] = start.rolls
    if start.cause != "roll":
        fields["cause"] = start.cause
    if start.count != DOUBLE_STEPS:
        fields["count"] = start.count
    return fields


def _saved_action(action: Action) -> SavedTurn | SavedCubeAction | SavedOffer:
    player = action.player
    if isinstance(action, CubeAction):
        return {"type": action.type, "player": player}
    if isinstance(action, Offer):
        value, accepted = action.value, action.accepted
        return {"type": "offer", "player": player, "value": value, "accepted": accepted}
    steps = None if action.steps is None else list(action.steps)
    turn: SavedTurn = {"type": "turn", "player": player, "dice": action.dice, "steps": steps}
    if action.cause != "roll":
        turn["cause"] = action.cause
    if action.count != DOUBLE_STEPS:
        turn["count"] = action.count
    if action.hinted:
        turn["hinted"] = True
    if action.automatic:
        turn["automatic"] = True
    if action.board:
        turn["board"] = position_code(action.board)
    if action.proof:
        turn["proof"] = {"index": action.proof.number, "links": action.proof.links}
    return turn


def _game(game: SavedGame, rules: Ruleset) -> GameRecord:
    result = game["result"]
    return GameRecord(
        game["score"],
        tuple(_action(action, rules) for action in game["actions"]),
        _outcome(result) if result else None,
        game.get("crawford", False),
        tuple(game.get("throws", ())),
        _start(game["start"], rules) if "start" in game else None,
    )


def _outcome(result: SavedOutcome) -> Outcome:
    outcome = Outcome(result["winner"], result["points"], result["ending"])
    is_draw = outcome.winner is None or outcome.ending == "drawn"
    if is_draw and outcome != (None, 0, "drawn"):
        detail = 'a result has no winner only if its ending is "drawn", for 0 points'
        raise FormatError.of(Refusal.json_field, detail=detail)
    return outcome


def _start(fields: SavedStart, rules: Ruleset) -> Start:
    position, cube = (
        _position(fields["position"], rules),
        Cube(fields["cube"], fields["cube_owner"]),
    )
    if is_decided(position, rules) or cube.value.bit_count() != 1:
        raise InvalidValueError("a game cannot start from that position and cube")
    most, rolls = rules.variant.counted_rolls, fields.get("rolls", (0, 0))
    return Start(
        position,
        fields["turn"],
        cube,
        (min(rolls[0], most), min(rolls[1], most)),
        fields.get("cause", "roll"),
        fields.get("count", DOUBLE_STEPS),
    )


def _position(code: str, rules: Ruleset) -> Position:
    return checked_position(from_position_code(code), rules)


def _action(action: SavedTurn | SavedCubeAction | SavedOffer, rules: Ruleset) -> Action:
    if action["type"] == "offer":
        return Offer(action["player"], action["value"], action["accepted"])
    if action["type"] != "turn":
        return CubeAction(action["player"], action["type"])
    proof = action.get("proof")
    return Turn(
        action["player"],
        action["dice"],
        None if action["steps"] is None else tuple(action["steps"]),
        action.get("hinted", False),
        _position(action["board"], rules) if "board" in action else None,
        RollProof(proof["index"], proof["links"]) if proof else None,
        action.get("automatic", False),
        action.get("cause", "roll"),
        action.get("count", DOUBLE_STEPS),
    )
