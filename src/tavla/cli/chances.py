"""Chances and equities as the commands write them."""

from collections.abc import Sequence

from tavla.engine.cube import CubeAnalysis
from tavla.engine.standing import Standing
from tavla.engine.values import Chances, Stakes, has_mars
from tavla.formats.notation import win_names
from tavla.rules.ruleset import Ruleset
from tavla.rules.scoring import DRAW, verdict
from tavla.rules.turn import Play


def chance_headings(rules: Ruleset) -> list[str]:
    if not has_mars(rules):
        return ["Win", "Points"]
    mars, triple = win_names(rules)
    return _shown(["Win", mars.title(), triple.title(), f"Lose {mars}", f"Lose {triple}"], rules)


def chance_cells(chances: Chances, rules: Ruleset, play: Play | None = None) -> list[str]:
    if play and verdict(play.result, rules) == DRAW:
        return _shown(["draw", "-", "-", "-", "-"], rules)
    if not has_mars(rules):
        return [f"{abs(chances.win):.1%}", f"{Stakes.points(rules).equity(chances):+.2f}"]
    return _shown([f"{abs(chance):.1%}" for chance in chances], rules)


def equity_scale(standing: Standing) -> str:
    """What the equities are measured in, as a sentence."""
    cube = ", cube included" if standing.cube_in_play else ""
    if standing.away:
        return f"Equity is for this score{cube}: a single win is +1 and a single loss -1."
    stake = f", divided by the cube's {standing.cube}" if standing.cube > 1 else ""
    return f"Equity is in points a game{cube}{stake}."


def chance_fields(chances: Chances, digits: int, rules: Ruleset) -> dict[str, float]:
    """In a game without a mars, only the chance of winning."""
    parts = chances._asdict() if has_mars(rules) else {"win": chances.win}
    return {name: round(part, digits) for name, part in parts.items()}


def cube_fields(cube: CubeAnalysis) -> dict[str, object]:
    equities = {"no_double": cube.no_double, "take": cube.take, "drop": cube.drop}
    beaver = {}
    if cube.beaver is not None:
        beaver = {"beaver": round(cube.beaver, 4), "should_beaver": cube.should_beaver}
    return {name: round(equity, 4) for name, equity in equities.items()} | {
        "should_double": cube.should_double,
        "should_take": cube.should_take,
        "too_good": cube.too_good,
        **beaver,
    }


def cube_verdict(cube: CubeAnalysis) -> str:
    offer = (
        "double" if cube.should_double else "too good to double" if cube.too_good else "no double"
    )
    answer = "beaver" if cube.should_beaver else "take" if cube.should_take else "drop"
    return f"Cube action: {offer}, {answer}."


def table(rows: Sequence[Sequence[str]]) -> str:
    """Aligned columns: the first to the left, the figures to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
    )
    return "\n".join(f"  {line}".rstrip() for line in lines)


def _shown(cells: list[str], rules: Ruleset) -> list[str]:
    return cells if rules.triple_win else [cells[0], cells[1], cells[3]]
