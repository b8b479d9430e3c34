"""Matches set up at a given moment, and played on by bots."""

from dataclasses import replace
from random import Random

from tavla.formats.notation import notation
from tavla.rules.game import Game
from tavla.rules.match import Match
from tavla.rules.position import Position
from tavla.rules.ruleset import COFFEEHOUSE

HOME_BOARD = {6: 3, 5: 3, 4: 3, 3: 2, 2: 2, 1: 2}


def table(mover, opponent, dice=None, rules=COFFEEHOUSE, length=25, score=(0, 0)):
    """Player 0 is the mover."""
    position = Position.of(mover, opponent)
    game = Game((position.mover, position.opponent), 0, dice, turns=10)
    return replace(Match.start(length, rules), game=game, score=score)


def opening(dice):
    side = {24: 2, 13: 5, 8: 3, 6: 5}
    return table(side, side, dice)


def played(bot, match):
    return notation(bot.choose_play(match))


def play_match(bots, match, seed):
    """The rules judge every decision on the way, so an illegal one raises."""
    random = Random(seed)
    while match.winner is None:
        phase, bot = match.game.phase, bots[match.game.actor or 0]
        dice = random.randint(1, 6), random.randint(1, 6)
        if phase == "over":
            match = match.next_game()
        elif phase == "opening":
            match = match.open(dice)
        elif phase == "roll":
            match = match.double() if bot.offers_double(match) else match.roll(dice)
        elif phase == "double":
            match = match.take() if bot.takes_double(match) else match.drop()
        else:
            match = match.play(bot.choose_play(match))
    return match
