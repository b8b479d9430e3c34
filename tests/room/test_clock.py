from tavla.room.clock import CLAIM_AFTER, Context, deadline
from tavla.room.decide import expire
from tests.room.seats import Seats

CLOCK = {"reserve": 60, "delay": 10}


def timed(phase, **settings):
    room = Seats(clock=CLOCK, **settings).until(phase)
    return room, room.state.match.game.actor


def test_a_turns_roll_and_play_share_one_delay():
    room, seat = timed("roll")
    for _ in range(2):
        room.now += 7_000
        room.step()
    clock = room.view(None)["clock"]
    assert (clock["reserves"][seat], clock["reserves"][1 - seat]) == (56_000, 60_000)
    assert (clock["running"], clock["delay"]) == (1 - seat, 10_000)


def test_running_out_of_time_loses_the_match():
    room, seat = timed("move")
    room.now += 69_999
    assert expire(room.state, Context(room.now)) is None
    room.now += 1
    assert room.act(seat, "confirm") == "out_of_time"
    room.store(expire(room.state, Context(room.now)))
    assert (room.state.match.winner, room.view(0)["result"]["ending"]) == (1 - seat, "timeout")
    assert deadline(room.state, 0) is None


def test_a_clock_does_not_run_while_the_authority_is_down():
    room, seat = timed("move")
    room.now += 3_600_000
    assert room.send(seat, room.request(seat, "confirm"), awake_since=room.now - 11_000) == "ok"
    assert room.state.clock.reserves[seat] == 59_000


def test_between_games_the_clock_runs_only_for_a_player_who_keeps_the_other_waiting():
    room, _ = timed("over", length=7)
    assert deadline(room.state, 0) is None
    room.act(0, "ready")
    assert (room.state.clock.running, deadline(room.state, 0)) == (1, room.now + 90_000)


def test_a_match_can_be_claimed_only_after_a_long_absence():
    room = Seats().until("move")
    assert room.send(0, room.request(0, "claim"), away=(CLAIM_AFTER, CLAIM_AFTER - 1)) == "illegal"
    assert room.send(0, room.request(0, "claim"), away=(0, CLAIM_AFTER)) == "ok"
    assert room.state.match.winner == 0
