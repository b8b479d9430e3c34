import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tavla import rank_plays
from tavla.engine import bearoff
from tavla.engine.filters import DEEPER, REPLIES
from tavla.engine.here import search_here
from tavla.engine.kernels.evaluation import lay_out, score_plays
from tavla.engine.kernels.native import NativeKernels
from tavla.engine.kernels.plays import to_board
from tavla.engine.network import Network
from tavla.engine.search import Search, Stakes
from tavla.engine.weights import shipped_weights
from tavla.formats.notation import notation
from tavla.rules.dice import ROLLS
from tavla.rules.errors import IllegalActionError, InvalidValueError
from tavla.rules.position import Position
from tavla.rules.ruleset import BACKGAMMON, COFFEEHOUSE, STRICT
from tavla.rules.turn import legal_plays
from tests.engine.kernels.positions import BANS, fixture_positions, nearly_home

START = COFFEEHOUSE.start
POINTS = Stakes()
FINISHED = Position.of({24: 1, 6: 14}, {})


@pytest.fixture(scope="module")
def search():
    return search_here()


@pytest.fixture(scope="module")
def reference():
    return Network(shipped_weights(), bearoff.load_table())


def mean(chances_by_roll):
    return np.array([ways for _, ways in ROLLS]) @ np.array(chances_by_roll) / 36


def test_evaluation_equals_the_plain_evaluator(search, reference):
    chooser = random.Random(2)
    positions = fixture_positions(12) + [nearly_home(chooser) for _ in range(40)]
    positions += [Position.of({2: 3}, {6: 15}), FINISHED, FINISHED.flipped()]
    for position in positions:
        rules = chooser.choice([*BANS, BACKGAMMON])
        expected = reference.chances(position, rules)
        assert search.chances(position, rules, POINTS, 0) == pytest.approx(expected, abs=2e-5)


def test_the_pruning_network_updated_from_play_to_play_equals_the_plain_one(reference):
    networks = lay_out(shipped_weights())
    for position in fixture_positions(150):
        results = [play.result for play in legal_plays(position, (4, 1))] or [position]
        scores = np.zeros(len(results), np.float32)
        score_plays(networks, np.array([to_board(r, 0) for r in results]), len(results), scores)
        expected = np.array([reference.score(result) for result in results])
        assert scores - scores[0] == pytest.approx(expected - expected[0], abs=1e-4)


@pytest.mark.parametrize("rules", [COFFEEHOUSE, STRICT], ids=["free", "strict"])
def test_a_reply_is_the_best_play_that_passes_the_pruning_network(search, reference, rules):
    stakes = Stakes(1, 3, 3, -1, -1, -1)
    for position in nearly_home(random.Random(3)), Position.of({25: 1, 8: 2}, {6: 3, 4: 1, 20: 1}):
        for (dice, _), (_, chances) in zip(
            ROLLS, search.replies(position, rules, stakes), strict=True
        ):
            results = [play.result for play in legal_plays(position, dice, rules)]
            scores = {result: reference.score(result) for result in results or [position.flipped()]}
            floor = max(scores.values()) - REPLIES.margin
            leaders = sorted(scores, key=scores.get, reverse=True)[: REPLIES.most]
            expected = max(
                stakes.equity(reference.chances(result, rules).flipped())
                for result in leaders
                if scores[result] >= floor
            )
            assert stakes.equity(chances) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("depth", [1, 2])
def test_each_depth_is_the_mean_of_the_replies_one_depth_down(search, depth):
    stakes = Stakes(1, 3, 3, -1, -1, -1)
    for position in [*fixture_positions(400), Position.of({6: 1, 2: 1}, {7: 1, 1: 14})]:
        deeper = [
            search.chances(result, STRICT, stakes.flipped(), depth - 1).flipped()
            for result, _ in search.replies(position, STRICT, stakes)
        ]
        found = search.chances(position, STRICT, stakes, depth)
        assert found == pytest.approx(mean(deeper), abs=1e-5)


@pytest.mark.parametrize("depth", [0, 1, 2])
def test_the_best_play_is_the_first_in_rank(search, depth):
    for position in fixture_positions(75):
        ranked = search.rank(position, (4, 2), STRICT, POINTS, depth)
        assert {entry.play for entry in ranked} == set(legal_plays(position, (4, 2), STRICT))
        keys = [(entry.depth, entry.equity) for entry in ranked]
        assert keys == sorted(keys, reverse=True)
        best = ranked[0].play.result if ranked else position.flipped()
        assert search.best(position, (2, 4), STRICT, POINTS, depth) == best
        for entry in ranked[:2]:
            chances = search.chances(entry.play.result, STRICT, POINTS, entry.depth).flipped()
            assert entry.chances == pytest.approx(chances, abs=1e-5)
            assert entry.equity == pytest.approx(POINTS.equity(chances), abs=1e-5)


def test_a_kept_play_passes_every_filter(search):
    ranked = search.rank(START, (3, 3), COFFEEHOUSE, POINTS, 2)
    assert ranked[-1].depth == 0
    assert sum(entry.depth == 2 for entry in ranked) <= DEEPER[1].most
    worst = ranked[-1].play
    kept = search.rank(START, (3, 3), COFFEEHOUSE, POINTS, 2, keep=[worst.result])
    assert [entry.depth for entry in kept if entry.play in (worst, ranked[0].play)] == [2, 2]


def test_filters_follow_the_size_of_the_stakes(search):
    small = Stakes(*(stake / 16 for stake in POINTS))
    ranks = [search.rank(START, (4, 3), COFFEEHOUSE, stakes, 1) for stakes in (POINTS, small)]
    assert [entry.depth for entry in ranks[0]] == [entry.depth for entry in ranks[1]]


@pytest.mark.parametrize(
    ("dice", "point"), [((3, 1), 5), ((4, 2), 4), ((6, 1), 7), ((5, 3), 3)], ids=str
)
def test_the_shipped_weights_make_the_opening_points(search, dice, point):
    assert search.best(START, dice, COFFEEHOUSE, POINTS, 0).opponent[point] == 2


def test_a_game_already_won_is_still_borne_off_briskly(search):
    position = Position.of({3: 2, 2: 1, 1: 1}, {6: 14})
    assert search.best(position, (2, 1), COFFEEHOUSE, POINTS, 1).opponent[0] == 13


def test_threads_and_the_cache_change_no_answer(search):
    positions = fixture_positions(100)

    def ask(position, asked=search):
        return asked.chances(position, COFFEEHOUSE, POINTS, 2)

    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(ask, positions * 2))
    fresh = Search(lambda *_: NativeKernels(shipped_weights()))
    assert together == [ask(position, fresh) for position in reversed(positions)][::-1] * 2


def test_the_smallest_weight_that_a_file_can_hold_is_evaluated():
    weights = shipped_weights()
    last = weights.main[-2]
    extreme = last._replace(numbers=last.numbers[:-128] + b"\x00\x80" * 64, scale=last.scale / 9)
    weights = weights._replace(main=(*weights.main[:-2], extreme, weights.main[-1]))
    expected = Network(weights, []).chances(START, COFFEEHOUSE)
    found = search_here(weights).chances(START, COFFEEHOUSE, POINTS, 0)
    assert found == pytest.approx(expected, abs=1e-4)


def test_the_shipped_weights_play_a_containment_game_as_rollouts_do():
    """They were trained on this position, so it says nothing of others like it."""
    best = rank_plays("XGID=-CbbbbH-A-a-b-------B-bb-A:0:0:1:41:0:0:3:0:10", depth=2)[0]
    assert notation(best.play) == "bar/21 20/19"


def test_bad_requests_are_refused(search):
    with pytest.raises(InvalidValueError, match="depth"):
        search.chances(START, COFFEEHOUSE, POINTS, -1)
    with pytest.raises(InvalidValueError):
        search.best(START, (7, 1), COFFEEHOUSE, POINTS, 0)
    with pytest.raises(IllegalActionError, match="over"):
        search.best(FINISHED, (2, 1), COFFEEHOUSE, POINTS, 0)
    assert search.chances(FINISHED, COFFEEHOUSE, POINTS, 2) == pytest.approx((0, 0, 0, 1, 1))


def test_a_look_ahead_finds_a_winning_hit_that_the_pruning_network_drops(search):
    position = Position.of({23: 1, 22: 1, 18: 3, 17: 3, 16: 4, 15: 3}, {6: 1, 1: 14})
    unpruned = [search.rank(position, dice, COFFEEHOUSE, POINTS, 0)[0].chances for dice, _ in ROLLS]
    assert search.chances(position, COFFEEHOUSE, POINTS, 1) == pytest.approx(
        mean(unpruned), abs=0.03
    )
