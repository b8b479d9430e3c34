import pytest

from tavla.engine.inputs import BOARD_INPUTS, INPUTS, encode
from tavla.rules.dice import ROLLS
from tavla.rules.position import BAR, Position
from tavla.rules.turn import legal_plays

SHOTS = BOARD_INPUTS + 3


@pytest.mark.parametrize(
    "position",
    [
        *(Position.of({24: 1, 6: 9}, {1 + away: 1}) for away in (1, 6, 8, 12, 13, 16)),
        Position.of({24: 1, 22: 1, 13: 9}, {9: 1, 6: 2, 5: 2, 4: 2}),
        Position.of({25: 1, 13: 9}, {6: 2, 5: 1, 3: 2, 8: 1, 16: 1}),
        Position.of({25: 2, 13: 9}, {6: 2, 5: 1, 8: 1}),
    ],
)
def test_the_shots_input_counts_the_rolls_that_the_rules_let_hit(position):
    hitting = sum(
        ways * any(play.result.mover[BAR] for play in legal_plays(position, dice))
        for dice, ways in ROLLS
    )
    values = [0.0] * INPUTS
    encode(position.mover, position.opponent, 0, values)
    assert 18 * values[SHOTS] == pytest.approx(hitting)
