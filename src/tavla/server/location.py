"""Reading `--db`. The text may hold a password anywhere, so no refusal repeats any of it.

Messages and the log name a database by its path, or its host and name. Text is refused wherever a
slip could put part of a password among those.
"""

import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from tavla.rules.errors import InvalidValueError

_FORMS = "the database must be a file's path, or like postgresql://user:password@host/name"
_PASSWORD_SETTING = re.compile(r"(password|pwd)\s*=", re.IGNORECASE)
_NOT_A_PATH = re.compile(
    r"""
    ^["'\s]* (
        \w+ \s* =                     # host=… dbname=…
      | [\w+]{2,} : [/\\]             # postgresql:/…, but not a drive letter
      | postgres [\w+]* (: | //)
    )
    | .. : .* @                       # user:password@host
    """,
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_CREDENTIALS = re.compile(r"[^:/]*(:[^@]*)?@")
"""What SQLAlchemy takes for the user and password."""


def read_location(text: str) -> URL:
    """From a file's path, or a `postgresql://` or `sqlite:///` address."""
    if "://" not in text:
        return _file(text)
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise InvalidValueError(_FORMS) from None
    if url.get_backend_name() == "sqlite":
        return _file(url.database or "")
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise InvalidValueError(_FORMS)
    _check_at_signs(text.partition("://")[2])
    _check_parts(url)
    return url.set(drivername="postgresql+psycopg")


def _file(path: str) -> URL:
    if path in ("", ":memory:"):
        raise InvalidValueError("the database needs a file, or a restart would lose every match")
    if _NOT_A_PATH.search(path) or _PASSWORD_SETTING.search(path):
        raise InvalidValueError(_FORMS)
    return URL.create("sqlite", database=str(Path(path).expanduser()))


def _check_at_signs(address: str) -> None:
    """A second `@`, or one in a setting, would make the rest of a password into the host."""
    found = _CREDENTIALS.match(address)
    if found and ("@" in address[found.end() :] or re.search(r"\?\w+=", found[0])):
        raise InvalidValueError(
            "the database's address is ambiguous: in a password or a setting, "
            "write @ as %40 and ? as %3F"
        )


def _check_parts(url: URL) -> None:
    settings = [(name, value) for name, values in url.normalized_query.items() for value in values]
    public = [url.username, url.host, url.database]
    public += [value for name, value in settings if not name.endswith("password")]
    if any(_PASSWORD_SETTING.search(part or "") for part in public):
        raise InvalidValueError("in the database's address, put ? before settings and & between")
    parts = [*public, url.password, *(name + value for name, value in settings)]
    if not all((part or "").isprintable() for part in parts):
        raise InvalidValueError("the database's address holds a line break or a control character")
