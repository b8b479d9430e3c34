"""`tavla duel`: how many points a game one player takes from another."""

import json
from functools import partial
from typing import Annotated

import typer

from tavla.analysis import duels
from tavla.analysis.duels import SIDES, Side
from tavla.analysis.workers import MAX_TRIALS
from tavla.cli.arguments import RulesOption
from tavla.cli.chances import table
from tavla.cli.files import say
from tavla.cli.trials import (
    JobsOption,
    JsonOption,
    SchedulerOption,
    SeedOption,
    progress_bar,
    workers_of,
)
from tavla.rules.ruleset import Ruleset


def duel(
    first: Annotated[str, typer.Argument(help=f"The first side: {SIDES}.", show_default=False)],
    second: Annotated[str, typer.Argument(help="The second side.", show_default=False)],
    rules: RulesOption = "coffeehouse",
    games: Annotated[int, typer.Option(min=4, max=MAX_TRIALS, help="Played in pairs.")] = 1000,
    seed: SeedOption = 0,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play two sides against each other without the cube, on mirrored dice, with luck taken out.

    gnubg is GNU Backgammon, if installed. unaware is our engine, judging as if nothing were banned.
    """
    ruleset, sides = Ruleset.named(rules), (Side.of(first), Side.of(second))
    workers, progress = workers_of(jobs, scheduler), partial(progress_bar, "Playing")
    result = duels.duel(
        *sides, rules=ruleset, games=games, seed=seed, progress=progress, **workers._asdict()
    )
    points, raw, wins = result.points, result.raw_points, result.wins
    if as_json:
        named = {"points": points, "raw_points": raw, "wins": wins}
        figures = {k: {"mean": e.mean, "standard_error": e.error} for k, e in named.items()}
        about = {"sides": list(map(str, sides)), "rules": ruleset.name, "games": result.games}
        print(json.dumps(about | figures))
        return
    played = f"{result.games} cubeless games" if ruleset.cube else f"{result.games} games"
    say(f"{sides[0]} against {sides[1]}, {played} under {ruleset.name} rules:")
    rows = [
        ["Points a game, luck taken out", f"{points.mean:+.3f}", f"± {points.margin:.3f}"],
        ["Points a game, as played", f"{raw.mean:+.3f}", f"± {raw.margin:.3f}"],
        ["Games won, luck taken out", f"{wins.mean:.1%}", f"± {wins.margin:.1%}"],
    ]
    print(table(rows))
    clear = abs(points.mean) > points.margin
    verdict = f"{sides[points.mean < 0]} is stronger" if clear else "Too close to call"
    say(f"{verdict}: ± is the 95% confidence interval.")
