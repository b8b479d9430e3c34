"""One reader for every match file. It goes by what the file holds, never by its name."""

import re
from dataclasses import replace

from tavla.formats.mat_import import read_mat
from tavla.formats.match_json import FORMAT, read_json
from tavla.formats.record import MatchRecord
from tavla.formats.text import decoded, tidied
from tavla.rules.errors import FormatError
from tavla.rules.ruleset import Ruleset

MAX_BYTES = 5 * 1024 * 1024

_FOREIGN = {
    b"RGMH": "this is eXtreme Gammon's binary .xg format. Open it there and use File > Export "
    "to save the match as text (Jellyfish .mat or .txt)",
    b"PK\x03\x04": "this is a zip archive or a word processor's file, not text: "
    "unpack it, or save the match as plain text",
    b"\x1f\x8b": "this file is compressed: unpack it first",
    b"%PDF": "this is a PDF: export the match as text (.mat or .txt)",
    b"{\\rtf": "this is rich text: save the match as plain text",
}
_SGF = re.compile(r"^ {0,9}\(\s{0,9};\s{0,9}[A-Z]{2}\[", re.MULTILINE)
_JSON = re.compile(r'^[ \t]{0,20}\{(?=\s*")', re.MULTILINE)


def read_match(data: bytes | str, rules: Ruleset | None = None) -> MatchRecord:
    """Read a match from our JSON or from any dialect of `.mat` and `.txt`, up to 5 MB.

    Whatever is odd but readable is kept, and listed in the record's `warnings`. `rules` replace
    those that the file names; a `.mat` that names none is backgammon.
    """
    if len(data) > MAX_BYTES:
        raise FormatError("this file is over 5 MB, which is far larger than any match")
    opening = data[:8].encode(errors="replace") if isinstance(data, str) else data[:8]
    for signature, advice in _FOREIGN.items():
        if opening.startswith(signature):
            raise FormatError(advice)
    text = tidied(data if isinstance(data, str) else decoded(bytes(data)))
    if not text.strip():
        raise FormatError("this file is empty")
    if _SGF.search(text):
        raise FormatError(
            "this is an .sgf file. Open it in GNU Backgammon and export it as text, "
            'with File > Export or the command "export match mat FILE"'
        )
    start = _JSON.search(text)
    if not start or (FORMAT not in text and text[: start.start()].strip()):
        return read_mat(text, rules)
    record = read_json("\n" * text.count("\n", 0, start.start()) + text[start.start() :])
    return replace(record, rules=rules or record.rules)
