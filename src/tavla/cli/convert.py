"""`tavla convert`: a match from one format to another."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tavla.cli.files import FILE_HELP, load, save
from tavla.formats.mat_export import write_mat
from tavla.formats.match_json import write_json
from tavla.rules.errors import FormatError

_WRITERS = {".json": write_json, ".mat": write_mat, ".txt": write_mat}


def convert(
    source: Annotated[Path, typer.Argument(metavar="IN", help=FILE_HELP, readable=False)],
    target: Annotated[
        Path,
        typer.Argument(metavar="OUT", help="Ends in .json, .mat or .txt.", readable=False),
    ],
    force: Annotated[bool, typer.Option("--force", help="Replace OUT if it exists.")] = False,
) -> None:
    """Convert a match between our JSON and the .mat text that other programs read."""
    write = _WRITERS.get(target.suffix.lower())
    if write is None:
        raise FormatError(f"cannot tell which format {target} should have: use .json, .mat or .txt")
    record = load(source)
    save(target, write(record), overwrite=force)
    if record.proof and write is write_mat:
        print(f"tavla: warning: {target} does not hold the dice proof", file=sys.stderr)
