import json
from pathlib import Path

import pytest

from tavla.engine.results import board_of, position_of, results
from tavla.formats.position_id import from_position_id, position_id
from tavla.rules.position import Position
from tavla.rules.ruleset import COFFEEHOUSE, STRICT, Ruleset
from tavla.rules.turn import legal_plays

LINES = (Path(__file__).parents[1] / "data" / "plays.jsonl").read_text().splitlines()
CASES = [json.loads(line) for line in LINES]


def found(position, dice, rules):
    (boards,) = results(board_of(position), [dice], rules)
    return sorted(position_id(position_of(board)) for board in boards)


@pytest.mark.parametrize(("rules", "reading"), [(COFFEEHOUSE, "plays"), (STRICT, "strict")])
def test_every_recorded_case_agrees(rules, reading):
    for case in CASES:
        position = from_position_id(case["position"])
        expected = sorted(case.get(reading, case["plays"])) or [position_id(position.flipped())]
        assert found(position, case["dice"], rules) == expected, case


@pytest.mark.parametrize("rules", [Ruleset(ban_hit_and_run=True), Ruleset(forced_bear_off=True)])
def test_each_ban_alone_agrees_with_the_rules(rules):
    for case in (case for case in CASES if "strict" in case):
        position = from_position_id(case["position"])
        plays = legal_plays(position, case["dice"], rules)
        assert found(position, case["dice"], rules) == sorted(position_id(p.result) for p in plays)


def test_the_last_checker_off_ends_the_turn():
    position = Position.of({2: 1}, {6: 3})
    won = Position.of({6: 3}, {})
    assert found(position, (6, 1), COFFEEHOUSE) == [position_id(won)]
