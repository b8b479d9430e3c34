"""Other people's bots: found by name, and held to the rules with errors that name the fault."""

import sys
import traceback
from importlib import import_module
from pathlib import Path
from typing import Any

from tavla.bots.heuristic import Heuristic
from tavla.formats.notation import read_hops
from tavla.formats.position_code import situation_code
from tavla.formats.situation import Situation
from tavla.rules.errors import TavlaError
from tavla.rules.match import Match
from tavla.rules.turn import Play
from tavla.rules.written_play import written_play


class BotError(TavlaError):
    """A bot could not be loaded, raised an exception, or made an illegal play."""


def names_a_class(text: str) -> bool:
    """Whether the text has the form `module:Class`."""
    module, _, name = text.partition(":")
    return all(part.isidentifier() for part in (*module.split("."), name))


def load_bot(text: str) -> "Guest":
    """Call `module:Class` with no arguments. The module may also be in the current folder."""
    module, _, name = text.partition(":")
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    try:
        bot = getattr(import_module(module), name)()
    except (Exception, SystemExit) as error:
        raise BotError(f"cannot load the bot {text}: {_described(error)}") from error
    return Guest(bot)


class Guest:
    """A `Bot` around any object with `choose_play`. Level `regular` decides what it leaves out."""

    def __init__(self, bot: object) -> None:
        self.name, self._bot = type(bot).__name__, bot
        if isinstance(bot, type) or not callable(getattr(bot, "choose_play", None)):
            raise BotError(f"a bot is an object with a choose_play method, not {bot!r:.60}")

    def choose_play(self, match: Match) -> Play:
        chosen, game = self._ask("choose_play", match), match.game
        assert game.dice
        try:
            steps = chosen.steps if isinstance(chosen, Play) else chosen
            steps = read_hops(steps) if isinstance(steps, str) else steps
            return written_play(game.position, game.dice, steps, match.game_rules, game.count)
        except TavlaError as error:
            raise BotError(f"{self.name} played illegally at {_place(match)}: {error}") from error

    def offers_double(self, match: Match) -> bool:
        return match.can_double and bool(self._ask("offers_double", match))

    def takes_double(self, match: Match) -> bool:
        return bool(self._ask("takes_double", match))

    def beavers(self, match: Match) -> bool:
        """A bot that answers doubles itself never has a beaver made for it."""
        asked = hasattr(self._bot, "beavers") or not hasattr(self._bot, "takes_double")
        return asked and bool(self._ask("beavers", match))

    def names_double(self, match: Match) -> int:
        chosen = self._ask("names_double", match)
        try:
            match.choose(chosen)
        except TavlaError as error:
            raise BotError(f"{self.name} chose illegally at {_place(match)}: {error}") from error
        return int(chosen)

    def accepts_resignation(self, match: Match) -> bool:
        return bool(self._ask("accepts_resignation", match))

    def _ask(self, question: str, match: Match) -> Any:
        method = getattr(self._bot, question, None) or getattr(Heuristic(), question)
        try:
            return method(match)
        except (Exception, SystemExit) as error:
            failure = f"{self.name}.{question} failed at {_place(match)}: {_described(error)}"
            raise BotError(failure) from error


def _place(match: Match) -> str:
    return situation_code(Situation.of(match))


def _described(error: BaseException) -> str:
    """The exception, and the line that raised it unless that is ours or Python's own."""
    last = traceback.extract_tb(error.__traceback__)[-1]
    hidden = last.filename == __file__ or last.filename.startswith("<frozen")
    return f"{type(error).__name__}: {error}" + f" ({last.filename}, line {last.lineno})" * (
        not hidden
    )
