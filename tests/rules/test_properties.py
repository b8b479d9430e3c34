"""The turn graph against a slow, literal reading of the rules, on seeded random positions."""

import random
from itertools import permutations, product

import pytest

from tavla.rules.position import Position
from tavla.rules.ruleset import Ruleset
from tavla.rules.turn import follow, legal_plays, turn_graph

BANS = [Ruleset(ban_hit_and_run=a, forced_bear_off=b) for a, b in product((False, True), repeat=2)]


def random_position(rng):
    """Few points and many blots, often at home, where the bans and the bear-off bite."""
    reach = rng.choice([6, 6, 8, 12, 25])
    mover = {p: rng.randint(1, 3) for p in rng.sample(range(1, reach + 1), rng.randint(1, 4))}
    free = [p for p in range(1, 26) if 25 - p not in mover and (p > 22 - reach or p == 1)]
    opponent = {p: rng.randint(1, 2) for p in rng.sample(free, min(len(free), rng.randint(1, 7)))}
    return Position.of(mover, opponent)


def literal_steps(mine, theirs, die, hit_points):
    for source in range(1, 26):
        target = max(source - die, 0)
        if not mine[source] or (mine[25] and source != 25):
            continue
        if source in hit_points and mine[source] == 1:
            continue
        if target and theirs[25 - target] >= 2:
            continue
        if not target and (any(mine[7:]) or (die > source and any(mine[source + 1 :]))):
            continue
        yield source, target, die


def literal_orders(mine, theirs, dice, hit_points, rules):
    """Every order of steps that cannot go on, with whether it bore off the last checker."""
    if mine[0] == 15:
        return {((), True)}
    steps = {s for die in dice for s in literal_steps(mine, theirs, die, hit_points)}
    if rules.forced_bear_off:
        steps = {step for step in steps if step[1] == 0} or steps
    orders = set()
    for source, target, die in steps:
        me, them, left, hits = list(mine), list(theirs), list(dice), set(hit_points)
        me[source] -= 1
        me[target] += 1
        left.remove(die)
        if target and them[25 - target]:
            them[25 - target], them[25] = 0, them[25] + 1
            if target <= 6 and rules.ban_hit_and_run:
                hits.add(target)
        for rest, won in literal_orders(me, them, left, hits, rules):
            orders.add((((source, target, die), *rest), won))
    return orders or {((), False)}


def literal_plays(position, roll, rules):
    dice = list(roll) * 2 if roll[0] == roll[1] else list(roll)
    orders = literal_orders(position.mover, position.opponent, dice, set(), rules)
    used = {order: len(dice) if won else len(order) for order, won in orders}
    longest = {order for order in used if used[order] == max(used.values())}
    if max(used.values()) == 1:
        return {order for order in longest if order[0][2] == max(roll)} or longest
    return longest


def paths(nodes, number=0):
    edges = nodes[number].edges
    return {(step[:3], *rest) for step, child in edges for rest in paths(nodes, child)} or {()}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("rules", BANS, ids=lambda rules: rules.name)
def test_the_graphs_paths_are_exactly_the_legal_plays(rules, seed):
    rng = random.Random(seed)
    for _ in range(250):
        position, dice = random_position(rng), (rng.randint(1, 6), rng.randint(1, 6))
        nodes = turn_graph(position, dice, rules)
        orders = paths(nodes)
        assert orders == literal_plays(position, dice, rules), (position, dice)
        results = {follow(nodes, order).result for order in orders if order}
        assert results == {play.result for play in legal_plays(position, dice, rules)}


@pytest.mark.parametrize("seed", range(8))
def test_checkers_are_conserved_through_whole_games(seed):
    rng = random.Random(seed)
    rules = BANS[seed % len(BANS)]
    position = rules.start
    while not position.is_over:
        plays = legal_plays(position, (rng.randint(1, 6), rng.randint(1, 6)), rules)
        for play in plays:
            # The constructor refuses anything but 15 a side on points of their own.
            assert Position(play.result.mover, play.result.opponent) == play.result
            assert play.result.mover[25] - position.opponent[25] == sum(s.hit for s in play.steps)
        position = rng.choice(plays).result if plays else position.flipped()


def test_the_order_of_the_dice_changes_nothing():
    rng = random.Random(0)
    for dice in permutations(range(1, 7), 2):
        position = random_position(rng)
        assert legal_plays(position, dice) == legal_plays(position, dice[::-1])
