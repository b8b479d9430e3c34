"""The `tavla` command: each command is the function of that name in the module of that name.

Those modules import their heavy dependencies inside the command, so that start-up stays quick.
"""

import importlib
import os
import sys

import typer

from tavla.cli.arguments import with_xgid_prefix
from tavla.rules.errors import TavlaError

_COMMANDS = (
    "serve",
    "join",
    "moves",
    "hint",
    "review",
    "show",
    "convert",
    "verify",
    "rollout",
    "duel",
    "train",
    "site",
    "backup",
)


def build() -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

    @app.callback()
    def tavla() -> None:
        """Turkish backgammon: serve the game, study positions and review matches."""

    for name in _COMMANDS:
        app.command(name)(getattr(importlib.import_module(f"tavla.cli.{name}"), name))
    return app


def main() -> None:
    try:
        build()(args=[with_xgid_prefix(word) for word in sys.argv[1:]], prog_name="tavla")
    except TavlaError as error:
        print(f"tavla: {error}", file=sys.stderr)
        sys.exit(1)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
