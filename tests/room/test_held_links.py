import json

from tavla.room.chain import EPOCH_LINKS, chain_link
from tests.room.seats import SECRETS, Seats


def test_no_view_shows_a_link_before_its_roll_and_chains_are_renewed_in_time():
    room = Seats(length=7)
    while room.state.phase != "finished":
        room.step()
        state = room.state
        shown = json.dumps([room.view(seat) for seat in (0, 1, None)])
        for secret, strand in zip(SECRETS, state.strands, strict=True):
            assert chain_link(secret, state.match_id, state.next_roll) not in shown
            assert state.phase == "commit" or len(strand.ends) * EPOCH_LINKS >= state.next_roll
    assert room.state.next_roll > EPOCH_LINKS


def test_a_games_end_burns_the_link_already_sent():
    room = Seats(length=7).until("roll")
    held = room.state.next_roll
    room.act(0, "resign", value=2)
    assert room.until("move").state.rolls[-1].number == held + 1


def test_the_dice_depend_on_the_secrets_alone():
    rolls = [Seats(seed).until("move").state.rolls for seed in range(4)]
    assert len(set(rolls)) == 1
    assert Seats(code="333333").until("move").state.rolls != rolls[0]
