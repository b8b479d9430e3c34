"""Checks a saved match from nothing but its own record: every roll, every play, every result.

A record shows that its dice came from the chains whose ends it lists. That those ends were fixed
before the first roll is what each player's device saw, and no file can show.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from tavla.formats.notation import dice_text
from tavla.formats.record import (
    Action,
    CubeAction,
    GameRecord,
    MatchRecord,
    Offer,
    Outcome,
    Proof,
    Turn,
)
from tavla.formats.replay import replay
from tavla.room.audit import MismatchError, require, thrown
from tavla.room.chain import SCHEME, Strand, extends
from tavla.rules.errors import TavlaError
from tavla.rules.match import Match, forfeited, scored
from tavla.rules.position import PLAYERS, other


def verify(record: MatchRecord) -> int:
    """How many rolls were checked. Raises MismatchError, naming the first thing that is wrong."""
    if record.proof is None:
        for number, decision in replay(record):
            if decision.fault:
                raise MismatchError(f"game {number}: {decision.fault.message}")
        raise MismatchError("its dice cannot be checked: only an online match's JSON has the proof")
    require(record.proof.scheme == SCHEME, "its dice use an unknown scheme: update Tavla")
    require(record.length, "a money session cannot have been played with checked dice")
    chains = _Chains(record.proof)
    match = Match.start(record.length, record.rules)
    for number, game in enumerate(record.games, 1):
        with _naming(f"game {number}"):
            match = match.next_game() if number > 1 else match
            require(game.score == match.score, f"the score was {match.score[0]}-{match.score[1]}")
            require(game.crawford == match.crawford, "the Crawford game is marked wrongly")
            require(game.start is None, "it does not begin from the opening position")
        match = _replayed(match, game, chains)
        with _naming(f"game {number}, result"):
            match = _ended(match, game.outcome)
        chains.index += 1
    return chains.rolls


class _Chains:
    def __init__(self, proof: Proof) -> None:
        self.index = 1
        self.rolls = 0
        self._match_id = proof.match_id
        self._strands = [Strand(ends) for ends in proof.ends]

    def rolled(self, match: Match, turn: Turn, game: GameRecord) -> Match:
        """The match with this turn's dice on the table, and any opening throw before them."""
        if turn.proof is None:
            raise MismatchError("the roll has no proof")
        index, links = turn.proof
        require(index == self.index, f"the roll uses link {index} when link {self.index} was due")
        for seat in PLAYERS:
            strand = self._strands[seat]
            genuine = extends(strand, index, links[seat])
            require(genuine, f"player {seat}'s link for the roll is not from their chain")
            self._strands[seat] = Strand(strand.ends, index, links[seat])
        opening = match.game.phase == "opening"
        throws, dice = thrown(self._match_id, index, links, opening, match.rules.reroll_opening)
        if not match.game.turns:
            require(list(game.throws) == throws, "the opening throw is not what the links make")
        require(turn.dice == dice, f"the roll is wrong: its links make {dice[0]}-{dice[1]}")
        for throw in throws:
            match = match.open(throw)
        self.index += 1
        self.rolls += 1
        return match if throws and match.game.dice else match.roll(dice)


def _replayed(match: Match, game: GameRecord, chains: _Chains) -> Match:
    turns = [action for action in game.actions if isinstance(action, Turn)]
    where = f"game {match.number}"
    require(turns or not game.throws, f"{where}: the opening throw has no proof")
    # An offer made on seeing a roll is written before it, but no offer precedes a game's first.
    if turns:
        with _naming(f"{where}, turn 1 ({dice_text(turns[0].dice)})"):
            match = chains.rolled(match, turns[0], game)
    seen = 0
    for action in game.actions:
        what = dice_text(action.dice) if isinstance(action, Turn) else "before the play"
        with _naming(f"{where}, turn {seen + 1} ({what})"):
            if isinstance(action, Turn):
                match = chains.rolled(match, action, game) if seen else match
                seen += 1
            match = _after(match, action)
    return match


def _after(match: Match, action: Action) -> Match:
    if isinstance(action, Offer):
        offered = match.resign(action.player, action.value)
        return offered.accept_resignation() if action.accepted else offered.refuse_resignation()
    require(action.player == match.game.actor, f"it was not player {action.player}'s turn")
    if isinstance(action, CubeAction):
        require(action.type != "beaver", "a match has no beavers")
        return {"double": match.double, "take": match.take, "drop": match.drop}[action.type]()
    require(action.board is None, "the play is given as a board, which only an illegal one is")
    return match if action.steps is None else match.play(action.steps)


def _ended(match: Match, outcome: Outcome | None) -> Match:
    if outcome and not match.game.result:
        loser = other(outcome.winner)
        if outcome.ending == "resigned":
            match = match.resign(loser)
        elif outcome.ending in ("timeout", "absent", "left"):
            match = scored(match, forfeited(match, loser, outcome.ending))
    result = match.game.result
    if result is None:
        require(outcome is None, "the game had not ended")
    else:
        true = f"player {result.winner} won {result.points} ({result.ending.replace('_', ' ')})"
        require(outcome == (result.winner, result.points, result.ending), f"in fact {true}")
    return match


@contextmanager
def _naming(place: str) -> Iterator[None]:
    try:
        yield
    except TavlaError as error:
        raise MismatchError(f"{place}: {error}") from None
