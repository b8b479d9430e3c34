"""`tavla join`: a bot takes a seat in an online room."""

import os
import secrets
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tavla.cli import files
from tavla.cli.arguments import RULES_HELP
from tavla.levels import LEVELS, computer, level_named
from tavla.rules.errors import InvalidValueError, TavlaError

if TYPE_CHECKING:
    from tavla.client.links import Link
    from tavla.client.seat import Seat
    from tavla.room.settings import Settings
    from tavla.room.view import View

_LENGTH, _RULES = 5, "coffeehouse"


def join(
    link: Annotated[
        str,
        typer.Argument(
            help="An invite link or a seat link; with --new, a server's address.",
            show_default=False,
        ),
    ],
    level: Annotated[str, typer.Option(help=f"{', '.join(LEVELS)}.")] = "regular",
    save: Annotated[Path | None, typer.Option(help="Write the match's JSON record here.")] = None,
    new: Annotated[bool, typer.Option("--new", help="Create a room and print its link.")] = False,
    length: Annotated[
        int | None, typer.Option(help="Points to win a new room's match.", show_default="5")
    ] = None,
    rules: Annotated[str | None, typer.Option(help=RULES_HELP, show_default=_RULES)] = None,
    name: Annotated[str | None, typer.Option(help="By default, the level's.")] = None,
) -> None:
    """Seat a bot in an online room, and play until the match ends."""
    from tavla.cli.verify import verdict
    from tavla.client.links import read_link
    from tavla.client.player import played_out, seated
    from tavla.client.wire import Wire
    from tavla.formats.match_json import write_json
    from tavla.room.verify import verify

    place, settings = read_link(link), _settings(new, length, rules)
    seat = _seat(place, settings, level_named(level).title() if name is None else name)
    if save:
        _check_writable(save)
    bot = computer(level)
    with closing(Wire(place.socket, seat, _tell)) as wire:
        view = seated(seat, wire)
        if new:
            files.say(place._replace(code=view["code"]).invite)
        record = played_out(seat, wire, bot, _report)
    if save:
        files.save(save, write_json(record))
    _print(verdict(record, verify(record)))


def _settings(new: bool, length: int | None, rules: str | None) -> "Settings | None":
    from tavla.room.settings import first_match

    if not new:
        if length is not None or rules is not None:
            raise InvalidValueError("--length and --rules go with --new: a room has its own")
        return None
    settings: Settings = {
        "rules": _RULES if rules is None else rules,
        "length": _LENGTH if length is None else length,
        "dice": "checked",
    }
    first_match(settings)
    return settings


def _seat(place: "Link", settings: "Settings | None", name: str) -> "Seat":
    from tavla.client.seat import Seat
    from tavla.room.settings import checked_name

    def new_id() -> str:
        return secrets.token_hex(12)

    if settings:
        if place.code:
            raise InvalidValueError("--new takes a server's address, not a link to a room")
        return Seat.creating(secrets.token_hex(32), checked_name(name), settings, new_id)
    if not place.code:
        raise InvalidValueError("that link names no room: give the whole invite link, or add --new")
    if place.secret:
        return Seat.returning(place.secret, place.code, new_id)
    return Seat.joining(secrets.token_hex(32), checked_name(name), place.code, new_id)


def _check_writable(path: Path) -> None:
    """Found out now, rather than when the match is over."""
    target = path if os.path.exists(path) else path.parent  # noqa: PTH110 (never raises)
    if os.path.isdir(target) == (target == path) or not os.access(target, os.W_OK):  # noqa: PTH112
        raise TavlaError(f"cannot write {path}: it needs to be a file in a folder you can write to")


def _report(view: "View") -> None:
    assert view["result"]
    outcome = "won" if view["result"]["winner"] == view["seat"] else "lost"
    ours, theirs = view["score"][:: -1 if view["seat"] else 1]
    _print(f"Game {view['game_number']} {outcome}: {ours}-{theirs}")


def _print(line: str) -> None:
    """A caller that read the invite link and closed the pipe still gets its match played."""
    try:
        files.say(line)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _tell(news: str) -> None:
    print(f"tavla: {news}", file=sys.stderr, flush=True)
