"""Where a roll can lead, found quickly in plain Python. Equal to `tavla.rules` under every switch.

A board is 52 bytes: the counts of the side on roll, then its opponent's. While a turn is worked
out it is one integer, already turned over, so that a step is an addition. Bit *p* of a mask is
the mover's point *p*.
"""

from collections.abc import Iterable
from typing import TypeAlias

from tavla.rules.dice import Dice
from tavla.rules.position import BAR, HOME, Position, unchecked
from tavla.rules.ruleset import Ruleset

Board: TypeAlias = bytes
SIDE = BAR + 1

_Stages: TypeAlias = dict[int, tuple[int, int]]
"""Boards part of the way through a turn, each with the mover's points and the blots left to hit."""

_HOME = (1 << HOME + 1) - 2
_MINE = [1 << 8 * (SIDE + point) for point in range(SIDE)]
_PILE = [255 * one for one in _MINE]
_HIT = [(1 << 8 * BAR) - (1 << 8 * (BAR - point)) for point in range(SIDE)]
_STEP = [
    [_MINE[max(source - die, 0)] - _MINE[source] for source in range(SIDE)] for die in range(7)
]


def board_of(position: Position) -> Board:
    return bytes(position.mover + position.opponent)


def position_of(board: Board) -> Position:
    return unchecked(tuple(board[:SIDE]), tuple(board[SIDE:]))


def results(board: Board, rolls: Iterable[Dice], rules: Ruleset) -> list[list[Board]]:
    """For each roll, the boards that it can leave. A dead roll only passes the turn."""
    occupied = blots = free = 0
    for point in range(1, SIDE):
        enemies = board[SIDE + BAR - point] if point < BAR else 0
        occupied |= (board[point] > 0) << point
        blots |= (enemies == 1) << point
        free |= (enemies < 2) << point
    pinnable = blots & _HOME if rules.ban_hit_and_run else 0
    forced = rules.forced_bear_off

    def step(stages: _Stages, die: int, spare: int = 0) -> _Stages:
        """Every use of `die`, while the `spare` die is also unused."""
        onward: _Stages = {}
        changes, movable = _STEP[die], free << die
        for turned, (points, targets) in stages.items():
            if not points:  # The game is won, whatever is left of the roll.
                onward[turned] = points, targets
                continue
            loose = points & 1 << BAR or points
            if pinned := pinnable & ~targets:
                for point in range(1, HOME + 1):
                    if pinned >> point & 1 and turned & _PILE[point] == _MINE[point]:
                        loose &= ~(1 << point)
            sources = loose & movable
            if points <= _HOME:
                rear = points.bit_length() - 1
                leaving = loose & 1 << min(die, rear)
                must_leave = forced and (leaving or loose & 1 << min(spare, rear))
                sources = leaving if must_leave else sources | leaving
            while sources:
                source = sources.bit_length() - 1
                bit = 1 << source
                sources ^= bit
                landing = bit >> die & ~1
                after = turned + changes[source]
                if landing & targets:
                    after += _HIT[source - die]
                if after not in onward:
                    left = points if after & _PILE[source] else points ^ bit
                    onward[after] = left | landing, targets & ~landing
        return onward

    start = {int.from_bytes(board[SIDE:] + board[:SIDE], "little"): (occupied, blots)}
    found = []
    for roll in rolls:
        high, low = max(roll), min(roll)
        if high == low:
            ends = start
            for _ in range(4):
                ends = step(ends, high) or ends
        else:
            by_high, by_low = step(start, high, low), step(start, low, high)
            ends = step(by_high, low) | step(by_low, high) or by_high or by_low or start
        found.append([turned.to_bytes(2 * SIDE, "little") for turned in ends])
    return found
