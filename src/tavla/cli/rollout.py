"""`tavla rollout`: play a position out many times, or the best plays of a roll side by side."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated

import typer

from tavla.cli.arguments import DiceArgument, PositionArgument, RulesOption, situation_of
from tavla.cli.board import drawn
from tavla.cli.chances import chance_cells, chance_headings, equity_scale, table
from tavla.cli.hint import unfinished
from tavla.cli.trials import MAX_TRIALS, JobsOption, JsonOption, SeedOption, run_batches, warm_up
from tavla.engine.filters import MAX_DEPTH
from tavla.engine.here import search_here
from tavla.engine.playout import Estimate
from tavla.engine.rollout import Rollout, run_trials
from tavla.engine.search import Chances, Stakes
from tavla.engine.standing import Standing
from tavla.formats.notation import notation
from tavla.formats.position_id import position_id
from tavla.formats.situation import Situation
from tavla.rules.position import Position
from tavla.rules.ruleset import Ruleset


def rollout(
    position: PositionArgument = None,
    dice: DiceArgument = None,
    rules: RulesOption = "coffeehouse",
    trials: Annotated[int, typer.Option(min=2, max=MAX_TRIALS, help="Games for each play.")] = 360,
    depth: Annotated[int, typer.Option(min=0, max=MAX_DEPTH, help="Look-ahead in the games.")] = 0,
    top: Annotated[int, typer.Option(min=1, help="How many of the roll's best plays.")] = 3,
    seed: SeedOption = 0,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure a position, or a roll's best plays, by playing it out without the cube."""
    ruleset = Ruleset.named(rules)
    situation = unfinished(situation_of(position, dice))
    standing = Standing.of(situation, ruleset)
    stakes = standing.stakes
    warm_up()
    starts = _starts(situation, standing, top)
    work = partial(_trials, list(starts), bool(situation.dice), ruleset, stakes, depth, seed)
    columns = zip(*run_batches(work, trials, jobs, "Rolling out"), strict=True)
    found = sorted(
        (
            (Rollout.of(games, stakes), start, games)
            for start, games in zip(starts, columns, strict=True)
        ),
        key=lambda each: -each[0].equity.mean,
    )
    rows = [["", "Equity", "Behind", *chance_headings(ruleset)]]
    listed: list[dict[str, object]] = []
    for result, start, games in found:
        gaps = zip(games, found[0][2], strict=True)
        behind = Estimate.of([stakes.equity(game) - stakes.equity(best) for game, best in gaps])
        gap = f"{behind.mean:+.3f} ± {behind.margin:.3f}" if listed else ""
        equity = f"{result.equity.mean:+.3f} ± {result.equity.margin:.3f}"
        rows.append([starts[start], equity, gap, *chance_cells(result.chances, ruleset)])
        played = {"play": starts[start], "result": position_id(start)} if situation.dice else {}
        listed.append(played | _fields(result))
    if as_json:
        measured = {"plays": listed} if situation.dice else listed[0]
        print(json.dumps({"trials": trials, "depth": depth, **measured}))
        return
    if len(rows) == 2:
        rows = [row[:2] + row[3:] for row in rows]
    print(f"{drawn(situation)}\n\n{trials} cubeless games at depth {depth}, {ruleset.name} rules:")
    print(table(rows))
    print(equity_scale(replace(standing, rules=replace(ruleset, cube=False))))
    print("Luck is taken out, and ± is the 95% confidence interval.")


def _starts(situation: Situation, standing: Standing, top: int) -> dict[Position, str]:
    """The positions to play out, each with its label."""
    position, search = situation.position, search_here()
    if not situation.dice:
        return {position: "X"}
    ranked = search.rank(position, situation.dice, standing.rules, standing.stakes, 1)[:top]
    return {r.play.result: notation(r.play) for r in ranked} or {position.flipped(): "no play"}


def _trials(
    starts: Sequence[Position],
    played: bool,
    rules: Ruleset,
    stakes: Stakes,
    depth: int,
    seed: int,
    numbers: range,
) -> list[tuple[Chances, ...]]:
    """For each trial, X's result from each start. Once X has `played`, O is on roll."""
    on_roll = stakes.flipped() if played else stakes
    columns = (run_trials(search_here(), s, rules, on_roll, depth, seed, numbers) for s in starts)
    return [
        tuple(chances.flipped() if played else chances for chances in trial)
        for trial in zip(*columns, strict=True)
    ]


def _fields(result: Rollout) -> dict[str, object]:
    return {
        "equity": round(result.equity.mean, 5),
        "standard_error": round(result.equity.error, 5),
        "chances": {name: round(part, 5) for name, part in result.chances._asdict().items()},
        "standard_errors": {name: round(part, 5) for name, part in result.errors._asdict().items()},
    }
