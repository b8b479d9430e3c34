"""The layout of a Jellyfish text file (`.mat`, `.txt`): headers, games, rows and cells.

Nothing here knows the rules. Mail and web pages rewrite spaces and wrap lines, so a cell's column
comes from its order in its row wherever that can tell, and from its offset only where the spacing
has clearly survived. A column that neither gives is left unknown.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from tavla.formats.record import Notice
from tavla.formats.situation import MAX_SCORE
from tavla.formats.text import one_line
from tavla.rules.errors import FormatError
from tavla.rules.position import PLAYERS, Player

RESULTS = ("wins", "loses")

_RIGHT = 20
"""No writer starts a left cell this far in, or a right cell any nearer."""
_MAX_ROW = 1000

_LENGTH = re.compile(
    r"(?:([0-9]{1,6})[ -]?(?:points?|pt) match|(?:unlimited|money) (?:game|match|session))", re.I
)
_GAME = re.compile(r"game ?([0-9]{1,6})", re.I)
_TAG = re.compile(r'; ?\[([^"\]]{1,40}?) ?["“](.*)["”] ?\]')
_ROW = re.compile(r" *([0-9]{1,6})\)")
_MOVES = re.compile(r"[0-9]{1,6}\) ?[1-6][1-6]: ?[0-9]{1,2}/")
_SCORES = re.compile(r"(.*?) ?: ?([0-9]+)(?: +|$)")
_CELL = re.compile(
    r"(?<![\w/])(?:(?P<roll>[0-9][0-9]):|(?P<double>doubles?)|(?P<take>takes?|accepts?)"
    r"|(?P<drop>drops?|rejects?|pass(?:es)?)|(?P<beaver>beavers?)|(?P<wins>wins?)"
    r"|(?P<loses>loss?es|resigns?|resigned))(?![a-z])",
    re.I,
)
_BRACKETED = re.compile(r"\([^()]*;[^()]*\)")
_WRAPPED = re.compile(
    r"(?:bar|[0-9]{1,2})/|[1-6][1-6]:(?: |$)|\([0-9]|\?\?|=>|[0-9]+(?:$| points?| takes| drops)"
    r"|(?:doubles|takes|drops|beavers|cannot|move|illegal|play|points?|and|the|match)(?: |$)",
    re.I,
)


class Cell(NamedTuple):
    line: int
    kind: str
    """One of the group names of `_CELL`."""
    word: str
    text: str
    """What follows the first word."""
    column: Player | None
    numbered: bool


class Row(NamedTuple):
    line: int
    number: int | None
    pieces: list[str]
    """The row's line, then any lines that it was wrapped onto."""
    tabbed: bool


@dataclass(slots=True)
class WrittenGame:
    line: int
    names: tuple[str, str] = ("", "")
    score: tuple[int, int] = (0, 0)
    score_line: int = 0
    spaced: bool = False
    """Whether the score line has kept the gap between its columns."""
    rows: list[Row] = field(default_factory=list)

    @property
    def last_line(self) -> int:
        return self.rows[-1].line if self.rows else self.score_line


@dataclass(slots=True)
class Layout:
    length: int | None = None
    length_line: int = 0
    tags: list[tuple[str, str]] = field(default_factory=list)
    games: list[WrittenGame] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def layout(text: str) -> Layout:
    found = Layout()
    game: WrittenGame | None = None
    scores = ""
    ended = False
    for number, raw in enumerate(text.split("\n"), 1):
        line = " ".join(raw.split())
        if not line:
            continue
        if game and not game.score_line:
            scores = _score_line(game, number, f"{scores} {line}".lstrip(), raw)
        elif line.startswith(";"):
            if not game and (tag := _TAG.fullmatch(line[:_MAX_ROW])):
                found.tags.append((one_line(tag[1]), one_line(tag[2])))
        elif heading := _LENGTH.fullmatch(line):
            if game:
                message = "another match begins here, and only the first was read"
                found.notices.append(Notice(number, "second_match", message))
                break
            found.length, found.length_line = int(heading[1] or 0), number
        elif _GAME.fullmatch(line) and found.length is not None:
            found.games.append(game := WrittenGame(number))
            ended = False
        elif game:
            ended = _add_row(found, game, number, raw, ended)
        elif _MOVES.match(line):
            missing = "N point match" if found.length is None else "Game 1"
            raise FormatError(f'line {number}: moves begin with no "{missing}" line above them')
    if game and not game.score_line:
        message = "the file ends before this game's names and scores"
        found.notices.append(Notice(found.games.pop().line, "unfinished", message))
    return found


def cells(game: WrittenGame) -> list[Cell]:
    """The game's cells in reading order."""
    _check_numbering(game.rows)
    texts = [" ".join(row.pieces) for row in game.rows]
    starts = [list(_CELL.finditer(_BRACKETED.sub(_blanked, text))) for text in texts]
    goes_on = any(start.lastgroup not in RESULTS for row in starts[1:] for start in row)
    spaced = game.spaced or any("    " in text.strip() for text in texts)
    result = []
    for index, (row, text, found) in enumerate(zip(game.rows, texts, starts, strict=True)):
        before = text[: found[0].start()] if found else text
        stray = " ".join(_ROW.sub("", before, count=1).split())
        # One old writer repeats the left player's score in the empty first cell.
        if stray and not (index == 0 and _SCORES.fullmatch(stray)):
            raise FormatError(f"line {row.line}: cannot read {one_line(stray)[:40]!r} as a move")
        if any(start.lastgroup not in RESULTS for start in found[2:]):
            raise FormatError(f"line {row.line}: a row has two cells, and this one has more")
        ends = [start.start() for start in found[1:]] + [len(text)]
        for place, (start, end) in enumerate(zip(found, ends, strict=False)):
            kind = str(start.lastgroup)
            column: Player | None = None
            if len(found) > 1:
                column = PLAYERS[place] if place < len(PLAYERS) else None
            elif start.start() >= _RIGHT or stray:
                column = 1
            elif kind not in RESULTS and (index or goes_on):
                # Only the first row can begin with an empty cell, and only the last end with one.
                column = 0 if index else 1
            elif spaced and not row.tabbed and start.start() >= 2:
                column = 0
            content = " ".join(text[start.end() : end].split())
            result.append(
                Cell(row.line, kind, start[kind], content, column, row.number is not None)
            )
    return result


def _check_numbering(rows: list[Row]) -> None:
    """Rows are numbered without gaps, which is how a lost or repeated line shows."""
    last, text = 0, [""]
    for row in rows:
        if row.number is None or not any(map(_CELL.search, row.pieces)):
            last = last if row.number is None else row.number
            continue
        if row.number > last + 1:
            raise FormatError(f"line {row.line}: row {last + 1} is missing above row {row.number}")
        if row.number < last or row.pieces == text:
            raise FormatError(
                f"line {row.line}: row {row.number} follows row {last}, "
                'so a line is repeated or a "Game" line is missing'
            )
        last, text = row.number, row.pieces


def _blanked(found: re.Match[str]) -> str:
    return "." * len(found[0])


def _score_line(game: WrittenGame, number: int, line: str, raw: str) -> str:
    """Read the names and scores. Returns the line if it must be the first half of a wrapped one."""
    head, _, last = line[:_MAX_ROW].rpartition(":")
    # A name may itself hold a colon and a digit, so a gap between the columns is believed first.
    halves = re.split(r"(?<=[0-9])(?: {2,}|\t)\s*(?=[^\s:])", raw[:_MAX_ROW].strip())
    left = _SCORES.fullmatch(" ".join(halves[0].split())) if len(halves) == 2 else None
    left = left or _SCORES.match(head + " ")
    if not left or not re.fullmatch(r" ?[0-9]+", last) or _MOVES.match(line):
        if line == " ".join(raw.split()) and not _MOVES.match(line):
            return line
        raise FormatError(f"line {game.line + 1}: the game does not begin with names and scores")
    score = int(left[2][:9]), int(last[:9])
    if max(score) > MAX_SCORE:
        raise FormatError(f"line {number}: a score can be {MAX_SCORE} at most")
    game.names = _name(left[1]), _name(head[len(left[0]) :])
    game.score, game.score_line, game.spaced = score, number, "    " in raw.strip()
    return ""


def _name(text: str) -> str:
    return re.sub(r", ?[0-9]{3,4}(?:\.[0-9]+)?$", "", one_line(text))


def _add_row(found: Layout, game: WrittenGame, number: int, raw: str, ended: bool) -> bool:
    """File one line under its game. Returns whether the game's result has been seen."""
    text, rows = raw.expandtabs().rstrip(), game.rows
    label, first = _ROW.match(text), _CELL.match(text.lstrip())
    is_result = bool(first and first.lastgroup in RESULTS)
    if label or is_result:
        rows.append(Row(number, int(label[1]) if label else None, [text], "\t" in raw[:7]))
    elif rows and _WRAPPED.match(" ".join(raw.split())) and not (ended and len(text) > _RIGHT):
        rows[-1].pieces.append(text.lstrip())
    else:
        message = f"{one_line(text)[:40]!r} is not part of a match, and was skipped"
        found.notices.append(Notice(number, "skipped", message))
        return ended
    if sum(map(len, rows[-1].pieces)) > _MAX_ROW:
        raise FormatError(f"line {number}: a row is longer than {_MAX_ROW} characters")
    return ended or any(cell["wins"] for cell in _CELL.finditer(text))
