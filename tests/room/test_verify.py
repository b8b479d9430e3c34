import json
import random
from functools import cache

import pytest

from tavla.formats.match_json import from_saved, saved
from tavla.room.audit import MismatchError
from tavla.room.record import match_record
from tavla.room.verify import verify
from tests.room.seats import Seats, over_the_wire

pytestmark = pytest.mark.native


@cache
def honest(rules):
    return json.dumps(saved(match_record(Seats(3, rules=rules, length=3).until("finished").log)))


def turns(match, game=0):
    return [each for each in match["games"][game]["actions"] if each["type"] == "turn"]


def load_a_die(match):
    turns(match)[4]["dice"][0] = turns(match)[4]["dice"][0] % 6 + 1


def swap_two_rolls(match):
    third, fifth = turns(match)[2], turns(match)[4]
    third["proof"], fifth["proof"] = fifth["proof"], third["proof"]


def change_a_link(match):
    turns(match)[6]["proof"]["links"][1] = "0" * 64


def drop_a_turn(match):
    match["games"][0]["actions"].remove(turns(match)[3])


def give_a_point(match):
    match["games"][0]["result"]["points"] += 1


def swap_the_starter(match):
    turns(match, 1)[0]["player"] ^= 1


FORGERIES = [
    (load_a_die, r"game 1, turn 5 \(.-.\): the roll is wrong: its links make .-."),
    (swap_two_rolls, "game 1, turn 3 .*uses link 5 when link 3 was due"),
    (change_a_link, "game 1, turn 7 .*player 1's link"),
    (drop_a_turn, "game 1, turn 4 .*uses link 5 when link 4 was due"),
    (give_a_point, "game 1, result: in fact player . won"),
    (swap_the_starter, "game 2, turn 1 .*was not player .'s turn"),
    (lambda m: turns(m)[1].update(steps=[[24, 1], [24, 1]]), "game 1, turn 2 "),
    (lambda m: turns(m)[1]["steps"].pop(), "game 1, turn 2 .*incomplete"),
    (lambda m: turns(m)[1].update(steps=None), "game 1, turn 3 "),
    (lambda m: turns(m)[1].pop("proof"), "game 1, turn 2 .*has no proof"),
    (lambda m: m["games"][0]["throws"][-1].reverse(), "game 1, turn 1 .*opening throw"),
    (lambda m: m["games"][0]["actions"].pop(), "game 1, result: the game had not ended"),
    (lambda m: m["games"][0].update(result=None), "game 1, result: in fact"),
    (lambda m: m["games"][1].update(score=[2, 2]), "game 2: the score was"),
    (lambda m: m["games"].pop(0), "game 1: the score was 0-0"),
    (lambda m: m["games"].append(m["games"][-1]), "the match is over"),
    (lambda m: m["proof"].update(match_id="ACDEFH-2"), "game 1, turn 1 "),
    (lambda m: m["proof"]["ends"].reverse(), "game 1, turn 1 .*player 0's link"),
    (lambda m: m["proof"].update(scheme="tavla-dice-2"), "unknown scheme"),
    (lambda m: m.pop("proof"), "its dice cannot be checked"),
    (lambda m: (m.pop("proof"), turns(m)[1]["steps"].pop()), "game 1: "),
]


@pytest.mark.parametrize(("forge", "named"), FORGERIES, ids=range(len(FORGERIES)))
def test_the_first_thing_wrong_in_a_forged_record_is_named(forge, named):
    match = json.loads(honest("coffeehouse"))
    forge(match)
    with pytest.raises(MismatchError, match=named):
        verify(from_saved(match))


def test_a_cube_turned_by_the_wrong_player_is_named():
    match = json.loads(honest("backgammon"))
    next(a for a in match["games"][0]["actions"] if a["type"] == "double")["player"] ^= 1
    with pytest.raises(MismatchError, match=r"game 1, turn \d+ \(before the play\): it was not"):
        verify(from_saved(match))


@pytest.mark.parametrize("seed", range(30))
def test_an_honest_record_verifies_however_it_ends_and_wherever_it_is_cut(seed):
    rng = random.Random(seed)
    seats = Seats(seed, rules=rng.choice(["coffeehouse", "backgammon", "strict"]), length=5)
    cut = rng.choice([4, 30, 60, 1000, 1000])
    while seats.state.phase != "finished" and seats.state.version < cut:
        seat = rng.choice((0, 1))
        view = seats.view(seat)
        if "resign" in view["allowed"] and rng.random() < 0.1:
            seats.act(seat, "resign", value=rng.choice((1, 1, view["resign_value"])))
        elif "claim" in view["allowed"] and rng.random() < (0.1 if view["result"] else 0.004):
            seats.send(seat, seats.request(seat, "claim"), away=(10**6, 10**6))
        else:
            seats.step(
                ("commit", "ready", "roll", "confirm", "double", "take", "drop", "accept", "refuse")
            )
    record = from_saved(over_the_wire(saved(match_record(seats.log))))
    assert verify(record) == sum(map(sum, seats.state.tally))
