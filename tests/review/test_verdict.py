import json
from dataclasses import replace
from functools import cache

import pytest

from tavla.engine.here import search_here
from tavla.formats.match_file import read_match
from tavla.formats.match_json import saved
from tavla.formats.record import CubeAction, GameRecord, MatchRecord, Outcome, Start, Turn
from tavla.review.judge import judge
from tavla.review.moments import moments
from tavla.review.verdict import review
from tavla.review.wording import split_rows
from tavla.rules.position import Position
from tavla.rules.ruleset import BACKGAMMON, COFFEEHOUSE
from tavla.worker.calls import review as calls
from tavla.worker.calls import study
from tests.formats.matches import SAMPLE, one_game, random_match


@cache
def reviewed(record):
    found = moments(record)
    judgements = [judge(search_here(), moment, 0) for moment in found]
    return found, judgements, review(record, found, judgements)


def last_roll(mover, turns, winner):
    start = Start(Position.of(mover, {1: 1}), 0)
    game = GameRecord((0, 0), turns, Outcome(winner, 1, "borne_off"), start=start)
    return reviewed(MatchRecord(COFFEEHOUSE, 1, ("a", "b"), (game,)))[2]


def test_a_dropped_beaver_is_put_down_to_play_and_sets_no_puzzle():
    start = Start(Position.of({4: 1, 3: 1}, {1: 1}), 0)
    actions = CubeAction(0, "double"), CubeAction(1, "beaver"), CubeAction(0, "drop")
    game = GameRecord((0, 0), actions, Outcome(1, 2, "dropped"), start=start)
    record = MatchRecord(BACKGAMMON, 0, ("a", "b"), (game,), beavers=True)
    found, judgements, summary = reviewed(record)
    assert [(m["player"], m["choice"]) for m in found][1:] == [(1, "beaver"), (0, "drop_beaver")]
    assert found[-1]["cube"] == {"value": 2, "owner": 1}
    assert summary["split"]["rest"] == pytest.approx(0, abs=0.01)
    digest = study.digest(saved(record), judgements)
    assert [each["best"] for each in digest["errors"][0]] == ["no_double", "take_beaver"]
    assert len(digest["blunders"][0]) == 1


def test_a_match_is_cut_into_rolls_and_the_cube_decisions_that_were_open():
    found = [(m["game"], m["player"], m["choice"]) for m in moments(read_match(SAMPLE))]
    assert found[:8] == [
        (1, 1, "play"),
        (1, 0, "no_double"),
        (1, 0, "play"),
        (1, 1, "no_double"),
        (1, 1, "play"),
        (1, 0, "no_double"),
        (1, 0, "play"),
        (1, 1, "double"),
    ]
    # Nobody may double after the take, which leaves the cube dead, or in the Crawford game.
    assert [choice for *_, choice in found[-5:]] == ["take", "play", "play", "play", "play"]


def test_a_win_by_a_lucky_roll_is_all_dice():
    result = last_roll({6: 2}, (Turn(0, (6, 6), ((6, 0), (6, 0))),), winner=0)
    expected = {"start": 4 / 36, "luck": 32 / 36, "skill": 0, "conceded": 0, "rest": 0, "end": 1}
    assert result["split"] == pytest.approx(expected, abs=1e-3)
    assert result["verdict"].items() >= {"code": "luck", "player": 0, "finished": True}.items()


def test_a_win_thrown_away_is_all_play():
    turns = Turn(0, (2, 1), ((2, 1), (1, 0))), Turn(1, (2, 1), ((1, 0),))
    result = last_roll({2: 1, 1: 1}, turns, winner=1)
    expected = {"start": 1, "luck": 0, "skill": -1, "conceded": 0, "rest": 0, "end": 0}
    assert result["split"] == pytest.approx(expected, abs=1e-3)
    assert (result["verdict"]["code"], result["worst"]) == ("skill", [0])
    assert (result["players"][0]["error_rate"], result["players"][0]["pr"]) == (2000, 1000)


def test_an_open_match_in_which_the_dice_repaid_a_blunder_says_so():
    turns = Turn(0, (2, 1), ((2, 1), (1, 0))), Turn(1, (2, 1), ((6, 4), (6, 5)))
    game = GameRecord((0, 0), turns, None, start=Start(Position.of({2: 1, 1: 1}, {6: 2}), 0))
    result = reviewed(MatchRecord(COFFEEHOUSE, 1, ("a", "b"), (game,)))[2]
    assert (result["split"]["luck"], result["split"]["skill"]) == pytest.approx(
        (4 / 36, -4 / 36), abs=1e-3
    )
    assert (
        result["verdict"].items() >= {"code": "cancelled", "player": 1, "finished": False}.items()
    )


@pytest.mark.parametrize("rules", ["coffeehouse", "backgammon"])
def test_the_parts_add_up_to_the_result_and_explain_most_of_it(rules):
    record = random_match(4, rules, 3)
    _, judgements, result = reviewed(record)
    split = result["split"]
    assert (split["start"], split["end"]) == (pytest.approx(0.5), 1 - record.winner)
    assert split["luck"] + split["skill"] + split["rest"] == pytest.approx(split["end"] - 0.5)
    assert abs(split["rest"]) < 0.25 * sum(player["cost"] for player in result["players"])
    *shown, (_, end) = split_rows(result)
    assert sum(part for _, part in shown) == pytest.approx(end) == 1
    assert all(-1e-6 <= point["worth"] <= 1 + 1e-6 for point in result["graph"])
    costs = [judgements[index]["loss"]["worth"] for index in result["worst"]]
    assert costs == sorted(costs, reverse=True) and len(costs) == 5


def test_resigning_a_live_game_is_neither_luck_nor_play():
    text = one_game(("31: 8/5 6/5", "42: 8/4 6/4"), ("", " Wins 1 point"), length=1)
    result = reviewed(read_match(text))[2]
    assert result["verdict"].items() >= {"code": "conceded", "player": 1, "finished": True}.items()


def test_a_money_session_is_counted_in_points():
    result = reviewed(read_match(SAMPLE.replace("3 point match", "0 point match")))[2]
    assert (result["money"], result["split"]["start"], result["split"]["end"]) == (True, 0, 2)


def test_an_illegal_play_is_marked_and_not_scored():
    found, judgements, result = reviewed(read_match(one_game(("31: 24/13", "42: 8/4 6/4"))))
    assert (found[0]["choice"], judgements[0]["grade"]) == ("illegal", "unscored")
    assert result["players"][0]["error_rate"] is None


def test_a_match_without_moves_says_so():
    record = read_match(one_game((" Losses 1 point", " Wins 1 point")))
    for empty in (record, replace(record, games=())):
        assert reviewed(empty)[2]["verdict"]["code"] == "no_moves"


def test_games_played_after_the_match_was_won_do_not_move_the_graph():
    result = reviewed(read_match(SAMPLE.replace("3 point match", "1 point match")))[2]
    assert {point["game"] for point in result["graph"]} == {1}


def test_the_pages_calls_work_on_json_and_fill_in_as_they_go():
    def wire(value):
        return json.loads(json.dumps(value, allow_nan=False))

    record = wire(saved(read_match(SAMPLE)))
    found = wire(study.resume(record, None)["moments"])
    judgements = [None] * len(found)
    for index, moment in enumerate(found):
        assert calls.summary(record, found, judgements)["judged"] == index
        judgements[index] = wire(calls.judge(moment, 0))["judgement"]
    assert wire(calls.summary(record, found, judgements)) == wire(reviewed(read_match(SAMPLE))[2])
    assert calls.second_look(found[2], judgements[2])["depth"] == 1
    start = "4HPwATDgc/ABMA:cImlAAAAAAAE"
    assert calls.tutor(start, "strict", "play", [[8, 7], [6, 3]], 1)["grade"] == "blunder"
    assert calls.hint(start, "strict", 0, 1)["plays"][0]["notation"] == "8/5 6/5"


def test_a_saved_play_whose_steps_are_merged_is_judged():
    game = GameRecord((0, 0), (Turn(0, (6, 5), ((24, 13),)),))
    _, (judgement,), _ = reviewed(MatchRecord(COFFEEHOUSE, 1, ("a", "b"), (game,)))
    assert judgement["played"]["notation"] == "24/13"
