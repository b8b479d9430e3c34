"""Tournaments on one node with SQLite, and across two with PostgreSQL."""

import asyncio

import pytest

from tavla.club.tournament import decide
from tavla.server.schema import metadata
from tavla.server.tournaments.calls import MAX_A_DAY
from tavla.server.tournaments.schema import tournament_entries
from tests.club.tournament.evening import plan, won
from tests.server.club.members import Member, Visitor, new_id
from tests.simulator.calm import restart, step


@pytest.fixture(autouse=True)
def no_threads(monkeypatch):
    """The simulator's clock cannot wait for a thread. Pairing still takes some of its time."""

    async def later(work, *arguments):
        await asyncio.sleep(0.002)
        return work(*arguments)

    monkeypatch.setattr(asyncio, "to_thread", later)


class Night:
    def __init__(self, home, names, **changes):
        self.home, self.host = home, Member(home, "Host")
        self.code = self.host.call("cup_create", id=new_id(), plan=plan(online=True, **changes))
        self.players = [Member(home, name, place) for place, name in enumerate(names)]
        for player in self.players:
            self.send(player, "enter", name=f"{player.name} K.", listed=False)

    def send(self, member, kind, **fields):
        command = {"type": kind, **fields}
        return member.call("cup_command", id=new_id(), code=self.code, command=command)

    def seen(self):
        """After the server has had time to act, as someone new sees it on the last node."""
        self.home.loop.advance(3)
        return Visitor(self.home, 1).watch(f"cup/{self.code}")

    def sit(self, board):
        pair = [self.players[number - 1].again() for number in board["players"]]
        for member in pair:
            member.sit(board["room"])
        return pair

    def play(self, board):
        """The board's first player wins."""
        pair = self.sit(board)
        while not pair[0].view["proof"]["rolls"]:
            step(pair)
        assert pair[1].act("leave") == "ok"


def test_online_rounds_follow_each_other_through_restarts_and_count_once(home):
    night = Night(home, ["Ayşe", "Can", "Işıl", "Şule"])
    night.send(night.host, "pair", round=1)
    for number in (1, 2):
        for board in night.seen()["rounds"][number - 1]:
            night.play(board)
            restart(home)
            home.loop.advance(1)
    home.loop.advance(25)
    view = night.seen()
    assert (view["phase"], len(view["rounds"])) == ("over", 2)
    assert [row["wins"] for row in view["standings"]] == [2, 1, 1, 0]
    entries = [row.body for row in home.disk.sql.execute(tournament_entries.select())]
    kinds = [event["type"] for entry in entries for event in entry["events"]]
    assert [kinds.count(each) for each in ("paired", "opened", "decided")] == [2, 4, 4]


def test_no_shows_forfeit_after_the_wait_whether_one_or_both_are_missing(home):
    night = Night(home, ["Ayşe", "Can", "Işıl", "Şule"], system="knockout", seeded=True, wait=40)
    attended, empty = night.send(night.host, "pair", round=1)["rounds"][0]
    came = night.players[0]
    came.sit(attended["room"])
    assert [each["name"] for each in came.view["players"]] == ["Ayşe K.", "Şule K."]
    assert came.view["terms"]["rated"] is False
    while kinds := [each for each in ("commit", "ready") if each in came.view["allowed"]]:
        assert came.act(kinds[0]) == "ok"
    home.loop.advance(30)
    assert [board["result"] for board in night.seen()["rounds"][0]] == [None, None]
    home.loop.advance(10)
    view = night.seen()
    results = [(b["result"]["winner"], b["result"]["forfeit"]) for b in view["rounds"][0]]
    assert results == [(1, True), (None, True)], empty
    assert [each["status"] for each in view["entrants"]] == ["in", "absent", "absent", "absent"]
    assert (view["phase"], view["standings"][0]["name"]) == ("over", "Ayşe K.")


@pytest.mark.parametrize("change", ["move", "result", "pair-again", "withdraw"])
def test_a_room_whose_result_is_no_longer_wanted_is_called_off(home, change):
    night = Night(home, ["Ayşe", "Can", "Işıl", "Şule"], system="knockout", seeded=True)
    board, other = night.send(night.host, "pair", round=1)["rounds"][0]
    pair = night.sit(board)
    while not pair[0].view["proof"]["rolls"]:
        step(pair)
    fields = {
        "move": {"board": board["id"], "online": False},
        "result": {"board": board["id"], "outcome": won(1), "seen": board["stamp"]},
        "pair-again": {"round": 1},
        "withdraw": {"entrant": 4},
    }
    if change == "pair-again":
        night.send(night.host, "add", text="Dede")
        night.send(night.host, "admit", entrant=5)
    night.send(night.host, change, **fields[change])
    home.loop.advance(11)
    for member in pair:
        assert (member.view["phase"], member.view["absent"]) == ("cancelled", [])
        assert member.match(board["room"])["ended"]
    view = night.seen()
    # With a fifth player, the second and third seeds have byes.
    expected = "cancelled" if change == "pair-again" else "commit"
    assert night.sit(other)[0].view["phase"] == expected
    assert not any(each["claims"] for each in view["rounds"][0])
    assert "absent" not in [each["status"] for each in view["entrants"]]


def test_a_typed_result_that_is_taken_back_at_once_gives_a_new_room(build):
    night = Night(build(), ["Ayşe", "Can"], system="knockout", seeded=True)
    ((board,),) = night.send(night.host, "pair", round=1)["rounds"]
    fields = {"type": "result", "board": board["id"]}
    for outcome, seen in ((won(1), board["stamp"]), (None, night.seen()["version"] + 1)):
        command = fields | {"outcome": outcome, "seen": seen}
        call = {"type": "cup_command", "id": new_id(), "code": night.code, "command": command}
        night.host.post({"type": "call", "id": 0, "call": call})
    ((again,),) = night.seen()["rounds"]
    assert (again["result"], again["claims"]) == (None, [])
    assert again["room"] not in (None, board["room"])


def test_two_organisers_who_pair_at_once_pair_one_round(home):
    night = Night(home, ["Ayşe", "Can", "Işıl"])
    second = Member(home, "Second", 1)
    night.send(second, "organise", invitation=night.host.call("cup_invitation", code=night.code))
    for organiser in (night.host, second):
        call = {"type": "cup_command", "id": new_id(), "code": night.code}
        command = {"command": {"type": "pair", "round": 1}}
        organiser.post({"type": "call", "id": 0, "call": call | command})
    view = night.seen()
    assert len(view["rounds"]) == 1
    assert [each.last("reply")["result"]["rounds"] for each in (night.host, second)] == [
        view["rounds"]
    ] * 2


def test_a_wooden_board_leaves_the_next_round_to_the_organiser(build):
    night = Night(build(), ["Ayşe", "Can"], system="knockout", seeded=True)
    night.send(night.host, "add", text="Dede\nNine")
    for board in night.send(night.host, "pair", round=1)["rounds"][0]:
        assert (board["online"], board["room"]) == (False, None)
        outcome = won(board["players"][0])
        night.send(night.host, "result", board=board["id"], outcome=outcome, seen=board["stamp"])
    assert night.seen()["phase"] == "between"
    assert night.send(night.host, "pair", round=2)["rounds"][1][0]["room"]


def test_secrets_and_powers_stay_with_the_organiser(build):
    night = Night(build(), ["Ayşe", "Can"])
    player, visitor = night.players[0], Visitor(night.home)
    assert player.call("cup_invitation", code=night.code)["declined"]["cause"] == "not_organiser"
    assert night.send(player, "pair", round=1)["declined"]["cause"] == "not_organiser"
    assert visitor.refusal("cup_invitation", code=night.code) == "login_needed"
    assert visitor.call("cup_log", code=night.code)["declined"]["cause"] == "not_started"
    pairing = {"type": "pair", "round": 1}
    assert night.host.refusal("cup_preview", code=night.code, command=pairing) == "malformed"
    assert visitor.watch("cup/AAAAAA") is None
    invitation = night.host.call("cup_invitation", code=night.code)
    night.send(night.host, "pair", round=1)
    assert invitation not in str([visitor.call("cup_log", code=night.code), night.seen()])


def test_making_tournaments_is_repeatable_and_limited(build):
    host, again = Member(build(), "Host"), new_id()
    codes = {host.call("cup_create", id=again, plan=plan()) for _ in range(2)}
    assert [each["code"] for each in host.call("cup_list")] == list(codes)
    for _ in range(MAX_A_DAY - 1):
        assert len(host.call("cup_create", id=new_id(), plan=plan())) == 6
    declined = host.call("cup_create", id=new_id(), plan=plan())["declined"]
    assert (declined["cause"], declined["params"]) == ("too_many_tournaments", {"most": "20"})


def test_a_deleted_person_forfeits_and_leaves_nothing_in_the_tournament(home):
    night = Night(home, ["Ayse", "Can"])
    night.send(night.host, "pair", round=1)
    leaver = night.players[0]
    assert [each["code"] for each in leaver.call("export")["tournaments"]] == [night.code]
    leaver.answer("delete")
    assert [(row["name"], row["wins"]) for row in night.seen()["standings"]] == [
        ("Can K.", 1),
        ("#1", 0),
    ]
    stored = str([home.disk.rows(t) for name, t in metadata.tables.items() if "tourna" in name])
    assert "Can K." in stored
    assert "Ayse" not in stored
    assert leaver.id not in stored


def test_a_node_does_not_remember_entries_that_a_restored_backup_lacks(build):
    night = Night(build(), ["Ayşe", "Can"])
    assert len(night.seen()["entrants"]) == 2
    sql, last = night.home.disk.sql, tournament_entries.c.version == 3
    entry = sql.execute(tournament_entries.select().where(last)).one().body
    entry["events"][0]["name"] = "Another"
    sql.execute(tournament_entries.update().where(last).values(mark="other", body=entry))
    view = night.send(night.host, "add", text="Dede")
    assert [each["name"] for each in view["entrants"]] == ["Ayşe K.", "Another", "Dede"]


def test_a_tournament_that_cannot_be_paired_is_tried_again_later(build, monkeypatch, caplog):
    night = Night(build(), ["Ayşe", "Can", "Işıl"])
    match, _ = night.send(night.host, "pair", round=1)["rounds"][0]
    with monkeypatch.context() as patch:
        patch.setattr(decide, "next_round", lambda cup, now: 1 / 0)
        night.play(match)
        assert night.seen()["phase"] == "between"
    assert caplog.messages.count("tournament failed") == 1
    night.home.skip(60_000)
    assert len(night.seen()["rounds"]) == 2


@pytest.mark.parametrize("way", ["watch", "call"])
def test_wrong_codes_are_limited_but_never_lock_out_an_entrant(build, way):
    home = build(guesses_per_10min=3)
    night, stranger = Night(home, ["Ayşe"]), Visitor(home)
    for _ in range(5):
        assert Visitor(home).watch(f"cup/{night.code}")
    for code in ("AAAAAA", "AAAAAC", "AAAAAD"):
        if way == "watch":
            assert stranger.watch(f"cup/{code}") is None
        else:
            assert "declined" in stranger.call("cup_log", code=code)
    assert stranger.watch(f"cup/{night.code}") is None
    assert stranger.heard[-1]["code"] == stranger.refusal("cup_log", code=night.code) == "too_many"
    assert night.players[0].again().watch(f"cup/{night.code}")["entrants"]
    assert Visitor(home, host="elsewhere").watch(f"cup/{night.code}")
