"""`tavla external`: a bot for GNU Backgammon's `set player N external`."""

import socketserver
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from tavla.cli.files import say, tell
from tavla.cli.trials import BotOption, WeightsOption
from tavla.rules.errors import FormatError, TavlaError
from tavla.rules.ruleset import BACKGAMMON

if TYPE_CHECKING:
    from tavla.bots.bot import Bot

_MAX_LINE = 1000


def external(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 10000,
    level: BotOption = "master",
    weights: WeightsOption = None,
    jacoby: Annotated[
        bool, typer.Option(help="Whether money games have the Jacoby rule. No board says.")
    ] = True,
) -> None:
    """Play inside GNU Backgammon on this machine, as its external player, until Ctrl-C."""
    from tavla.levels import bot_named

    bot = bot_named(level, weights=weights, rules=BACKGAMMON)
    with listening(bot, port, jacoby) as server:
        say(f"In GNU Backgammon: set player 0 external 127.0.0.1:{server.server_address[1]}")
        server.serve_forever()


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True


def listening(bot: "Bot", port: int, jacoby: bool = True) -> socketserver.TCPServer:
    class Connection(socketserver.StreamRequestHandler):
        def handle(self) -> None:
            for line in iter(partial(self.rfile.readline, _MAX_LINE), b""):
                # GNU Backgammon sends a zero byte after each line.
                if text := line.decode(errors="replace").strip("\0 \r\n"):
                    self.wfile.write(f"{_reply(bot, text, len(line), jacoby)}\n".encode())
                if len(line) == _MAX_LINE:
                    return

    try:
        return _Server(("127.0.0.1", port), Connection)
    except OSError as error:
        raise TavlaError(f"cannot listen on port {port}: {error.strerror}") from error


def _reply(bot: "Bot", line: str, size: int, jacoby: bool) -> str:
    from tavla.analysis.positions import match_from
    from tavla.bots.action import bot_action
    from tavla.formats.fibs_board import read_board

    try:
        if size == _MAX_LINE:
            raise FormatError(f"a line has to be shorter than {_MAX_LINE} bytes")
        situation = replace(read_board(line), jacoby=jacoby)
        action = bot_action(bot, match_from(situation, BACKGAMMON, money=True))
    except TavlaError as error:
        tell(str(error))
        return "Error: " + " ".join(str(error).split())[:200]  # It reads only a short line.
    assert action
    if action["type"] == "confirm":
        return " ".join(f"{source}/{target}" for source, target, _ in action["steps"])
    return action["type"]
