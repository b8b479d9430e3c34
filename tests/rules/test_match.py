from dataclasses import replace

import pytest

from tavla.formats.position_id import from_position_id
from tavla.rules.errors import IllegalActionError, InvalidValueError
from tavla.rules.game import Cube, Game, by_player
from tavla.rules.match import Match
from tavla.rules.position import Position
from tavla.rules.ruleset import BACKGAMMON, COFFEEHOUSE, STRICT, Ruleset

KATMERLI = Ruleset(triple_win=True)


def at(position, rules=COFFEEHOUSE, score=(0, 0), length=5, turn=0, **game):
    game = Game(by_player(position, turn), turn, turns=1, **game)
    return replace(Match.start(length, rules), game=game, score=score)


def bear_off_against(loser, rules=COFFEEHOUSE, **match):
    return at(Position.of({1: 1}, loser), rules, **match).roll((2, 1)).play([(1, 0)])


@pytest.mark.parametrize("rules", [COFFEEHOUSE, STRICT])
def test_in_tavla_the_higher_die_starts_and_rolls_afresh(rules):
    match = Match.start(5, rules).open((4, 4))
    assert match.game.phase == "opening"
    match = match.open((2, 5))
    assert (match.game.turn, match.game.phase) == (1, "roll")
    assert len(match.roll((3, 3)).plays[0].steps) == 4


def test_in_backgammon_the_higher_die_plays_the_opening_throw():
    game = Match.start(5, BACKGAMMON).open((5, 2)).game
    assert (game.turn, game.dice) == (0, (5, 2))


def test_the_winner_starts_the_next_game_only_in_tavla():
    assert bear_off_against({6: 1}, turn=1).next_game().game.turn == 1
    assert bear_off_against({6: 1}, BACKGAMMON, turn=1).next_game().game.phase == "opening"


def test_the_last_checker_ends_the_game_with_a_die_to_spare():
    match = at(from_position_id("ZwAAgAAAAAAAAA")).roll((6, 5)).play([(2, 0)])
    assert match.game.result == (0, 1, 1, "borne_off")


@pytest.mark.parametrize(
    ("loser", "rules", "points"),
    [
        ({6: 14}, COFFEEHOUSE, 1),
        ({6: 15}, COFFEEHOUSE, 2),
        ({6: 14, 25: 1}, COFFEEHOUSE, 2),
        ({6: 14, 25: 1}, STRICT, 2),
        ({6: 14, 25: 1}, BACKGAMMON, 3),
        ({6: 14, 19: 1}, KATMERLI, 3),
        ({6: 14, 18: 1}, KATMERLI, 2),
        ({6: 13, 25: 1}, KATMERLI, 1),
    ],
)
def test_what_a_win_is_worth(loser, rules, points):
    assert bear_off_against(loser, rules).score == (points, 0)


def test_a_match_ends_on_reaching_its_length():
    match = bear_off_against({6: 15}, score=(4, 4))
    assert (match.score, match.winner) == ((6, 4), 0)
    with pytest.raises(IllegalActionError, match="match is over"):
        match.next_game()


def test_a_resigned_game_does_not_end_the_match():
    match = at(Position.of({6: 2}, {6: 14}), score=(2, 0)).resign(1)
    assert (match.score, match.winner, match.next_game().number) == ((3, 0), None, 2)


@pytest.mark.parametrize(
    ("mine", "theirs", "rules", "value"),
    [
        ({6: 14}, {24: 2}, KATMERLI, 1),
        ({6: 15}, {24: 2}, COFFEEHOUSE, 2),
        ({6: 15}, {24: 2}, KATMERLI, 3),
        ({6: 14, 18: 1}, {2: 2}, KATMERLI, 2),
        ({6: 14, 19: 1}, {2: 2}, KATMERLI, 3),
    ],
)
def test_resigning_costs_the_most_that_could_still_be_lost(mine, theirs, rules, value):
    assert at(Position.of(mine, theirs), rules).resign(0).score == (0, value)


def test_an_offer_of_less_needs_the_opponents_consent():
    rolled = at(COFFEEHOUSE.start).roll((3, 1))
    offered = rolled.resign(0, 1)
    assert (offered.score, offered.game.actor) == ((0, 0), 1)
    assert offered.accept_resignation().score == (0, 1)
    assert offered.refuse_resignation() == rolled
    with pytest.raises(IllegalActionError, match="accepted or refused"):
        offered.play([(8, 5), (6, 5)])
    with pytest.raises(IllegalActionError, match="2 at most"):
        rolled.resign(0, 3)


def test_nobody_passes_by_choice_and_a_dead_roll_passes():
    with pytest.raises(IllegalActionError, match="incomplete"):
        at(COFFEEHOUSE.start).roll((3, 1)).play([])
    dead = at(Position.of({25: 1}, {6: 2})).roll((6, 6))
    assert dead.plays == ()
    assert dead.play([]).game.turn == 1


def test_a_take_gives_the_taker_the_cube():
    match = at(COFFEEHOUSE.start, BACKGAMMON).double().take()
    assert (match.game.cube, match.game.turn, match.can_double) == (Cube(2, 1), 0, False)
    assert match.roll((3, 1)).play([(8, 5), (6, 5)]).double().take().game.cube == Cube(4, 0)


def test_the_cube_multiplies_every_result():
    owned = {"cube": Cube(2, 0), "length": 11}
    assert bear_off_against({6: 14, 25: 1}, BACKGAMMON, **owned).score == (6, 0)
    assert at(COFFEEHOUSE.start, BACKGAMMON, **owned).double().drop().score == (2, 0)
    assert at(COFFEEHOUSE.start, BACKGAMMON, **owned).resign(0).score == (0, 6)


def test_tavla_has_no_cube():
    with pytest.raises(IllegalActionError, match="cube"):
        at(COFFEEHOUSE.start).double()


def test_the_crawford_game_comes_once_and_has_no_cube():
    def on_roll(match):
        return match.open((2, 1)).play([(24, 22), (24, 23)])

    crawford = on_roll(bear_off_against({6: 1}, BACKGAMMON, score=(3, 0)).next_game())
    assert (crawford.crawford, crawford.can_double) == (True, False)
    later = on_roll(crawford.resign(0, 1).accept_resignation().next_game())
    assert (later.score, later.crawford, later.can_double) == ((4, 1), False, True)
    level = later.resign(0).next_game()
    assert (level.score, level.crawford) == ((4, 4), False)


def test_a_player_who_would_win_the_match_anyway_cannot_double():
    assert not at(COFFEEHOUSE.start, BACKGAMMON, score=(3, 0), cube=Cube(2, 0)).can_double


@pytest.mark.parametrize("length", [0, 26, "5", 5.0])
def test_a_length_is_1_to_25(length):
    with pytest.raises(InvalidValueError, match="1 to 25"):
        Match.start(length)
