from random import Random

import pytest

from tavla.engine.duel import Duel, Pair, play_pair, unaware_of_bans
from tavla.engine.here import search_here
from tavla.engine.pending import A_ROLL
from tavla.engine.playout import Estimate, Mover, play_out
from tavla.engine.search import Chances, Stakes
from tavla.rules.position import Position
from tavla.rules.ruleset import BACKGAMMON, COFFEEHOUSE, STRICT
from tavla.rules.turn import legal_plays

POINTS = Stakes()


def engine(rules=COFFEEHOUSE):
    return Mover.searching(search_here(), rules, POINTS, 0)


def games(position, count, judge=None):
    movers, judge = (engine(), engine()), judge or search_here()
    return [play_out(position, movers, Random(n), judge, COFFEEHOUSE, POINTS) for n in range(count)]


@pytest.mark.parametrize(("samples", "t"), {2: 12.706, 3: 4.303, 10: 2.262, 1001: 1.962}.items())
def test_few_samples_widen_the_interval_as_students_t_does(samples, t):
    assert Estimate(0, 1, samples).margin == pytest.approx(t, rel=0.005)


def test_with_an_exact_judge_every_game_gives_the_exact_chance():
    played = games(Position.of({5: 1, 2: 1}, {1: 1}), 20)
    assert {game.outcome.win for game in played} == {0, 1}
    assert [game.adjusted.win for game in played] == pytest.approx([19 / 36] * 20, abs=1e-3)


def test_a_wrong_judge_adds_noise_but_no_bias():
    class Contrary:
        chances, follows = search_here().chances, search_here().follows

        def replies(self, *asked):
            return [(result, c.flipped()) for result, c in search_here().replies(*asked)]

    played = games(Position.of({5: 1, 2: 1}, {1: 1}), 1500, Contrary())
    win = Estimate.of([game.adjusted.win for game in played])
    assert 0.02 < win.error < 0.03
    assert win.mean == pytest.approx(19 / 36, abs=3 * win.error)


def test_taking_out_the_luck_shrinks_the_error_of_whole_games():
    played = games(COFFEEHOUSE.start, 20)
    raw, adjusted = (Estimate.of([*map(POINTS.equity, c)]) for c in zip(*played, strict=True))
    assert adjusted.error < raw.error / 3


def test_a_mars_is_recorded_for_whichever_side_wins_it():
    position = Position.of({1: 1}, {13: 15})
    assert games(position, 1)[0].outcome == Chances(1, 1, 0, 0, 0)
    assert games(position.flipped(), 1)[0].outcome == Chances(0, 0, 0, 1, 0)


def test_mirrored_dice_make_a_player_exactly_its_own_equal():
    pairs = [play_pair(engine(), engine(), search_here(), COFFEEHOUSE, str(n)) for n in range(2)]
    assert Duel.of(pairs).points == (0, 0, 2)


def test_an_opening_throw_is_never_a_double():
    openings = []

    def watched(position, dice):
        if position == BACKGAMMON.start:
            openings.append(dice)
        return engine(BACKGAMMON).play(position, dice, A_ROLL)

    for seed in range(15):
        play_pair(Mover.plain(watched), engine(BACKGAMMON), search_here(), BACKGAMMON, str(seed))
    assert len(openings) >= 15
    assert all(high != low for high, low in openings)


def test_the_side_that_is_unaware_of_the_bans_still_obeys_them():
    position = Position.of({6: 3, 5: 4, 4: 4, 2: 2, 1: 2}, {22: 1, 6: 5, 5: 3, 4: 3, 3: 3})
    legal = [play.result for play in legal_plays(position, (3, 2), STRICT)]
    assert engine().play(position, (3, 2), A_ROLL) not in legal
    assert unaware_of_bans(search_here(), STRICT, 0).play(position, (3, 2), A_ROLL) in legal


@pytest.mark.parametrize(("wins", "share"), [(-0.02, 0), (0.4, 0.4), (1.03, 1)])
def test_a_duels_share_of_wins_is_a_share_even_where_luck_overshoots(wins, share):
    assert Duel.of([Pair(0, 0, wins)] * 2).wins.mean == share
