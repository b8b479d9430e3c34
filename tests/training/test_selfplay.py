from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tavla.engine.filters import REPLIES
from tavla.engine.kernels.evaluation import lay_out
from tavla.engine.kernels.native import shipped_search
from tavla.engine.kernels.plays import SWITCHES, to_position
from tavla.engine.network import chances_of, switches
from tavla.engine.search import Stakes
from tavla.engine.weights import shipped_weights
from tavla.rules.ruleset import Ruleset
from tavla.training.judged import mean_loss, read_decisions
from tavla.training.selfplay import PAYOFFS, SelfPlay
from tavla.training.session import Recipe, Session, new_weights

RULES = {
    switches(rules): rules
    for bits in range(8)
    for rules in [
        Ruleset(ban_hit_and_run=bits & 1 > 0, forced_bear_off=bits & 2 > 0, triple_win=bits & 4 > 0)
    ]
}


def test_targets_are_the_look_ahead_of_the_search_shifted_alike_for_a_decision():
    networks, search = lay_out(shipped_weights()), shipped_search()
    player, seen, shifts = SelfPlay(networks, REPLIES, np.random.default_rng(0)), set(), []
    for _ in range(12):
        lessons, _ = player.play(networks, 0.0, True)
        rules = RULES[lessons.boards[0, 0, SWITCHES]]
        stakes = Stakes(*PAYOFFS[int(rules.triple_win)].tolist())
        seen.add(rules)
        for boards, targets, size in zip(*lessons, strict=True):
            searched = [
                search.chances(to_position(board), rules, stakes, 1) for board in boards[:size]
            ]
            shift = np.array([chances_of(target) for target in targets[:size]]) - searched
            shifts.append(np.abs(shift[0]).max())
            if shifts[-1] < 1e-5:
                assert shift == pytest.approx(0, abs=1e-4)
    assert len(seen) > 1
    # With lambda at 0, only a play that pruning missed shifts the targets.
    assert np.mean(np.array(shifts) < 1e-5) > 0.9


def test_a_player_told_to_leave_out_the_bans_meets_none():
    networks = lay_out(shipped_weights())
    player = SelfPlay(networks, REPLIES, np.random.default_rng(0), bans=False)
    seen = {RULES[player.play(networks, 0.0, False)[0].boards[0, 0, SWITCHES]] for _ in range(60)}
    assert seen == {Ruleset(), Ruleset(triple_win=True)}


def test_random_weights_learn_to_play(pytestconfig):
    judged = read_decisions(pytestconfig.rootpath / "bench/yardstick/decisions.jsonl")[:300]
    random = np.random.default_rng(0)
    weights = new_weights((64, 64), random)
    session = Session(weights, Recipe(batch=256, memory=20_000, rate=5e-3), 2, random)
    with ThreadPoolExecutor(2) as pool:
        for _ in range(80):
            session.advance(1.0, pool)
    assert mean_loss(session.weights, judged) < 60 < mean_loss(weights, judged)
