"""The bots that need no network: a weighted score over every position that the roll can reach.

A score is for the side that has just played, and with contact it is roughly points per game.
"""

from collections.abc import Sequence
from math import exp, fsum
from operator import mul
from random import Random

from tavla.bots.judgement import Judgement, judgement
from tavla.room.race import mars_threatens, race_chance, race_score
from tavla.rules.dice import Dice
from tavla.rules.ladders import keeps_ladder
from tavla.rules.match import MAX_LENGTH, Match
from tavla.rules.position import OFF, Position, other
from tavla.rules.ruleset import Ruleset
from tavla.rules.scoring import DRAW, TRIPLE, verdict
from tavla.rules.turn import Play, legal_plays
from tavla.rules.variant import DOUBLE_STEPS, Variant
from tavla.rules.variants.tavla import TAVLA

_BLOT_FEATURES = (
    "chance to be hit",
    "chance to be hit against points",
    "pips at risk",
    "blots in range",
    "depth at risk",
    "depth squared at risk",
)
_WON = 1000.0
_PIPS_A_CHECKER = 5


class Heuristic:
    """Level `regular`. It is deterministic."""

    def rank(
        self, position: Position, plays: tuple[Play, ...], rules: Ruleset
    ) -> list[tuple[Play, float]]:
        """The legal `plays` of one roll with their scores, best first."""
        if position.has_contact:
            scores = self._contact_scores(plays, judgement(rules.variant))
        else:
            scores = [race_score(p.result.opponent, p.result.mover, rules) for p in plays]
        scored = [(p, _unless_over(s, p.result, rules)) for p, s in zip(plays, scores, strict=True)]
        return sorted(scored, key=lambda pair: -pair[1])

    def best(self, position: Position, dice: Dice, rules: Ruleset) -> Position:
        """The result of this bot's play, with the opponent on roll."""
        return self._chosen(position, legal_plays(position, dice, rules), rules).result

    def choose_play(self, match: Match) -> Play:
        """On a ladder, the best of the plays after which the next rung can be finished."""
        game, plays, rules = match.game, match.plays, match.game_rules
        climbing = tuple(play for play in plays if keeps_ladder(game, play, rules))
        return self._chosen(game.position, climbing or plays, rules)

    def names_double(self, match: Match) -> int:
        """The double that leaves the best chances. One that is played out earns the next roll."""

        def worth(die: int) -> tuple[float, bool, int]:
            chosen = match.choose(die)
            play = self.choose_play(chosen)
            if play.result.is_over:
                return 1.0, True, die
            is_whole = len(play.steps) == DOUBLE_STEPS
            game = chosen.play(play).game
            chance = win_chance(game.position, game.variant)
            return round(chance if game.turn == match.game.turn else 1 - chance, 3), is_whole, die

        return max(range(1, 7), key=worth)

    def offers_double(self, match: Match) -> bool:
        if not match.can_double:
            return False
        mine, theirs = _needs(match)
        cube, position = match.game.cube.value, match.game.position
        if theirs <= cube:  # Losing already loses the match, so the double is free.
            return True
        chance = win_chance(position, match.game.variant)
        plays_on_for_mars = (position.has_contact and chance > 0.92) or mars_threatens(
            position.opponent, position.mover
        )
        mars_counts = cube > 1 or not match.jacoby
        if plays_on_for_mars and mars_counts and not position.opponent[OFF]:
            return False
        return chance >= 0.72 + 0.1 * (theirs - mine) / (theirs + mine)

    def takes_double(self, match: Match) -> bool:
        doubler, _ = _needs(match)
        if doubler <= match.game.cube.value:  # Dropping would lose the match.
            return True
        position = match.game.position
        chance = 1 - win_chance(position, match.game.variant)
        return chance >= (0.26 if position.has_contact else 0.22)

    def beavers(self, match: Match) -> bool:
        """Only as the clear favourite, since the chance is a rough one."""
        return match.can_beaver and win_chance(match.game.position, match.game.variant) < 0.45

    def accepts_resignation(self, match: Match) -> bool:
        """Only when the offer wins the match, or when no mars is in sight."""
        game = match.game
        assert game.resignation
        loser, value = game.resignation
        if 0 < match.length <= match.score[other(loser)] + value * game.cube.value:
            return True
        position = game.seen_by(other(loser))
        if game.variant.most > TRIPLE:  # Each checker that is left scores a point.
            return value >= _checkers_left(position)
        if value > 1:
            return True
        if position.has_contact:
            return win_chance(position, game.variant) < 0.85
        return not mars_threatens(position.opponent, position.mover)

    def _chosen(self, position: Position, plays: tuple[Play, ...], rules: Ruleset) -> Play:
        if len(plays) < 2:
            return plays[0] if plays else Play((), position.flipped())
        return self.rank(position, plays, rules)[0][0]

    def _contact_scores(self, plays: tuple[Play, ...], judged: Judgement) -> list[float]:
        return [_weighed(judged.features(play.result), judged.for_play) for play in plays]


class Novice(Heuristic):
    """Level `novice`: it plays for what a beginner notices, and each turn overlooks something.

    Its mistakes come from misjudging what matters, never from moving at random.
    """

    def __init__(self, random: Random) -> None:
        self._random = random

    def _contact_scores(self, plays: tuple[Play, ...], judged: Judgement) -> list[float]:
        random = self._random
        care = 0.2 if random.random() < 0.5 else 1.0
        weights = [
            weight * random.uniform(0, 2) * (care if name in _BLOT_FEATURES else 1)
            for name, weight in zip(judged.names, judged.for_play, strict=True)
        ]
        seen = (judged.features(play.result) for play in plays)
        return [_weighed(features, weights) + random.gauss(0, 0.07) for features in seen]


def win_chance(position: Position, variant: Variant = TAVLA) -> float:
    """A rough chance that the side on roll wins."""
    if not position.has_contact:
        return race_chance(position.mover, position.opponent)
    judged = judgement(variant)
    return 1 / (1 + exp(_weighed(judged.features(position), judged.for_win)))


def _weighed(features: Sequence[float], weights: Sequence[float]) -> float:
    return fsum(map(mul, weights, features))


def _unless_over(score: float, result: Position, rules: Ruleset) -> float:
    """The score, unless the play ends the game. Only a pin can end one before the last is off."""
    if result.is_over:
        return _WON
    points = verdict(result, rules) if any(result.trapped) else 0
    return score if not points else 0.0 if points == DRAW else _WON * points


def _checkers_left(position: Position) -> float:
    """About how many checkers the opponent will have left when the mover finishes."""
    mine, theirs = position.pips
    count = position.checkers - position.opponent[OFF]
    return (theirs - mine) / min(theirs / count, _PIPS_A_CHECKER)


def _needs(match: Match) -> tuple[int, int]:
    """The points that the player on roll still needs, then the other's."""
    if not match.length:  # Money is played like the start of a match too long to end.
        return MAX_LENGTH * match.max_cube, MAX_LENGTH * match.max_cube
    turn = match.game.turn or 0
    return match.length - match.score[turn], match.length - match.score[other(turn)]
