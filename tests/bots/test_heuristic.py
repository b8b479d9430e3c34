from tavla.bots.heuristic import win_chance
from tavla.levels import computer
from tavla.rules.dice import ROLLS
from tavla.rules.match import Match
from tavla.rules.position import Position
from tavla.rules.ruleset import COFFEEHOUSE
from tests.bots.tables import HOME_BOARD, opening, play_match, played, table


def test_a_blot_far_from_home_is_hit():
    match = table({24: 2, 13: 5, 8: 3, 6: 5}, {24: 2, 13: 4, 8: 3, 6: 5, 7: 1}, (6, 4))
    assert "24/18*" in played(computer("regular"), match)


def test_no_shot_is_left_when_none_need_be():
    match = table({8: 2, 6: 4, 5: 3, 4: 2, 3: 2, 2: 2}, {24: 2, 6: 3, 5: 4, 4: 3, 3: 3}, (3, 2))
    assert 1 not in computer("regular").choose_play(match).result.opponent[1:]


def test_a_race_is_played_by_bearing_off():
    assert played(computer("regular"), table(HOME_BOARD, HOME_BOARD, (4, 2))) == "4/off 2/off"


def test_running_from_a_mars_wastes_no_pips_at_home():
    match = table({12: 1, 11: 1, 9: 1, 6: 6, 5: 6}, {1: 4, 2: 3}, (5, 3))
    assert played(computer("regular"), match) == "11/6 9/6"


def test_a_novice_repeats_its_mistakes_only_with_the_same_seed():
    def openings(seed):
        bot = computer("novice", seed)
        return [played(bot, opening(dice)) for dice, _ in ROLLS]

    assert openings(1) == openings(1) != openings(2)


def test_regular_beats_novice():
    bots = computer("regular"), computer("novice", seed=0)
    assert play_match(bots, Match.start(25), seed=0).winner == 0


def test_the_win_chance_is_about_even_at_the_start_and_high_behind_a_closed_board():
    assert 0.47 < win_chance(COFFEEHOUSE.start) < 0.58
    assert win_chance(Position.of(HOME_BOARD, {25: 2, 13: 5, 8: 3, 6: 5})) > 0.9
