"""`tavla hint`: the plays of a roll in order of merit, or before the roll, the cube action."""

from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tavla.analysis.positions import Evaluation, unfinished
from tavla.bots.heuristic import Heuristic
from tavla.cli.arguments import (
    DiceArgument,
    JsonlOption,
    PositionArgument,
    PositionRulesOption,
    placed,
    rolled,
)
from tavla.cli.board import drawn
from tavla.cli.chances import (
    chance_cells,
    chance_headings,
    cube_verdict,
    equity_scale,
    table,
)
from tavla.cli.hint_lines import answer
from tavla.cli.jsonl import answer_lines
from tavla.cli.trials import WeightsOption, warm_up
from tavla.engine.cube import CubeAnalysis, rank_doubles
from tavla.engine.filters import MAX_DEPTH
from tavla.engine.standing import Standing
from tavla.formats.notation import dice_text, notation
from tavla.formats.position_code import position_code
from tavla.formats.situation import Situation
from tavla.levels import LEVELS, bot_at, level_named, uses_network
from tavla.rules.errors import InvalidValueError
from tavla.rules.ruleset import Ruleset
from tavla.rules.turn import legal_plays
from tavla.rules.variants.tavla import TAVLA

if TYPE_CHECKING:
    from tavla.engine.player import Engine

_SHOWN = 10


def hint(
    position: PositionArgument = None,
    dice: DiceArgument = None,
    rules: PositionRulesOption = None,
    level: Annotated[
        str | None,
        typer.Option(help=f"{', '.join(LEVELS)}, or the Turkish name.", show_default="master"),
    ] = None,
    depth: Annotated[
        int | None,
        typer.Option(min=0, max=MAX_DEPTH, help="Rolls of look-ahead, in place of a level."),
    ] = None,
    top: Annotated[
        int | None,
        typer.Option(min=1, help=f"List this many plays: {_SHOWN} by default, none with --jsonl."),
    ] = None,
    weights: WeightsOption = None,
    jsonl: JsonlOption = False,
) -> None:
    """Rank the plays of a roll. With no dice, give the chances and the cube action."""
    level = level_named(level or "master")
    if depth is not None and level not in ("expert", "master"):
        raise InvalidValueError(f"level {level} does not look ahead: leave out --depth or --level")
    if jsonl:
        bot = _bot(level, depth, weights)
        for_ids, for_counts = (partial(answer, bot, top, counts) for counts in (False, True))
        answer_lines(for_ids, rules, position, dice, for_counts=for_counts)
        return
    situation, ruleset = placed(position, dice, rules)
    unfinished(situation, ruleset)
    bot = _bot(level, depth, weights)
    if situation.cause == "named" and not situation.dice:
        advice = _ranked_doubles(bot, situation, ruleset)
    elif isinstance(bot, Heuristic):
        advice = _scored_plays(bot, situation, situation.game_rules(ruleset), top or _SHOWN)
    elif situation.dice:
        advice = _ranked_plays(bot, situation, ruleset, top or _SHOWN)
    else:
        advice = _before_the_roll(bot, situation, ruleset)
    by = f"level {level}" if depth is None else f"depth {depth}"
    print(f"{drawn(situation)}\n\nUnder {ruleset.name} rules, at {by}:\n{advice}")


def _bot(level: str, depth: int | None, weights: Path | None) -> "Heuristic | Engine":
    if uses_network(level):
        warm_up()
    bot = bot_at(level, weights=weights)
    if depth is not None and not isinstance(bot, Heuristic):
        bot.depth = depth
    return bot


def _scored_plays(bot: Heuristic, situation: Situation, rules: Ruleset, top: int) -> str:
    plays = legal_plays(situation.position, rolled(situation), rules, situation.count)
    scored = bot.rank(situation.position, plays, rules)
    rows = [
        [
            notation(play),
            f"{score - scored[0][1]:+.3f}" if place else "",
            position_code(play.result),
        ]
        for place, (play, score) in enumerate(scored)
    ]
    note = "This level scores by rules of thumb. For equities and chances, leave out --level."
    return _listed(situation, ["Play", "Behind", "Result"], rows, top, [note])


def _ranked_plays(bot: "Engine", situation: Situation, rules: Ruleset, top: int) -> str:
    standing = Standing.of(situation, rules)
    ranked = bot.rank(situation.position, rolled(situation), standing)
    rows = [
        [
            notation(play),
            f"{equity:+.3f}",
            f"{equity - ranked[0].equity:+.3f}" if place else "",
            *chance_cells(chances, standing.rules, play),
            str(depth),
            position_code(play.result),
        ]
        for place, (play, chances, equity, depth) in enumerate(ranked)
    ]
    headings = ["Play", "Equity", "Behind", *chance_headings(standing.rules), "Depth", "Result"]
    notes, shown = [equity_scale(standing)], ranked[:top]
    if any(play.depth < bot.depth for play in shown):
        notes.append("A lower depth marks a play that was dropped early, on a rougher estimate.")
    if any(a.depth == b.depth and a.equity < b.equity for a, b in pairwise(shown)):
        notes.append("The order is this level's own. The figures are the network's.")
    return _listed(situation, headings, rows, top, notes)


def _ranked_doubles(bot: "Heuristic | Engine", situation: Situation, rules: Ruleset) -> str:
    if isinstance(bot, Heuristic):
        return f"Name {dice_text((die := bot.names_double(situation.match(rules)), die))}."
    standing = Standing.of(situation, rules)
    rows = [
        [dice_text((die, die)), f"{equity:+.3f}", *chance_cells(chances, standing.rules)]
        for die, chances, equity, _ in rank_doubles(
            bot.search, situation.position, standing, bot.depth
        )
    ]
    headings = ["Double", "Equity", *chance_headings(standing.rules)]
    return f"{table([headings, *rows])}\n{equity_scale(standing)}"


def _listed(
    situation: Situation, headings: list[str], rows: list[list[str]], top: int, notes: list[str]
) -> str:
    if not rows:
        return f"No legal play of {dice_text(rolled(situation))}: the turn passes."
    more = [f"  and {len(rows) - top} more"] if len(rows) > top else []
    return "\n".join([table([headings, *rows[:top]]), *more, *notes])


def _before_the_roll(bot: "Engine", situation: Situation, rules: Ruleset) -> str:
    standing = Standing.of(situation, rules)
    cube = bot.analyse_cube(situation.position, standing)
    _, equity, match_chance = Evaluation.of(cube, standing)
    headings = ["", "Equity", *chance_headings(standing.rules)]
    row = ["X", f"{equity:+.3f}", *chance_cells(cube.chances, standing.rules)]
    if match_chance is not None:
        headings.append("Match")
        row.append(f"{match_chance:.1%}")
    if standing.can_double:
        action = _cube_action(cube)
    elif rules.cube:
        action = "X cannot double. Give the dice, such as 31, to rank the plays."
    elif situation.game != TAVLA.key:
        action = "Give the dice, such as 31, to rank the plays."
    else:
        action = "Give the dice, such as 31, to rank the plays, or --rules backgammon for the cube."
    return f"{table([headings, row])}\n{equity_scale(standing)}\n\n{action}"


def _cube_action(cube: CubeAnalysis) -> str:
    equities = {"No double": cube.no_double, "Double, take": cube.take, "Double, drop": cube.drop}
    if cube.beaver is not None:
        equities["Double, beaver"] = cube.beaver
    rows = [[name, f"{equity:+.3f}"] for name, equity in equities.items()]
    return f"{table(rows)}\n{cube_verdict(cube)}"
