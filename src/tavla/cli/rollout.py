"""`tavla rollout`: play a position out many times, or its best plays or its cube side by side."""

import json
from dataclasses import replace
from functools import partial
from typing import Annotated

import typer

from tavla.analysis.rollouts import Rollout, roll_out
from tavla.analysis.workers import MAX_TRIALS
from tavla.cli.arguments import (
    DiceArgument,
    PositionArgument,
    PositionRulesOption,
    placed,
)
from tavla.cli.board import drawn
from tavla.cli.chances import (
    chance_cells,
    chance_fields,
    chance_headings,
    cube_fields,
    cube_verdict,
    equity_scale,
    table,
)
from tavla.cli.trials import (
    JobsOption,
    JsonOption,
    SchedulerOption,
    SeedOption,
    WeightsOption,
    progress_bar,
    workers_of,
)
from tavla.engine.cube import CubeAnalysis
from tavla.engine.filters import MAX_DEPTH
from tavla.engine.rollout import cube_gaps
from tavla.engine.standing import Standing
from tavla.formats.position_code import position_code
from tavla.rules.ruleset import Ruleset


def rollout(
    position: PositionArgument = None,
    dice: DiceArgument = None,
    rules: PositionRulesOption = None,
    cube: Annotated[
        bool, typer.Option("--cube", help="Use the cube. With no dice, roll out the cube action.")
    ] = False,
    trials: Annotated[int, typer.Option(min=2, max=MAX_TRIALS, help="Games for each play.")] = 360,
    depth: Annotated[int, typer.Option(min=0, max=MAX_DEPTH, help="Look-ahead in the games.")] = 0,
    top: Annotated[int, typer.Option(min=1, help="How many of the roll's best plays.")] = 3,
    seed: SeedOption = 0,
    weights: WeightsOption = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure a position, or a roll's best plays, by playing it out at its score."""
    situation, ruleset = placed(position, dice, rules)
    standing = Standing.of(situation, ruleset)
    found = roll_out(
        situation,
        rules=ruleset,
        cube=cube,
        trials=trials,
        depth=depth,
        top=top,
        seed=seed,
        weights=weights,
        progress=partial(progress_bar, "Rolling out"),
        **workers_of(jobs, scheduler)._asdict(),
    )
    action = None
    if len(found) == 2 and not situation.dice:
        held, taken = (standing.to_worth(each.equity.mean) for each in found)
        action = CubeAnalysis.of(found[0].chances, held, taken, standing)
    if as_json:
        listed = [_fields(each, standing.rules) for each in found]
        measured: dict[str, object] = {"plays": listed} if situation.dice else listed[0]
        if action:
            measured |= {"take": listed[1], "cube": cube_fields(action)}
        print(json.dumps({"trials": trials, "depth": depth, **measured}))
        return
    games = "games with the cube" if cube else "cubeless games"
    print(f"{drawn(situation)}\n\n{trials} {games} at depth {depth}, {ruleset.name} rules:")
    print(_table(found, standing.rules))
    print(equity_scale(standing if cube else replace(standing, max_cube=standing.cube)))
    print("Luck is taken out, and ± is the 95% confidence interval.")
    if action:
        print(cube_verdict(action))
        gaps = cube_gaps(action, found[0].equity, found[1].equity, found[1].behind)
        for choice, gap in zip(("double", "take"), gaps, strict=True):
            if abs(gap.mean) < gap.margin:
                print(f"Whether to {choice} is too close to call: give more --trials.")
    elif standing.cube_in_play and not cube:
        print("Add --cube to play with the cube.")


def _table(found: list[Rollout], rules: Ruleset) -> str:
    rows = [["", "Equity", "Behind" if found[0].play else "Gain", *chance_headings(rules)]]
    for each in found:
        equity, gap = (f"{e.mean:+.3f} ± {e.margin:.3f}" for e in (each.equity, each.behind))
        label = "X" if each.choice == "roll" else each.choice
        cells = chance_cells(each.chances, rules, each.play)
        rows.append([label, equity, gap if rows[1:] else "", *cells])
    return table(rows if len(found) > 1 else [row[:2] + row[3:] for row in rows])


def _fields(result: Rollout, rules: Ruleset) -> dict[str, object]:
    played = (
        {"play": result.choice, "result": position_code(result.play.result)} if result.play else {}
    )
    return {
        **played,
        "equity": round(result.equity.mean, 5),
        "standard_error": round(result.equity.error, 5),
        "chances": chance_fields(result.chances, 5, rules),
        "standard_errors": chance_fields(result.errors, 5, rules),
    }
