import json
from pathlib import Path

import pytest

from tavla.formats.ids import read_position
from tavla.formats.match_file import read_match
from tavla.formats.match_json import saved
from tavla.room.settings import first_match
from tavla.rules.errors import InvalidValueError
from tavla.rules.ruleset import presets
from tavla.worker.calls import study
from tests.formats.matches import SAMPLE
from tests.room.seats import over_the_wire

REVIEWED = Path(__file__).parent.parent / "data" / "history-reviewed-1.json"
[MATCH] = json.loads(REVIEWED.read_bytes())["matches"]
KEPT = MATCH["review"]["judgements"]

START = "XGID=-b----E-C---eE---c-e----B-:0:0:1:42:0:0:0:7:10"
# Bottom owns the cube at 2 and leads 4-3 to 5; top is to play 6-3.
TOP_TO_PLAY = "XGID=---BBBBAAA---Ac-bbccbAA-A-:1:1:-1:63:4:3:0:5:8"


def test_a_review_of_the_first_format_resumes_whole():
    assert over_the_wire(study.resume(MATCH["record"], KEPT))["judgements"] == KEPT


@pytest.mark.parametrize("kept", [None, "review", KEPT[1:], [{"depth": 1}] * len(KEPT)])
def test_judgements_that_do_not_fit_the_match_are_dropped(kept):
    assert study.resume(MATCH["record"], kept)["judgements"] == [None] * len(KEPT)


def test_a_finished_review_gives_its_figures_and_each_sides_blunders():
    digest = over_the_wire(study.digest(MATCH["record"], KEPT))
    assert digest["figures"]["error_rates"] == MATCH["figures"]["error_rates"]
    assert [[each["question"] for each in side] for side in digest["blunders"]] == [["play"], []]
    [lapse], _ = digest["errors"]
    assert lapse.items() >= {"kind": "opening", "move": 1, "best": "8/5 6/5"}.items()
    assert digest["kinds"][0]["opening"].items() >= {"decisions": 2, "blunders": 1}.items()
    assert study.digest(MATCH["record"], [*KEPT[:-1], None]) is None


@pytest.mark.parametrize(
    ("text", "chosen", "rules"),
    [
        (f"{START}\nX:Player 1   O:Player 2", False, "backgammon"),
        (START, True, "strict"),
        (TOP_TO_PLAY, True, "backgammon"),
        ("4HPwATDgc/ABMA", False, "strict"),
        (
            "See https://example.org/#/analysis?id=4HPwATDgc%2FABMA&rules=coffeehouse",
            False,
            "coffeehouse",
        ),
    ],
)
def test_pasted_text_implies_its_rules_unless_they_were_chosen(text, chosen, rules):
    posed = study.pose_text(text, "strict", chosen)
    assert (posed["rules"], posed["is_tavla"]) == (rules, rules != "backgammon")


def test_a_pasted_id_brings_its_own_game_to_the_board():
    fevga = study.identify(study.opening("fevga")["layout"], "fevga")["id"]
    assert study.pose_text(fevga, "strict", False)["rules"] == "fevga"
    assert study.pose_text("4HPwATDgc/ABMA", "plakoto", False)["rules"] == "coffeehouse"


@pytest.mark.parametrize("kind", ["gnu_id", "xgid"])
def test_hypergammon_stays_on_the_board_when_its_own_export_is_pasted(kind):
    layout = study.opening("hypergammon")["layout"]
    text = study.identify(layout, "hypergammon")[kind]
    posed = study.pose_text(text, "hypergammon", False)
    assert (posed["rules"], posed["layout"]["sides"]) == ("hypergammon", layout["sides"])
    assert study.pose_text("4HPwATDgc/ABMA", "hypergammon", False)["rules"] == "coffeehouse"


def test_each_moment_has_the_cube_as_it_stood():
    resumed = study.resume(saved(read_match(SAMPLE)), None)
    cubes = [moment["cube"] for moment in resumed["moments"] if moment["game"] == 2]
    assert (cubes[0], cubes[-1]) == ({"value": 1, "owner": None}, {"value": 2, "owner": 1})


def test_the_side_on_roll_becomes_player_0_and_keeps_its_score_and_cube():
    layout = over_the_wire(study.pose(TOP_TO_PLAY, "backgammon")["layout"])
    assert (layout["score"], layout["cube"]) == ([3, 4], {"value": 2, "owner": 1})
    assert layout["sides"][0][5:12] == [2, 3, 3, 2, 2, 0, 3]
    identified = study.identify(layout, "backgammon")
    assert over_the_wire(study.pose(identified["id"], "backgammon")["layout"]) == layout
    assert identified["xgid"].split(":")[1:9] == ["1", "-1", "1", "63", "3", "4", "0", "5"]
    assert read_position(identified["gnu_id"]) == read_position(identified["xgid"])


def test_a_layout_with_sixteen_checkers_has_no_id():
    layout = study.pose(TOP_TO_PLAY, "backgammon")["layout"]
    layout["sides"][0][6] += 1
    with pytest.raises(InvalidValueError, match="16 checkers"):
        study.identify(layout, "backgammon")


@pytest.mark.parametrize("rules", presets())
def test_every_games_opening_has_an_id_that_reads_back_and_can_be_played_on(rules):
    layout = over_the_wire(study.opening(rules))["layout"] | {"dice": [6, 5]}
    identified = over_the_wire(study.identify(layout, rules))
    assert over_the_wire(study.pose_text(identified["id"], rules, True))["layout"] == layout
    match = first_match(identified["settings"])
    assert (match.rules.name, match.game.position) == (rules, match.rules.start)
    if layout["game"] not in ("tavla", "hypergammon"):
        assert identified["xgid"] is identified["gnu_id"] is None


def test_a_layout_that_is_impossible_in_its_game_says_why():
    layout = over_the_wire(study.opening("fevga"))["layout"]
    layout["sides"][0][24:] = [14, 1]
    with pytest.raises(InvalidValueError, match="bar"):
        study.identify(layout, "fevga")


@pytest.mark.native
def test_a_hopeless_take_is_a_blunder_and_the_drop_is_best():
    doubler_is_all_but_off = "XGID=-A-----------------bbbbbb-:0:0:1:00:0:0:0:0:10"
    grades = [study.answer(doubler_is_all_but_off, "backgammon", c, []) for c in ("take", "drop")]
    assert [each["grade"] for each in grades] == ["blunder", "best"]
