"""Judging steps without the turn graph must agree with the graph."""

import pytest

from tavla.formats.position_id import from_position_id
from tavla.rules.errors import IllegalActionError
from tavla.rules.ruleset import COFFEEHOUSE, STRICT
from tavla.rules.steps import after, options
from tavla.rules.turn import begun_play, checked_play, follow, turn_graph


def possible(stage, rules):
    """Every run of steps that are each possible by themselves, legal as a play or not."""
    yield ()
    for step in options(stage, rules)[0]:
        for rest in possible(after(stage, step, rules), rules):
            yield step, *rest


def beginnings(nodes, number=0):
    yield ()
    for step, child in nodes[number].edges:
        for rest in beginnings(nodes, child):
            yield step, *rest


def verdict(judge, *arguments):
    try:
        return judge(*arguments)
    except IllegalActionError as error:
        return str(error)


@pytest.mark.parametrize("rules", [COFFEEHOUSE, STRICT], ids=["coffeehouse", "strict"])
@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("8N4ZAAbg/xMAIA", (6, 2)),
        ("3vsAAwD/PwAAIA", (6, 5)),
        ("3zvBAAB/JwAAAA", (4, 2)),
        ("ZwAAgAAAAAAAAA", (6, 1)),
        ("4HPwATDgc/ABMA", (5, 5)),
    ],
)
def test_whole_and_begun_plays_are_judged_as_the_graph_judges_them(text, dice, rules):
    position = from_position_id(text)
    nodes = turn_graph(position, dice, rules)
    legal = set(beginnings(nodes))
    for steps in possible(nodes[0].stage, rules):
        assert begun_play(position, dice, steps, rules) == (steps if steps in legal else None)
        for given in (steps, [step[:2] for step in steps]):
            quick = verdict(checked_play, position, dice, given, rules)
            assert quick == verdict(follow, nodes, given)
