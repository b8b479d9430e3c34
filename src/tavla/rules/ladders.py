"""Steps that one player makes straight after others, such as the rungs of Gülbahar's ladder."""

from dataclasses import replace

from tavla.rules.game import Game, next_due
from tavla.rules.position import Player
from tavla.rules.ruleset import Ruleset
from tavla.rules.turn import Play, can_play_all
from tavla.rules.variant import DOUBLE_STEPS, turn_passes


def rungs_ahead(game: Game, player: Player) -> list[int]:
    """The doubles that would follow if the player finished each in turn."""
    rungs: list[int] = []
    while game.dice and game.variant.sequel is not turn_passes:
        game = replace(game, **next_due(game, game.variant, player, DOUBLE_STEPS))
        if not game.dice or game.turn != player or game.dice[0] in rungs:
            break
        rungs.append(game.dice[0])
    return rungs


def keeps_ladder(game: Game, play: Play, rules: Ruleset) -> bool:
    """Whether the player could finish any steps that would be theirs straight after this play."""
    assert game.turn is not None
    if game.variant.sequel is turn_passes or play.result.is_over:
        return True
    then = next_due(game, game.variant, game.turn, len(play.steps))
    if then["turn"] != game.turn or not then["dice"]:
        return True
    return can_play_all(play.result.flipped(), then["dice"], rules, then["count"])
