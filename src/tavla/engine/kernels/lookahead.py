"""One roll of look-ahead: the best reply to each of the 21 rolls, and their mean value.

Payoffs are what each of the six outcomes is worth to the side on roll.
"""

from typing import NamedTuple

import numpy as np

from tavla.engine.boards import BOARD, DUE, MAX_PLAYS
from tavla.engine.filters import SHORTFALL, Filter
from tavla.engine.kernels.compiling import inlined, kernel, subroutine
from tavla.engine.kernels.evaluation import (
    Activations,
    Networks,
    evaluate,
    new_activations,
    score_plays,
)
from tavla.engine.kernels.halves import is_finished
from tavla.engine.kernels.plays import PlayList, new_play_list
from tavla.engine.kernels.relative_plays import list_any_plays
from tavla.engine.kernels.simd import (
    Array,
    Pointer,
    address_of,
    at,
    copy_board,
    copy_turned,
    eight_bytes,
)
from tavla.engine.pending import cause_in
from tavla.engine.weights import OUTCOMES
from tavla.rules.dice import ROLLS as ROLLS_AND_WAYS
from tavla.rules.variant import CHOICE, ROLL

ROLLS = np.array([(max(roll), min(roll)) for roll, _ in ROLLS_AND_WAYS], np.int64)
ROLL_CHANCES = np.array([ways / 36 for _, ways in ROLLS_AND_WAYS])
TAKEN = -1e30  # The score of a play that has been picked already.

_HASH_FACTOR = 0x2545F4914F6CDD1D


class Workspace(NamedTuple):
    """All the memory that a search writes to. One thread uses it at a time."""

    plays: PlayList
    activations: Activations
    scores: Array
    value: Array
    keys: Array
    cached: Array
    replies: Array  # The best play of each roll, from the last board looked ahead from.
    reply_values: Array


def new_workspace(networks: Networks, cache_slots: int) -> Workspace:
    """`cache_slots` is a power of two, or 0 for no cache."""
    return Workspace(
        new_play_list(),
        new_activations(networks),
        np.zeros(MAX_PLAYS, np.float32),
        np.zeros(OUTCOMES, np.float32),
        np.zeros(cache_slots, np.int64),
        np.zeros((cache_slots, OUTCOMES), np.float32),
        np.zeros((len(ROLLS), BOARD), np.int8),
        np.zeros((len(ROLLS), OUTCOMES), np.float32),
    )


@inlined
def turned(outcome: int) -> int:
    """The same outcome, as the other side sees it."""
    return outcome + 3 if outcome < 3 else outcome - 3


@inlined
def worth_of_play(value: Pointer, payoffs: Pointer) -> float:
    """What a play is worth to the side that made it, given the value of the board it leaves."""
    worth = 0.0
    for outcome in range(OUTCOMES):
        worth += value[turned(outcome)] * payoffs[outcome]
    return worth


@inlined
def index_of_best(scores: Pointer, count: int) -> int:
    best, top = 0, scores[0]
    for index in range(1, count):
        better = scores[index] > top
        best, top = (index if better else best), (scores[index] if better else top)
    return best


@inlined
def _evaluate_once(
    networks: Networks, workspace: Workspace, board: Pointer, value: Pointer
) -> None:
    """Evaluate through the cache, in which the newest board takes its slot."""
    if not len(workspace.keys):
        evaluate(networks, workspace.activations, board, value)
        return
    key = address_of(at(networks.scales, 0))  # In the browser, all networks share the cache.
    for word in range(BOARD // 8):
        key = (key ^ key >> 29 ^ eight_bytes(at(board, 8 * word))) * _HASH_FACTOR
    slot = key >> 40 & len(workspace.keys) - 1
    cached = at(workspace.cached, slot * OUTCOMES)
    if workspace.keys[slot] != key:
        workspace.keys[slot] = key
        evaluate(networks, workspace.activations, board, cached)
    for outcome in range(OUTCOMES):
        value[outcome] = cached[outcome]


@inlined
def _keep_reply(workspace: Workspace, roll: int, play: Pointer, value: Pointer) -> None:
    copy_board(at(workspace.replies, roll * BOARD), play)
    for outcome in range(OUTCOMES):
        workspace.reply_values[roll, outcome] = value[outcome]


@subroutine
def look_ahead(
    networks: Networks,
    workspace: Workspace,
    boards: Array,
    row: int,
    payoffs: Array,
    pruning: Filter,
) -> None:
    """Write the best play of each roll from `boards[row]`, and its value, to the workspace.

    The main network judges only the plays whose scores from the pruning network pass the filter.
    The game must not be over. Where no roll is due, all 21 have the same play.
    """
    scores, value = at(workspace.scores, 0), at(workspace.value, 0)
    cause = cause_in(boards[row, DUE])
    # The pruning network sees only checkers, so to it the six doubles are alike.
    most = 6 if cause == CHOICE else pruning.most
    for roll in range(len(ROLLS)):
        if roll and cause != ROLL:
            _keep_reply(workspace, roll, at(workspace.replies, 0), at(workspace.reply_values, 0))
            continue
        high, low = ROLLS[roll, 0], ROLLS[roll, 1]
        count = list_any_plays(networks.rulebook, workspace.plays, boards, row, high, low)
        scores[0] = 0.0
        if count > 1:
            score_plays(networks, workspace.plays.boards, count, workspace.scores)
        floor = best = TAKEN
        for tried in range(min(most, count)):
            index = index_of_best(scores, count)
            if not tried:
                floor = scores[index] - pruning.margin
            elif scores[index] < floor:
                break
            scores[index] = TAKEN
            play = at(workspace.plays.boards, index * BOARD)
            _evaluate_once(networks, workspace, play, value)
            worth = worth_of_play(value, at(payoffs, 0))
            if worth > best:
                best = worth
                _keep_reply(workspace, roll, play, value)


@subroutine
def _falls_short(networks: Networks, workspace: Workspace, board: Pointer, payoffs: Array) -> bool:
    """Whether the replies in the workspace are worth `SHORTFALL` less than the board itself."""
    value, missing = at(workspace.value, 0), 0.0
    _evaluate_once(networks, workspace, board, value)
    for outcome in range(OUTCOMES):
        missing += value[outcome] * payoffs[outcome]
    for roll in range(len(ROLLS)):
        reply = at(workspace.reply_values, roll * OUTCOMES)
        missing -= ROLL_CHANCES[roll] * worth_of_play(reply, at(payoffs, 0))
    point = max((payoffs[0] - payoffs[3]) / 2, (payoffs[1] - payoffs[4]) / 4)  # `Stakes.point`.
    return bool(missing > SHORTFALL * point > 0)


@kernel
def look_ahead_boards(
    networks: Networks,
    workspace: Workspace,
    boards: Array,
    payoffs: Array,
    pruning: Filter,
    means: Array,
) -> None:
    """Write each board's value, one roll deep. In a finished game every roll only passes."""
    for row in range(len(boards)):
        if not is_finished(at(boards, row * BOARD)):
            look_ahead(networks, workspace, boards, row, payoffs, pruning)
            if _falls_short(networks, workspace, at(boards, row * BOARD), payoffs):
                look_ahead(networks, workspace, boards, row, payoffs, Filter(MAX_PLAYS, -TAKEN))
        else:
            for roll in range(len(ROLLS)):
                passed = at(workspace.replies, roll * BOARD)
                copy_turned(passed, at(boards, row * BOARD))
                value = at(workspace.reply_values, roll * OUTCOMES)
                evaluate(networks, workspace.activations, passed, value)
        for outcome in range(OUTCOMES):
            mean = 0.0
            for roll in range(len(ROLLS)):
                mean += ROLL_CHANCES[roll] * workspace.reply_values[roll, outcome]
            means[row, turned(outcome)] = mean
