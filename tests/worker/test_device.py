"""Matches on one device. What the driver shares with the server is in tests/conformance."""

import pytest

from tavla.rules.errors import TavlaError
from tests.worker.hosted import Hosted

RACE = {"score": [0, 0], "cube": 1, "cube_owner": None, "crawford": False, "dice": None}
COMPUTER_FAR_AHEAD = RACE | {"position": "APD/BwA/AAAAAA", "turn": 1}


def events(hosted, kind):
    return [event for entry in hosted.log for event in entry["events"] if event["type"] == kind]


def test_two_players_are_each_shown_their_own_turn():
    hosted = Hosted.on_one_device().until("finished")
    moves = [m["view"] for m in hosted.heard[0] if m["view"]["phase"] == "move"]
    assert all(view["seat"] == view["actor"] and view["graph"] for view in moves)
    assert {view["seat"] for view in moves} == {0, 1}
    assert hosted.summary["finished"]


@pytest.mark.parametrize("person", [0, 1])
def test_the_computers_roll_and_play_are_shown_apart_from_the_persons_seat(person):
    levels = ["novice", "novice"]
    levels[person] = None
    hosted = Hosted.on_one_device(levels).until("finished")
    views = [message["view"] for message in hosted.heard[0]]
    assert [view["version"] for view in views] == list(range(2, len(hosted.log) + 1))
    assert {view["seat"] for view in views} == {person}
    rolled = [view for view in views if view["dice"] and view["actor"] != person]
    assert rolled
    assert not any(view["graph"] or "confirm" in view["allowed"] for view in rolled)


def test_a_confirm_repeated_after_the_device_has_passed_is_acknowledged_and_not_applied():
    hosted = Hosted.on_one_device().until("move")
    confirm = hosted.request("confirm")
    first = hosted.send(confirm)
    assert hosted.send(confirm) == first
    assert first["refused"] is None
    assert len(events(hosted, "played")) == 1


def test_a_step_that_was_never_stored_changes_nothing():
    hosted = Hosted.on_one_device().until("roll")
    before, roll = hosted.view, hosted.request("roll")
    assert hosted.driver.receive(0, roll, hosted.context())["entries"]
    assert hosted.send({"type": "sync"})["view"] == before
    assert hosted.send(roll)["view"]["version"] == before["version"] + 1


def test_a_new_driver_shows_the_stored_dice_and_finishes_the_computers_turn():
    hosted = Hosted.on_one_device([None, "regular"]).until("roll").until("move").until("roll")
    reloaded = Hosted(seed=99, log=hosted.log[:-1])
    shown = reloaded.attach()["view"]
    assert (shown["actor"], shown["dice"]) == (1, hosted.view["last"]["dice"])
    assert reloaded.view["sides"] == hosted.view["sides"]


def test_with_real_dice_the_person_throws_for_the_computer_too():
    hosted = Hosted.on_one_device([None, "regular"], dice="entered")
    assert hosted.act("ready", dice=[2, 5]) == "ok"
    assert (hosted.view["actor"], hosted.view["allowed"][0]) == (1, "roll")
    assert hosted.act("roll") == "illegal"
    assert hosted.act("roll", dice=[3, 1]) == "ok"
    assert (hosted.view["last"]["player"], hosted.view["last"]["dice"]) == (1, [3, 1])
    assert hosted.act("roll", dice=[6, 6]) == "ok"
    assert (hosted.view["actor"], hosted.view["dice"]) == (0, [6, 6])


def test_generated_dice_cannot_be_chosen():
    assert Hosted.on_one_device().until("roll").act("roll", dice=[6, 6]) == "illegal"


def test_the_computer_refuses_a_single_point_when_it_expects_a_mars():
    start = COMPUTER_FAR_AHEAD
    hosted = Hosted.on_one_device([None, "regular"], length=5, start=start)
    assert hosted.view["last"]["player"] == 1
    assert hosted.act("resign", value=1) == "ok"
    assert (len(events(hosted, "refused")), hosted.view["phase"]) == (1, "roll")


def test_a_clock_runs_out_with_no_request():
    hosted = Hosted.on_one_device(clock={"reserve": 10, "delay": 2}).until("move")
    slow = hosted.view["actor"]
    assert hosted.due == hosted.now + 12_000
    hosted.now = hosted.due
    hosted.wake()
    assert (hosted.view["result"]["ending"], hosted.view["result"]["winner"]) == (
        "timeout",
        1 - slow,
    )


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"levels": [None, "grandmaster"]}, "unknown level"),
        ({"levels": ["novice", "novice"]}, "must be a person"),
        ({"levels": [None]}, "players must have 2 items"),
        ({"length": 26}, "settings.length"),
        ({"dice": "checked"}, "only online"),
    ],
)
def test_a_bad_set_up_names_its_cause(setup, cause):
    with pytest.raises(TavlaError, match=cause):
        Hosted.on_one_device(**setup)
