"""Match files on disk, for every command that reads or writes one."""

import os
import sys
from pathlib import Path

from tavla.formats.match_file import MAX_BYTES, read_match
from tavla.formats.record import MatchRecord
from tavla.rules.errors import FormatError, TavlaError
from tavla.rules.ruleset import Ruleset

FILE_HELP = "A match as .mat, .txt or our JSON, or - for standard input."


def load(path: Path, rules: Ruleset | None = None) -> MatchRecord:
    """Read a match, printing its warnings on standard error."""
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        record = read_match(data, rules)
    except OSError as error:
        raise TavlaError(f"cannot read {path}: {error.strerror}") from None
    except TavlaError as error:
        raise FormatError(f"{path}: {error}") from None
    for warning in record.warnings:
        print(f"tavla: warning: {path}: {warning}", file=sys.stderr)
    return record


def save(path: Path, text: str, overwrite: bool = True) -> None:
    """Write UTF-8. A file that is already there is replaced whole, or not at all."""
    data = text.encode(errors="replace")
    try:
        if not overwrite or not path.is_file():
            with path.open("wb" if overwrite else "xb") as file:
                file.write(data)
            return
        target = path.resolve()
        draft = target.with_name(f".tavla-{os.getpid()}.tmp")
        try:
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except FileExistsError:
        raise TavlaError(f"{path} already exists: add --force to replace it") from None
    except OSError as error:
        raise TavlaError(f"cannot write {path}: {error.strerror}") from None


def say(text: str) -> None:
    """Print names in any script, even on a terminal that cannot show them."""
    encoding = sys.stdout.encoding
    print(text.encode(encoding, "replace").decode(encoding), flush=True)
