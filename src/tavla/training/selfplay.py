"""Self-play, which turns each decision into a lesson for each network.

The main network's lesson is the decision's best few plays, each with its exact mean over the 21
replies. How far that look-ahead surprised the network later in the game is added to all of them
alike. This is TD(lambda) with the luck of the dice taken out, and it leaves the differences between
the plays, which decide what is played, free of noise. The pruning network's lesson is the main
network's opinion of the plays that either of them likes.

With a teacher, its values of those plays are the targets instead, except in games from odd starts:
a teacher need not have met such positions, and look-ahead improves on any network.
"""

from random import Random
from typing import NamedTuple

import numpy as np

from tavla.engine.boards import BOARD, DUE, OTHER, SWITCHES, board_in, is_won, turned_board
from tavla.engine.filters import Filter
from tavla.engine.inputs import BEAR_OFF_FORCED, HIT_AND_RUN_BANNED, TRIPLE_WIN
from tavla.engine.kernels.compiling import kernel, subroutine
from tavla.engine.kernels.evaluation import (
    Networks,
    evaluate,
    evaluate_boards,
    has_contact,
    look_up,
    new_activations,
    score_plays,
)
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
from tavla.engine.kernels.plays import to_board
from tavla.engine.kernels.relative_plays import list_any_plays
from tavla.engine.kernels.simd import Array, at, copy_board, copy_turned
from tavla.engine.pending import cause_in
from tavla.engine.rulebook import RELATIVE
from tavla.engine.values import payouts
from tavla.engine.weights import OUTCOMES
from tavla.rules.ruleset import Ruleset, rules_of
from tavla.rules.variant import CHOICE, TRIPLE, Variant
from tavla.rules.variants.tavla import TAVLA
from tavla.training.starts import odd_position

CANDIDATES = 3
RIVALS = 6
# Row 1 is for games in which a backgammon counts three. In the others it counts a little all the
# same: a loser who never ran from one would teach a backgammon rate that is no use to anyone.
PAYOFFS = np.array([[1, 2, 2.1, -1, -2, -2.1], [1, 2, 3, -1, -2, -3]], np.float32)

_MAX_TURNS = 300
_JUDGED, _JUDGED_IN_A_RELATIVE = 20, 8  # Plays that the main network sees at each decision.
_WINDOWS = (0.0, 0.25, 0.08)  # How far behind the best each candidate may be.
_EXPLORATION = 0.08
_RACES = 0.4  # The share of games played on after contact ends: races are soon learnt.
_REVISITS = 0.3  # The share of games that start from a board which surprised the network.
_KEPT_BOARDS = 1024
_BOTH_BANS = HIT_AND_RUN_BANNED | BEAR_OFF_FORCED
_RULES = {0: 0.66, _BOTH_BANS: 0.2, HIT_AND_RUN_BANNED: 0.02, BEAR_OFF_FORCED: 0.02}
_RULES |= {TRIPLE_WIN: 0.08, TRIPLE_WIN | _BOTH_BANS: 0.02}
_ODD_TRIPLE_WINS = 0.3  # Odd starts get it more often, since backgammons are common only there.
# The usual start, and Nackgammon's, whose four back checkers lead to primes and back games.
_STARTS = (Ruleset().start, Ruleset(nackgammon=True).start)


def payoffs_of(variant: Variant) -> Array:
    """`PAYOFFS` for any game, in units that make its errors about as large as tavla's."""
    if variant is TAVLA:
        return PAYOFFS
    wins = np.array(payouts(rules_of(variant)), np.float32) / max(1, variant.most / TRIPLE)
    return np.tile(np.concatenate((wins, -wins)), (2, 1))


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
    payoffs: Array
    board: Array
    again: Array  # For each turn, whether it is taken by the side that took the one before.
    main: Lessons
    pruner: Lessons
    surprises: Array  # For each turn, the look-ahead's value of the best play less the network's.
    misses: Array  # And the value of the network's best play less that of the pruned best.
    judged: Array  # Plays in the pruning network's order.
    values: Array
    worths: Array


@subroutine
def _judge(
    networks: Networks, workspace: Workspace, game: _Game, turn: int, count: int, payoffs: Array
) -> int:
    """Evaluate the turn's likelier plays, and count them."""
    score_plays(networks, workspace.plays.boards, count, workspace.scores)
    floor = workspace.scores[index_of_best(at(workspace.scores, 0), count)] - game.pruning.margin
    judged = min(count, len(game.worths))
    passed, most = 0, 6 if cause_in(game.board[0, DUE]) == CHOICE else game.pruning.most
    for rank in range(judged):
        index = index_of_best(at(workspace.scores, 0), count)
        passed += rank < most and workspace.scores[index] >= floor
        workspace.scores[index] = TAKEN
        play, value = at(game.judged, rank * BOARD), at(game.values, rank * OUTCOMES)
        copy_board(play, at(workspace.plays.boards, index * BOARD))
        evaluate(networks, workspace.activations, play, value)
        game.worths[rank] = worth_of_play(value, at(payoffs, 0))
    best = index_of_best(at(game.worths, 0), judged)
    pruned = index_of_best(at(game.worths, 0), passed)
    for outcome in range(OUTCOMES):
        game.surprises[turn, outcome] = -game.values[best, outcome]
        game.misses[turn, outcome] = game.values[best, outcome] - game.values[pruned, outcome]
    return judged


@subroutine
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
    workspace: Workspace,
    game: _Game,
    dice: Array,
    forced: Array,
    most: int,
    exact: bool,
    races: bool,
) -> int:
    """Play until the result can be looked up, and return the number of turns.

    Each turn has at `most` so many candidates. If `exact` their targets look one roll ahead, and
    otherwise they are the network's own values. Unless it `races`, tavla also stops when contact
    ends. Where `forced` is not negative, it picks the candidate that is played.
    """
    payoffs = game.payoffs[1 if game.board[0, SWITCHES] & TRIPLE_WIN else 0]
    table, book = at(networks.bear_off, 0), at(networks.rulebook, 0)
    for turn in range(len(dice)):
        game.again[turn] = game.board[0, OTHER + DUE] != 0
        if game.again[turn]:
            copy_turned(at(game.board, 0), at(game.board, 0))
        high, low = dice[turn, 0], dice[turn, 1]
        count = list_any_plays(networks.rulebook, workspace.plays, game.board, 0, high, low)
        _choose_candidates(game, turn, _judge(networks, workspace, game, turn, count, payoffs))
        game.main.sizes[turn] = min(game.main.sizes[turn], most)
        size, boards = game.main.sizes[turn], game.main.boards[turn]
        for slot in range(size):
            target = at(game.main.targets, (turn * CANDIDATES + slot) * OUTCOMES)
            if not exact:
                evaluate(networks, workspace.activations, at(boards, slot * BOARD), target)
            elif not look_up(table, book, at(boards, slot * BOARD), target):
                play, goes_on = at(boards, slot * BOARD), boards[slot, OTHER + DUE] != 0
                if goes_on:
                    copy_turned(play, play)
                look_ahead(networks, workspace, boards, slot, payoffs, game.pruning)
                if goes_on:
                    copy_turned(play, play)
                for roll in range(len(ROLLS)):
                    for outcome in range(OUTCOMES):
                        share = ROLL_CHANCES[roll] * workspace.reply_values[roll, outcome]
                        target[outcome if goes_on else turned(outcome)] += share
            game.worths[slot] = worth_of_play(target, at(payoffs, 0))
        best = index_of_best(at(game.worths, 0), size)
        for outcome in range(OUTCOMES):
            game.surprises[turn, outcome] += game.main.targets[turn, best, outcome]
        played = best if forced[turn] < 0 else forced[turn] % size
        copy_board(at(game.board, 0), at(boards, played * BOARD))
        if look_up(table, book, at(game.board, 0), at(workspace.value, 0)):
            return turn + 1
        if not races and not book[RELATIVE] and not has_contact(at(game.board, 0)):
            return turn + 1
    return len(dice)


@kernel
def _pass_surprises_back(game: _Game, turns: int, decay: float) -> None:
    """What pruning missed goes back in full, or the side with the harder plays would look worse."""
    for turn in range(turns - 2, -1, -1):
        for outcome in range(OUTCOMES):
            same = outcome if game.again[turn + 1] else turned(outcome)
            later = decay * game.surprises[turn + 1, same] + game.misses[turn + 1, same]
            game.surprises[turn, outcome] += later
            for slot in range(CANDIDATES):
                game.main.targets[turn, slot, outcome] += later


class SelfPlay:
    """Plays games with itself. Each thread needs its own."""

    def __init__(
        self,
        networks: Networks,
        pruning: Filter,
        random: np.random.Generator,
        bans: bool = True,
        odd_starts: float = 0.0,
        teacher: Networks | None = None,
        variant: Variant = TAVLA,
    ) -> None:
        self._variant, self._rulebook = variant, networks.rulebook
        self._random, self._left_out = random, 0 if bans else _BOTH_BANS
        self._odd_starts = odd_starts
        self._teacher = teacher and (teacher, new_activations(teacher))
        self._kept = np.zeros((_KEPT_BOARDS, BOARD), np.int8)
        self._kept_surprise = np.zeros(_KEPT_BOARDS)
        self._kept_odd = np.zeros(_KEPT_BOARDS, bool)
        self._workspace = new_workspace(networks, 0)  # No cache: the weights keep changing.
        judged = _JUDGED if variant is TAVLA else _JUDGED_IN_A_RELATIVE
        self._game = _Game(
            pruning,
            payoffs_of(variant),
            np.zeros((1, BOARD), np.int8),
            np.zeros(_MAX_TURNS, bool),
            new_lessons(_MAX_TURNS, CANDIDATES, OUTCOMES),
            new_lessons(_MAX_TURNS, RIVALS, 1),
            np.zeros((_MAX_TURNS, OUTCOMES), np.float32),
            np.zeros((_MAX_TURNS, OUTCOMES), np.float32),
            np.zeros((judged, BOARD), np.int8),
            np.zeros((judged, OUTCOMES), np.float32),
            np.zeros(judged, np.float32),
        )

    def play(self, networks: Networks, decay: float, exact: bool) -> tuple[Lessons, Lessons]:
        """One game's lessons for the main and the pruning network. `decay` is lambda.

        Unless `exact`, a target is the one reply that was played: noisy, but cheap enough to get
        a new network started.
        """
        game, random = self._game, self._random
        odd = self._set_up()
        taught = self._teacher is not None and not odd
        explores = random.random(_MAX_TURNS) < _EXPLORATION
        forced = np.where(explores, random.integers(0, 6, _MAX_TURNS), -1)
        races = not exact or random.random() < _RACES
        dice, most = self._roll(_MAX_TURNS), CANDIDATES if exact or taught else 1
        turns = _play(
            networks, self._workspace, game, dice, forced, most, exact and not taught, races
        )
        if taught:
            self._ask_teacher(turns)
        elif not exact:
            values = game.main.targets[:turns, 0]
            later = np.where(game.again[1:turns, None], values[1:], np.roll(values[1:], 3, axis=1))
            game.surprises[: turns - 1] = later - values[:-1]
            values += game.surprises[:turns]
            game.misses[:turns] = 0
        if exact and turns > 1:
            self._keep_board(turns - 1, odd)
        if not taught:
            _pass_surprises_back(game, turns, decay)
        choices = np.flatnonzero(game.pruner.sizes[:turns] > 1)
        return game.main.rows(np.arange(turns)), game.pruner.rows(choices)

    def _ask_teacher(self, turns: int) -> None:
        assert self._teacher
        boards, targets, sizes = self._game.main.rows(slice(turns))
        used = np.arange(CANDIDATES) < sizes[:, None]
        own, taught = targets[:, 0].copy(), targets[used]
        evaluate_boards(*self._teacher, boards[used], taught)
        targets[used] = taught
        self._game.surprises[:turns] = targets[:, 0] - own

    def _keep_board(self, turns: int, odd: bool) -> None:
        """Keep one board of this game to start from again, the more surprising the likelier."""
        game = self._game
        squares = np.square(game.surprises[:turns] @ game.payoffs[0], dtype=float) + 1e-12
        turn = self._random.choice(turns, p=squares / squares.sum())
        slot = self._random.integers(_KEPT_BOARDS)
        if is_won(game.main.boards[turn, 0].tobytes()):
            return
        self._kept[slot], self._kept_odd[slot] = game.main.boards[turn, 0], odd
        self._kept_surprise[slot] = squares.mean() ** 0.5

    def _roll(self, turns: int) -> Array:
        return -np.sort(-self._random.integers(1, 7, (turns, 2)))

    def _set_up(self) -> bool:
        """Choose the rules and a start. Returns whether it is odd, or comes from an odd one."""
        random, board = self._random, self._game.board
        if self._kept_surprise.any() and random.random() < _REVISITS:
            slot = random.choice(_KEPT_BOARDS, p=self._kept_surprise / self._kept_surprise.sum())
            board[0] = self._kept[slot]
            return bool(self._kept_odd[slot])
        if self._variant is not TAVLA:
            return self._set_up_relative()
        switches = random.choice(list(_RULES), p=list(_RULES.values())) & ~self._left_out
        if random.random() < self._odd_starts:
            switches |= TRIPLE_WIN * (random.random() < _ODD_TRIPLE_WINS)
            board[0] = to_board(odd_position(Random(random.bytes(8))), switches)
            return True
        board[0] = to_board(_STARTS[int(random.random() < 0.1)], switches)
        if random.random() < 0.25:
            self._play_at_random(int(random.geometric(0.25)) % 20)
        return False

    def _set_up_relative(self) -> bool:
        """A relative's odd start is one that many random plays have made."""
        random, rules = self._random, rules_of(self._variant)
        self._game.board[0] = np.frombuffer(board_in(rules, rules.start), np.int8)
        odd = random.random() < self._odd_starts
        if odd or random.random() < 0.25:
            self._play_at_random(int(random.geometric(0.04 if odd else 0.25)))
        return bool(odd)

    def _play_at_random(self, turns: int) -> None:
        """Stops short of a play that would end the game."""
        board, plays = self._game.board, self._workspace.plays
        for high, low in self._roll(turns):
            count = list_any_plays(self._rulebook, plays, board, 0, high, low)
            play = plays.boards[self._random.integers(count)].tobytes()
            if is_won(play):
                return
            board[0] = np.frombuffer(turned_board(play) if play[OTHER + DUE] else play, np.int8)
