"""`tavla verify`: whether a saved online match was honest."""

from pathlib import Path
from typing import Annotated

import typer

from tavla.cli.files import load, say
from tavla.formats.record import MatchRecord
from tavla.room import verify as checking
from tavla.room.audit import MismatchError


def verify(
    file: Annotated[
        Path,
        typer.Argument(
            help="An online match's JSON record, or - for standard input.", show_default=False
        ),
    ],
) -> None:
    """Replay a saved online match, checking every roll against its proof and every play."""
    record = load(file)
    try:
        rolls = checking.verify(record)
    except MismatchError as error:
        raise MismatchError(f"{file}: {error}") from None
    say(verdict(record, rolls))


def verdict(record: MatchRecord, rolls: int) -> str:
    first, second = (name or f"Player {seat + 1}" for seat, name in enumerate(record.names))
    score = f"{first} {record.score[0]}-{record.score[1]} {second}"
    standing = "unfinished" if record.winner is None else "finished"
    checked = f"{rolls} roll{'s' * (rolls != 1)} proven and every play legal"
    return f"{score}, match to {record.length}, {standing}: {checked}."
