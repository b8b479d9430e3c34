"""The answers of `tavla hint --jsonl`."""

from typing import TYPE_CHECKING

from tavla.analysis.positions import Evaluation, unfinished
from tavla.bots.heuristic import Heuristic
from tavla.cli.chances import chance_fields, cube_fields
from tavla.engine.standing import Standing
from tavla.formats.notation import notation
from tavla.formats.position_code import position_code
from tavla.formats.position_fields import fields_of
from tavla.formats.situation import Situation
from tavla.rules.errors import InvalidValueError
from tavla.rules.position import Position
from tavla.rules.ruleset import Ruleset
from tavla.rules.turn import legal_plays

if TYPE_CHECKING:
    from tavla.engine.player import Engine


def answer(
    bot: "Heuristic | Engine", top: int | None, counts: bool, situation: Situation, rules: Ruleset
) -> dict[str, object]:
    """A line that gave `counts` gets its results in that form, still from the mover's side."""
    position, standing = unfinished(situation, rules).position, Standing.of(situation, rules)
    own = standing.rules

    def written(result: Position) -> object:
        return fields_of(result.flipped(), own) if counts else position_code(result)

    if situation.dice is None and not isinstance(bot, Heuristic):
        return _before_the_roll(bot, situation, standing)
    if situation.dice is None and situation.cause == "named":
        return {"double": bot.names_double(situation.match(rules))}
    if situation.dice is None:
        raise InvalidValueError("this level only ranks plays: give the dice, or leave out --level")
    dice = situation.dice
    listed: list[dict[str, object]]
    if isinstance(bot, Heuristic):
        scored = bot.rank(position, legal_plays(position, dice, own, situation.count), own)
        listed = [
            {"result": written(play.result), "play": notation(play), "score": round(score, 4)}
            for play, score in scored[: top or 1]
        ]
    elif top is None:
        return {"best": written(bot.best(position, dice, standing))}
    else:
        listed = [
            {
                "result": written(play.result),
                "play": notation(play),
                "equity": round(equity, 4),
                "chances": chance_fields(chances, 4, own),
                "depth": depth,
            }
            for play, chances, equity, depth in bot.rank(position, dice, standing)[:top]
        ]
    best = listed[0]["result"] if listed else written(position.flipped())
    return {"best": best} if top is None else {"best": best, "plays": listed}


def _before_the_roll(bot: "Engine", situation: Situation, standing: Standing) -> dict[str, object]:
    cube = bot.analyse_cube(situation.position, standing)
    chances, equity, match_chance = Evaluation.of(cube, standing)
    fields: dict[str, object] = {
        "equity": round(equity, 4),
        "chances": chance_fields(chances, 4, standing.rules),
        "match_chance": match_chance and round(match_chance, 4),
        "cube": cube_fields(cube) if standing.can_double else None,
    }
    if situation.cause == "named":
        fields["double"] = bot.best_double(situation.position, standing)
    return fields
