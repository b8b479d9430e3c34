"""Writes a record as a `.mat` file that GNU Backgammon imports with the same games and score.

Other programs know only backgammon, so what is ours goes in headers that they ignore. Resignation
offers, hints, opening throws and the dice proof are left out: the JSON file keeps those.
"""

import json
import re
from dataclasses import replace
from itertools import zip_longest
from urllib.parse import quote

from tavla.formats.backgammon import check_fits_file
from tavla.formats.causes import Refusal
from tavla.formats.mat_cells import board_text
from tavla.formats.mat_import import ID_TAG, LAST_TURN_TAG, RULES_TAG, SESSION_TAG, WARNING_TAG
from tavla.formats.record import CubeAction, GameRecord, MatchRecord, Offer, Turn, check_record
from tavla.formats.replay import Decision, replay_game
from tavla.formats.saved_warnings import SavedWarning, saved_warnings
from tavla.formats.situation import MAX_CUBE
from tavla.formats.text import one_line
from tavla.rules.errors import FormatError
from tavla.rules.position import OFF, Player, other
from tavla.rules.ruleset import BACKGAMMON, Ruleset
from tavla.rules.scoring import loss_value
from tavla.rules.variants.hypergammon import HYPERGAMMON

_NAME_BYTES = 31
_CELL_WIDTH = 27
_MOST_STEPS = 4
_USUAL_LIMIT = 1024


def write_mat(record: MatchRecord) -> str:
    """The record as the text of a `.mat` file. Save it as UTF-8."""
    check_record(record)
    check_fits_file(record.rules, ".mat")
    if any(game.start for game in record.games):
        raise FormatError.of(Refusal.set_up_in_mat)
    rules = record.rules
    tags = [
        *((_plain(key), _plain(value)) for key, value in record.tags),
        ("Player 1", _escaped(record.names[0])),
        ("Player 2", _escaped(record.names[1])),
        ("Variation", _variation(rules)),
        ("CubeLimit", str(min(record.max_cube, _USUAL_LIMIT)) if rules.cube else "1"),
        *([] if record.length else [("Jacoby", "On" if record.jacoby else "Off")]),
        (RULES_TAG, rules.name),
        *([(SESSION_TAG, terms)] if (terms := _session_terms(record)) else []),
        *([(ID_TAG, record.id)] if record.id else []),
        *((WARNING_TAG, _warning_text(each)) for each in saved_warnings(record)),
    ]
    left, right = _column_name(record.names[0], "White"), _column_name(record.names[1], "Black")
    right = right if right != left else _column_name(f"2 {right}", "")
    lines = []
    for number, game in enumerate(record.games, 1):
        cells, withheld = _cells(record, game)
        if withheld:
            tags.append((f"{LAST_TURN_TAG} {number}", f"{withheld[0] + 1} {withheld[1]}"))
        scores = f"{left} : {game.score[0]}", f"{right} : {game.score[1]}"
        lines += ["", f" Game {number}", f" {scores[0]:<30}  {scores[1]}", *_rows(cells, game)]
    headers = [f'; [{key} "{value}"]' for key, value in tags]
    return "\n".join([*headers, "", f" {record.length} point match", *lines, ""])


def _variation(rules: Ruleset) -> str:
    if rules.variant is HYPERGAMMON:
        return "HyperGammon (3)"
    return "NackGammon" if rules.nackgammon else "Backgammon"


def _session_terms(record: MatchRecord) -> str:
    terms = {
        "beavers": record.beavers,
        f"limit{record.max_cube}": record.max_cube != MAX_CUBE,
        "stopped": record.stopped,
    }
    return ",".join(term for term, holds in terms.items() if holds)


def _plain(text: str) -> str:
    return re.sub(r'["\[\]]', "'", one_line(text))[:200]


def _warning_text(warning: SavedWarning) -> str:
    """Short enough for a header's line, even with a name in it."""
    params = {key: text[:40] for key, text in list(warning["params"].items())[:2]}
    compact = json.dumps(warning | {"params": params}, separators=(",", ":"), ensure_ascii=False)
    return quote(compact, safe="{}:,")


def _escaped(name: str) -> str:
    return re.sub(r'[%"\[\]&]', lambda found: quote(found[0]), one_line(name)[:100])


def _column_name(name: str, fallback: str) -> str:
    """GNU Backgammon aborts on a colon, and cuts a long name even inside a character."""
    plain = re.sub(r"^\W+", "", one_line(re.sub(r"[:;,&)]", " ", name)))
    return plain.encode()[:_NAME_BYTES].decode(errors="ignore").strip() or fallback


def _cells(
    record: MatchRecord, game: GameRecord
) -> tuple[list[tuple[Player, str]], tuple[Player, str] | None]:
    """Each action's player and text, and the last turn apart if it has to be left out."""
    cells: list[tuple[Player, str]] = []
    cube, last = 1, None
    for action, decision in zip_longest(game.actions, replay_game(record, game)):
        if isinstance(action, Offer):
            continue
        last = decision
        if isinstance(action, CubeAction):
            raises = action.type in ("double", "beaver")
            cube = min(cube * 2, MAX_CUBE) if raises else cube
            text = f" {action.type.capitalize()}s" + f" => {cube}" * raises
        else:
            text = _turn_text(action, decision)
        cells.append((action.player, text))
    return (cells[:-1], cells[-1]) if last and misscored(game, last) else (cells, None)


def _turn_text(turn: Turn, decision: Decision | None) -> str:
    roll = f"{turn.dice[0]}{turn.dice[1]}:"
    if decision and decision.play:
        hops = [f"{step.source}/{step.target}{'*' * step.hit}" for step in decision.play.steps]
    elif decision and decision.after:
        # GNU Backgammon skips an illegal move and goes on with the wrong board, but accepts this.
        now = replace(decision.situation, position=decision.after, turn=other(turn.player))
        hops = [f"Illegal play ({board_text(now)})"]
    elif turn.steps is None:
        hops = ["????"]
    else:
        hops = [f"{source}/{target}" for source, target in turn.steps]
    return " ".join([roll, *hops])


def misscored(game: GameRecord, last: Decision) -> bool:
    """Whether GNU Backgammon, given this last turn, would score the game differently.

    It counts a backgammon as 3 whatever the file says, and makes a forced play that was never made.
    Without the turn it sees a resignation, and believes the file.
    """
    if not isinstance(last.action, Turn) or not game.outcome:
        return False
    if last.after is None:
        position = last.situation.position
        return position.mover[OFF] >= position.checkers - _MOST_STEPS
    if not last.after.is_over:
        return False
    worth = loss_value(last.after.mover, BACKGAMMON) * last.situation.cube.value
    return worth != game.outcome.points and not last.situation.jacoby


def _rows(cells: list[tuple[Player, str]], game: GameRecord) -> list[str]:
    rows: list[list[str]] = []
    for player, text in cells:
        if player == 0 or not rows or rows[-1][1]:
            rows.append(["", ""])
        rows[-1][player] = text
    wins = ""
    if game.outcome:
        winner, points, _ = game.outcome
        wins = f" Wins {points} point{'s' * (points != 1)}"
        # Sharing the row keeps the winner known even if the spaces are lost.
        if winner == 1 and rows and not rows[-1][1]:
            rows[-1][1], wins = wins, ""
        elif winner == 1:
            wins = " " * (_CELL_WIDTH + 1) + wins
    lines = [
        f"{number:>3}) {left:<{_CELL_WIDTH}} {right}".rstrip()
        for number, (left, right) in enumerate(rows, 1)
    ]
    return [*lines, f"     {wins}"] if wins else lines
