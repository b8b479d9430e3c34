"""A duel between any two sides: levels, weights files, other people's bots or GNU Backgammon."""

from contextlib import ExitStack, suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial
from os import PathLike, fspath
from pathlib import Path
from typing import NamedTuple

from tavla.analysis.workers import MAX_TRIALS, Progress, Workers, check_count
from tavla.bots.bot import Bot, named_double
from tavla.bots.guest import Guest, load_bot, names_a_class
from tavla.bots.heuristic import Heuristic
from tavla.engine.duel import Duel, Pair, play_pair, unaware_of_bans
from tavla.engine.filters import MAX_DEPTH
from tavla.engine.here import search_here
from tavla.engine.pending import Pending
from tavla.engine.player import Engine
from tavla.engine.playout import Mover
from tavla.engine.standing import Standing
from tavla.engine.weights import Weights, check_game, load_weights
from tavla.formats.situation import Situation
from tavla.levels import LEVELS, bot_named, level_named
from tavla.rules.dice import Dice
from tavla.rules.errors import InvalidValueError
from tavla.rules.match import MAX_LENGTH, Match
from tavla.rules.position import Position
from tavla.rules.ruleset import COFFEEHOUSE, Ruleset, checked_rules
from tavla.rules.variants.tavla import TAVLA

_SEARCHERS = ("engine", "gnubg", "unaware")
SIDES = (
    f"a level ({', '.join(LEVELS)}), module:Class, or one of engine:N, gnubg:N, unaware:N and "
    f"WEIGHTS.bin:N at depth 0 to {MAX_DEPTH}"
)


class Side(NamedTuple):
    name: str
    depth: int | None = None
    """None for a level or a bot."""
    weights: Weights | None = None
    bot: Bot | None = None

    @staticmethod
    def of(given: "Side | Bot | str | PathLike[str]") -> "Side":
        if isinstance(given, Side):
            return given
        if not isinstance(given, str | PathLike):
            return Side(Guest(given).name, bot=given)
        text = fspath(given).strip()
        name, _, depth = text.rpartition(":")
        if depth not in map(str, range(MAX_DEPTH + 1)):
            name, depth = text, "0"
        if name.lower() in _SEARCHERS:
            return Side(name.lower(), int(depth))
        if names_a_class(text):
            load_bot(text)  # Fail now rather than in every worker.
            return Side(text)
        if name.endswith(".bin") or isinstance(given, PathLike):
            return Side(name, int(depth), load_weights(Path(name)))
        try:
            return Side(level_named(text))
        except InvalidValueError:
            raise InvalidValueError(f"unknown side {text[:40]!r}: use {SIDES}") from None

    def __str__(self) -> str:
        return self.name if self.depth is None else f"{self.name}:{self.depth}"


def duel(
    first: Side | Bot | str | PathLike[str],
    second: Side | Bot | str | PathLike[str],
    *,
    rules: Ruleset | str = COFFEEHOUSE,
    games: int = 1000,
    seed: int = 0,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Duel:
    """Cubeless games for points, on mirrored dice. The result is the first side's.

    Where games take turns, so do the pairs.
    """
    ruleset, sides = checked_rules(rules), (Side.of(first), Side.of(second))
    check_count("games", games, 4, MAX_TRIALS)
    names = {side.name for side in sides}
    if "unaware" in names and not (ruleset.ban_hit_and_run or ruleset.forced_bear_off):
        raise InvalidValueError(
            f"{ruleset.name} rules have no ban to be unaware of: give --rules strict"
        )
    if "gnubg" in names and ruleset.games != (TAVLA.key,):
        raise InvalidValueError(f"gnubg is a side only in tavla and backgammon, not {ruleset.name}")
    for side in sides:
        check_game(side.weights, *ruleset.games)
    work = partial(_pairs, sides, replace(ruleset, cube=False), seed)
    return Duel.of(Workers(jobs, scheduler).trials(work, (games + 1) // 2, progress))


def _pairs(sides: tuple[Side, Side], rules: Ruleset, seed: int, numbers: range) -> list[Pair]:
    with ExitStack() as stack:
        movers = {
            (game, seat): _mover(side, game, (seed * MAX_TRIALS + numbers.start) * 2 + seat, stack)
            for game in {rules.of_game(n + 1) for n in numbers}
            for seat, side in enumerate(sides)
        }
        games = ((n, rules.of_game(n + 1)) for n in numbers)
        return [
            play_pair(movers[game, 0], movers[game, 1], search_here(), game, f"{seed}/{n}")
            for n, game in games
        ]


def _mover(side: Side, rules: Ruleset, seed: int, stack: ExitStack) -> Mover:
    if side.depth is None:
        bot = bot_named(side.name, seed) if side.bot is None else _copied(side.bot)
    elif side.name == "gnubg":
        from tavla.engine.gnubg import Gnubg

        return Mover.plain(stack.enter_context(Gnubg(side.depth, rules)).best)
    elif side.name == "unaware":
        return unaware_of_bans(search_here(), rules, side.depth)
    else:
        bot = Engine(search_here(side.weights), side.depth)
    if isinstance(bot, Engine):
        engine, due = bot, Standing(rules).with_pending
        return Mover(
            lambda position, dice, pending: engine.best(position, dice, due(pending)),
            lambda position, pending: engine.best_double(position, due(pending)),
        )
    asked = bot if isinstance(bot, Guest | Heuristic) else Guest(bot)
    return Mover(
        lambda *decision: asked.choose_play(_match_at(rules, *decision)).result,
        lambda position, pending: named_double(asked, _match_at(rules, position, None, pending)),
    )


def _match_at(rules: Ruleset, position: Position, dice: Dice | None, pending: Pending) -> Match:
    """What a bot is shown: the start of the longest match, with the bot as player 1."""
    game, cause, rolls = rules.variant.key, pending.cause_name, pending.rolls[::-1]
    at = Situation(
        position, dice, 1, MAX_LENGTH, game=game, cause=cause, count=pending.steps, rolls=rolls
    )
    return at.match(rules)


def _copied(bot: Bot) -> Bot:
    """Each batch starts from the bot as it was given, as it would in another process."""
    with suppress(TypeError):  # One that cannot be copied cannot leave this process either.
        return deepcopy(bot)
    return bot
