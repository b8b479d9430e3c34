"""`tavla join`: a bot takes a seat in an online room."""

import os
import secrets
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tavla.bots.bot import Bot
from tavla.bots.guest import Guest
from tavla.cli import files
from tavla.cli.arguments import RULES_HELP
from tavla.cli.trials import BotOption, WeightsOption
from tavla.formats.record import MatchRecord
from tavla.levels import bot_named, level_named
from tavla.rules.errors import InvalidValueError, TavlaError
from tavla.rules.ruleset import Ruleset

if TYPE_CHECKING:
    from tavla.client.links import Link
    from tavla.client.seat import Seat
    from tavla.room.settings import Settings
    from tavla.room.view import View

_RULES = "coffeehouse"


def join(
    link: Annotated[
        str,
        typer.Argument(
            help="An invite, seat or tournament link; with --new or --seek, a server's address.",
            show_default=False,
        ),
    ],
    level: BotOption = "regular",
    save: Annotated[
        Path | None, typer.Option(help="Write the match's JSON record here; - is standard output.")
    ] = None,
    force: files.ForceOption = False,
    new: Annotated[bool, typer.Option("--new", help="Create a room and print its link.")] = False,
    length: Annotated[
        int | None,
        typer.Option(help="Points to win a new room's match.", show_default="5; acey-deucey 1"),
    ] = None,
    rules: Annotated[str | None, typer.Option(help=RULES_HELP, show_default=_RULES)] = None,
    money: Annotated[
        bool, typer.Option("--money", help="Make the new room a money session, of backgammon.")
    ] = False,
    games: Annotated[
        int | None,
        typer.Option(min=1, help="Stop a money session after this many games.", show_default=False),
    ] = None,
    seek: Annotated[
        bool, typer.Option("--seek", help="Play one rated match against whoever the lobby finds.")
    ] = False,
    pool: Annotated[
        str | None, typer.Option(help="Where to seek.", show_default="the server's first")
    ] = None,
    identity: Annotated[
        Path | None,
        typer.Option(help="The bot's key, for a seek or a tournament. It is made if need be."),
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="By default, the level's or the class's.")
    ] = None,
    seat_link: Annotated[
        bool,
        typer.Option("--seat-link", help="Print the secret link that takes this seat again."),
    ] = False,
    weights: WeightsOption = None,
) -> None:
    """Seat a bot in an online room, and play until the match ends."""
    from tavla.cli.tournament import take_part
    from tavla.cli.verify import verdict
    from tavla.client.links import read_link
    from tavla.formats.match_json import write_json
    from tavla.room.settings import checked_name
    from tavla.room.verify import verify

    place, settings = read_link(link), _settings(new, length, rules, money)
    _check_person(place, seek, identity, pool, in_room=new or seat_link or games is not None)
    ruleset = Ruleset.named(settings["rules"]) if settings else None
    bot = bot_named(level, weights=weights, rules=ruleset)
    usual_name = bot.name if isinstance(bot, Guest) else level_named(level).title()
    name = checked_name(usual_name if name is None else name)
    if save and place.tournament:
        raise InvalidValueError("--save is for one match, and a tournament has several")
    if save:
        files.check_save(save, force)
    show = files.tell if save == files.STANDARD else _print
    if identity and place.tournament:
        take_part(place, identity, name, bot, show, partial(_report, show))
        return
    if identity:
        record = _played_seek(place, identity, name, pool, bot, show)
    else:
        record = _played_room(place, settings, name, bot, games, seat_link, show)
    if save:
        _keep(save, write_json(record), force)
    show(verdict(record, verify(record)))


def _settings(new: bool, length: int | None, rules: str | None, money: bool) -> "Settings | None":
    from tavla.rules.match import Match

    if not new:
        if length is not None or rules is not None or money:
            raise InvalidValueError(
                "--length, --rules and --money go with --new: a room has its own"
            )
        return None
    if money and length is not None:
        raise InvalidValueError("a money session has no --length: stop it with --games")
    if money:
        rules = "backgammon" if rules is None else rules
        return {"rules": rules, "length": 0, "dice": "checked"}
    rules = _RULES if rules is None else rules
    return {
        "rules": rules,
        "length": Match.start(length, rules).length,
        "dice": "checked",
    }


def _check_person(
    place: "Link", seek: bool, identity: Path | None, pool: str | None, in_room: bool
) -> None:
    if seek and (place.code or place.tournament):
        raise InvalidValueError("--seek takes a server's address, not a link to something on it")
    if pool is not None and not seek:
        raise InvalidValueError("--pool goes with --seek")
    if not (seek or place.tournament):
        if identity:
            raise InvalidValueError("--identity goes with --seek or a tournament's link")
    elif not identity:
        raise InvalidValueError("add --identity FILE: it holds the bot's key, and is made for you")
    elif in_room:
        raise InvalidValueError("--new, --games and --seat-link are for a room that has a code")


def _played_seek(
    place: "Link", path: Path, name: str, pool: str | None, bot: Bot, show: Callable[[str], None]
) -> MatchRecord:
    from tavla.cli.whoami import rating_line
    from tavla.client.identity import Identity
    from tavla.client.seeking import played_seek

    identity = Identity.at(path, name)
    played = played_seek(place, identity, pool, bot, files.tell, partial(_report, show))
    if played.rating:
        show(rating_line(played.pool, played.rating))
    return played.record


def _played_room(
    place: "Link",
    settings: "Settings | None",
    name: str,
    bot: Bot,
    games: int | None,
    seat_link: bool,
    show: Callable[[str], None],
) -> MatchRecord:
    from tavla.client.player import played_out, seated
    from tavla.client.wire import Wire

    seat = _seat(place, settings, name)
    with closing(Wire(place.socket, seat, files.tell)) as wire:
        view = seated(seat, wire)
        if settings:
            show(place._replace(code=view["code"]).invite)
        if seat_link:
            show(f"{place.page}#/seat/{view['code']}/{seat.secret}")
        return played_out(seat, wire, bot, partial(_report, show), games)


def _seat(place: "Link", settings: "Settings | None", name: str) -> "Seat":
    from tavla.client.player import new_id
    from tavla.client.seat import Seat
    from tavla.room.settings import first_match

    secret = place.secret or secrets.token_hex(32)
    if settings:
        if place.code:
            raise InvalidValueError("--new takes a server's address, not a link to a room")
        first_match(settings)
        return Seat.creating(secret, name, settings, new_id)
    if not place.code:
        raise InvalidValueError(
            "that link names no room: give the whole invite link, or add --new or --seek"
        )
    if place.secret:
        return Seat.returning(secret, place.code, new_id)
    return Seat.joining(secret, name, place.code, new_id)


def _keep(path: Path, record: str, force: bool) -> None:
    """Save a match that cannot be played again: at `path`, or beside it, or on standard output."""
    try:
        files.save(path, record, force)
    except TavlaError as error:
        spare = path.with_name(f"{path.stem}-{secrets.token_hex(3)}{path.suffix}")
        try:
            files.save(spare, record, force=False)
        except TavlaError:
            files.save(files.STANDARD, record, force=False)
            raise TavlaError(f"{error}. The match is on standard output instead") from None
        raise TavlaError(f"{error}. The match is in {spare} instead") from None


def _report(show: Callable[[str], None], view: "View") -> None:
    assert view["result"]
    winner = view["result"]["winner"]
    outcome = "drawn" if winner is None else "won" if winner == view["seat"] else "lost"
    ours, theirs = view["score"][:: -1 if view["seat"] else 1]
    show(f"Game {view['game_number']} {outcome}: {ours}-{theirs}")


def _print(line: str) -> None:
    """A caller that read the invite link and closed the pipe still gets its match played."""
    try:
        files.say(line)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
