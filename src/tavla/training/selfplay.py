"""Self-play, which turns each decision into a lesson for each network.

The main network's lesson is the decision's best few plays, each with its exact mean over the 21
replies. How far that look-ahead surprised the network later in the game is added to all of them
alike. This is TD(lambda) with the luck of the dice taken out, and it leaves the differences between
the plays, which decide what is played, free of noise. The pruning network's lesson is the main
network's opinion of the plays that either of them likes.
"""

from typing import NamedTuple

import numpy as np

from tavla.engine.filters import Filter
from tavla.engine.inputs import BEAR_OFF_FORCED, HIT_AND_RUN_BANNED, TRIPLE_WIN
from tavla.engine.kernels.compiling import kernel, part
from tavla.engine.kernels.evaluation import Networks, evaluate, has_contact, look_up, score_plays
from tavla.engine.kernels.lookahead import (
    ROLL_CHANCES,
    ROLLS,
    TAKEN,
    Workspace,
    index_of_best,
    look_ahead,
    new_workspace,
    turned,
    worth_of_play,
)
from tavla.engine.kernels.plays import BOARD, SWITCHES, list_plays, to_board
from tavla.engine.kernels.simd import Array, at, copy_board
from tavla.engine.weights import OUTCOMES
from tavla.rules.ruleset import Ruleset

CANDIDATES = 3
RIVALS = 6
# Row 1 is for games in which a backgammon counts three. In the others it counts a little all the
# same: a loser who never ran from one would teach a backgammon rate that is no use to anyone.
PAYOFFS = np.array([[1, 2, 2.1, -1, -2, -2.1], [1, 2, 3, -1, -2, -3]], np.float32)

_MAX_TURNS = 300
_JUDGED = 20  # Plays that the main network sees at each decision.
_WINDOWS = (0.0, 0.25, 0.08)  # How far behind the best each candidate may be.
_EXPLORATION = 0.08
_RACES = 0.4  # The share of games played on after contact ends: races are soon learnt.
_REVISITS, _PUZZLES = 0.3, 1024
_BOTH_BANS = HIT_AND_RUN_BANNED | BEAR_OFF_FORCED
_RULES = {0: 0.66, _BOTH_BANS: 0.2, HIT_AND_RUN_BANNED: 0.02, BEAR_OFF_FORCED: 0.02}
_RULES |= {TRIPLE_WIN: 0.08, TRIPLE_WIN | _BOTH_BANS: 0.02}
# The usual start, and Nackgammon's, whose four back checkers lead to primes and back games.
_STARTS = (Ruleset().start, Ruleset(nackgammon=True).start)


class Lessons(NamedTuple):
    """A row for each decision: up to a fixed number of boards, with a target for each."""

    boards: Array
    targets: Array
    sizes: Array

    def rows(self, chosen: Array | slice) -> "Lessons":
        return Lessons(self.boards[chosen], self.targets[chosen], self.sizes[chosen])


def new_lessons(decisions: int, boards: int, targets: int) -> Lessons:
    return Lessons(
        np.zeros((decisions, boards, BOARD), np.int8),
        np.zeros((decisions, boards, targets), np.float32),
        np.zeros(decisions, np.int8),
    )


class _Game(NamedTuple):
    pruning: Filter
    board: Array
    main: Lessons
    pruner: Lessons
    surprises: Array  # For each turn, the look-ahead's value of the best play less the network's.
    misses: Array  # And the value of the network's best play less that of the pruned best.
    judged: Array  # Plays in the pruning network's order.
    values: Array
    worths: Array
    replies: Array
    reply_values: Array


@part
def _judge(
    networks: Networks, room: Workspace, game: _Game, turn: int, count: int, payoffs: Array
) -> int:
    """Evaluate the turn's likelier plays, and count them."""
    score_plays(networks, room.plays.boards, count, room.scores)
    floor = room.scores[index_of_best(at(room.scores, 0), count)] - game.pruning.margin
    passed = 0
    for rank in range(min(count, _JUDGED)):
        index = index_of_best(at(room.scores, 0), count)
        passed += rank < game.pruning.most and room.scores[index] >= floor
        room.scores[index] = TAKEN
        play, value = at(game.judged, rank * BOARD), at(game.values, rank * OUTCOMES)
        copy_board(play, at(room.plays.boards, index * BOARD))
        evaluate(networks, room.activations, play, value)
        game.worths[rank] = worth_of_play(value, at(payoffs, 0))
    best = index_of_best(at(game.worths, 0), min(count, _JUDGED))
    pruned = index_of_best(at(game.worths, 0), passed)
    for outcome in range(OUTCOMES):
        game.surprises[turn, outcome] = -game.values[best, outcome]
        game.misses[turn, outcome] = game.values[best, outcome] - game.values[pruned, outcome]
    return min(count, _JUDGED)


@part
def _choose_candidates(game: _Game, turn: int, count: int) -> None:
    """Start both lessons of a turn from its judged plays."""
    game.pruner.sizes[turn] = min(count, RIVALS)
    unused = 0
    for slot in range(min(count, RIVALS)):
        while game.worths[unused] < TAKEN / 2:
            unused += 1
        index = index_of_best(at(game.worths, 0), count) if slot < CANDIDATES else unused
        play, worth = at(game.judged, index * BOARD), game.worths[index]
        game.worths[index] = TAKEN
        copy_board(at(game.pruner.boards, (turn * RIVALS + slot) * BOARD), play)
        game.pruner.targets[turn, slot, 0] = worth
        if slot < CANDIDATES and game.pruner.targets[turn, 0, 0] - worth <= _WINDOWS[slot]:
            copy_board(at(game.main.boards, (turn * CANDIDATES + slot) * BOARD), play)
            game.main.sizes[turn] = slot + 1


@kernel
def _play(
    networks: Networks,
    room: Workspace,
    game: _Game,
    dice: Array,
    whims: Array,
    exact: bool,
    races: bool,
) -> int:
    """Play until the result can be looked up, and return the number of turns.

    Unless it `races`, it also stops when contact ends. Where a turn's whim is not negative,
    that picks the candidate that is played.
    """
    payoffs = PAYOFFS[1 if game.board[0, SWITCHES] & TRIPLE_WIN else 0]
    table = at(networks.bear_off, 0)
    for turn in range(len(dice)):
        count = list_plays(room.plays, game.board, 0, dice[turn, 0], dice[turn, 1])
        _choose_candidates(game, turn, _judge(networks, room, game, turn, count, payoffs))
        if not exact:
            game.main.sizes[turn] = 1
        size, boards = game.main.sizes[turn], game.main.boards[turn]
        for slot in range(size):
            target = at(game.main.targets, (turn * CANDIDATES + slot) * OUTCOMES)
            if not exact:
                evaluate(networks, room.activations, at(boards, 0), target)
            elif not look_up(table, at(boards, slot * BOARD), target):
                replies, values = game.replies, game.reply_values
                look_ahead(networks, room, boards, slot, payoffs, game.pruning, replies, values)
                for roll in range(len(ROLLS)):
                    for outcome in range(OUTCOMES):
                        target[turned(outcome)] += ROLL_CHANCES[roll] * values[roll, outcome]
            game.worths[slot] = worth_of_play(target, at(payoffs, 0))
        best = index_of_best(at(game.worths, 0), size)
        for outcome in range(OUTCOMES):
            game.surprises[turn, outcome] += game.main.targets[turn, best, outcome]
        played = best if whims[turn] < 0 else whims[turn] % size
        copy_board(at(game.board, 0), at(boards, played * BOARD))
        if look_up(table, at(game.board, 0), at(room.value, 0)):
            return turn + 1
        if not races and not has_contact(at(game.board, 0)):
            return turn + 1
    return len(dice)


@kernel
def _pass_surprises_back(game: _Game, turns: int, decay: float) -> None:
    """What pruning missed goes back in full, or the side with the harder plays would look worse."""
    for turn in range(turns - 2, -1, -1):
        for outcome in range(OUTCOMES):
            later = decay * game.surprises[turn + 1, turned(outcome)]
            later += game.misses[turn + 1, turned(outcome)]
            game.surprises[turn, outcome] += later
            for slot in range(CANDIDATES):
                game.main.targets[turn, slot, outcome] += later


class SelfPlay:
    """Plays games with itself. Each thread needs its own."""

    def __init__(
        self, networks: Networks, pruning: Filter, random: np.random.Generator, bans: bool = True
    ) -> None:
        self._random, self._left_out = random, 0 if bans else _BOTH_BANS
        self._puzzles = np.zeros((_PUZZLES, BOARD), np.int8)
        self._puzzlement = np.zeros(_PUZZLES)
        self._room = new_workspace(networks, 0)  # No cache: the weights keep changing.
        self._game = _Game(
            pruning,
            np.zeros((1, BOARD), np.int8),
            new_lessons(_MAX_TURNS, CANDIDATES, OUTCOMES),
            new_lessons(_MAX_TURNS, RIVALS, 1),
            np.zeros((_MAX_TURNS, OUTCOMES), np.float32),
            np.zeros((_MAX_TURNS, OUTCOMES), np.float32),
            np.zeros((_JUDGED, BOARD), np.int8),
            np.zeros((_JUDGED, OUTCOMES), np.float32),
            np.zeros(_JUDGED, np.float32),
            np.zeros((len(ROLLS), BOARD), np.int8),
            np.zeros((len(ROLLS), OUTCOMES), np.float32),
        )

    def play(self, networks: Networks, decay: float, exact: bool) -> tuple[Lessons, Lessons]:
        """One game's lessons for the main and the pruning network. `decay` is lambda.

        Unless `exact`, a target is the one reply that was played: noisy, but cheap enough to get
        a new network started.
        """
        game, random = self._game, self._random
        self._set_up()
        explores = random.random(_MAX_TURNS) < _EXPLORATION
        whims = np.where(explores, random.integers(0, 6, _MAX_TURNS), -1)
        races = not exact or random.random() < _RACES
        turns = _play(networks, self._room, game, self._roll(_MAX_TURNS), whims, exact, races)
        if not exact:
            values = game.main.targets[:turns, 0]
            game.surprises[: turns - 1] = np.roll(values[1:], 3, axis=1) - values[:-1]
            values += game.surprises[:turns]
            game.misses[:turns] = 0
        elif turns > 1:
            self._keep_puzzle(turns - 1)
        _pass_surprises_back(game, turns, decay)
        choices = np.flatnonzero(game.pruner.sizes[:turns] > 1)
        return game.main.rows(np.arange(turns)), game.pruner.rows(choices)

    def _keep_puzzle(self, turns: int) -> None:
        """Remember a board of this game, by how much the network was surprised there."""
        squares = np.square(self._game.surprises[:turns] @ PAYOFFS[0], dtype=float) + 1e-12
        turn = self._random.choice(turns, p=squares / squares.sum())
        slot = self._random.integers(_PUZZLES)
        self._puzzles[slot] = self._game.main.boards[turn, 0]
        self._puzzlement[slot] = squares.mean() ** 0.5

    def _roll(self, turns: int) -> Array:
        return -np.sort(-self._random.integers(1, 7, (turns, 2)))

    def _set_up(self) -> None:
        """Choose the rules and a start. Some games take up a puzzle, some open at random."""
        random, board, plays = self._random, self._game.board, self._room.plays
        if self._puzzlement.any() and random.random() < _REVISITS:
            slot = random.choice(_PUZZLES, p=self._puzzlement / self._puzzlement.sum())
            board[0] = self._puzzles[slot]
            return
        start = _STARTS[int(random.random() < 0.1)]
        switches = random.choice(list(_RULES), p=list(_RULES.values()))
        board[0] = to_board(start, switches & ~self._left_out)
        if random.random() < 0.25:
            for high, low in self._roll(int(random.geometric(0.25)) % 20):
                board[0] = plays.boards[random.integers(list_plays(plays, board, 0, high, low))]
