"""Makes the opening book and the puzzles again: `python -m tools.stock [GAME...]`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tavla.analysis.workers import Workers
from tavla.engine.here import weights_name
from tavla.output import write_file
from tavla.rules.ruleset import PRESETS
from tavla.rules.variants import VARIANTS
from tavla.rules.variants.tavla import TAVLA
from tools.client import WEB
from tools.stock.book import book
from tools.stock.puzzles import puzzles

FOLDER = WEB / "src" / "desk" / "data"


def main(
    games: Annotated[list[str] | None, typer.Argument(help="By default, all of them.")] = None,
    folder: Path = FOLDER,
    jobs: int = 1,
    scale: Annotated[float, typer.Option(help="Multiplies the trials and the puzzles.")] = 1,
) -> None:
    if unknown := set(games or ()) - set(VARIANTS):
        raise typer.BadParameter(f"{min(unknown)} is not one of {', '.join(VARIANTS)}")

    def keep(name: str, game: str, entries: list[object]) -> None:
        lines = ",\n".join(json.dumps(entry, separators=(",", ":")) for entry in entries)
        text = f'{{"weights":"{weights_name(None, game)}","entries":[\n{lines}\n]}}\n'
        write_file(folder / f"{name}.json", text.encode(), force=True)
        print(f"{name}: {len(entries)}", flush=True)

    with Workers(jobs).mapper() as spread:
        for game in games or VARIANTS:
            keep(f"puzzles-{game}", game, [*puzzles(VARIANTS[game], spread, scale)])
            for rules in PRESETS.values() if game == TAVLA.key else ():
                keep(rules.name, game, [*book(rules, spread, scale)])


if __name__ == "__main__":
    typer.run(main)
