"""Positions for the differential tests: the fixture's, and random ones that strain the bans."""

import json
import random
from pathlib import Path

from tavla.formats.position_id import from_position_id
from tavla.rules.position import Position
from tavla.rules.ruleset import Ruleset

BANS = [
    Ruleset(ban_hit_and_run=hit_and_run, forced_bear_off=forced)
    for hit_and_run in (False, True)
    for forced in (False, True)
]


def fixture_cases():
    lines = (Path(__file__).parents[2] / "data" / "plays.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def fixture_positions(every):
    return [from_position_id(case["position"]) for case in fixture_cases()[::every]]


def nearly_home(chooser: random.Random):
    """The mover is about to bear off, past enemy blots and points in its home."""
    enemies = {25 - point: chooser.choice((1, 1, 2)) for point in chooser.sample(range(1, 7), 2)}
    free = [point for point in range(1, 12) if 25 - point not in enemies]
    points = chooser.choices(free[:4], k=chooser.randint(1, 12))
    points += chooser.choices(free, k=chooser.randint(0, 3))
    return Position.of({point: points.count(point) for point in points}, {**enemies, 2: 5})
