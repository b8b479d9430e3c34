"""Rooms on a server, in real browsers. Most go through a front that can lose or forge messages."""

import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    DESKTOP,
    PHONE,
    accessibility_violations,
    free_port,
    on_lan,
    tavla_serve,
)
from tests.browser.rooms import (
    arrive,
    button,
    checked_rolls,
    checkers,
    expect_to_see,
    mover_and_waiter,
    open_room,
    play_out,
    play_turn,
    result,
    sit_down,
    stage_turn,
    tick,
)
from tests.browser.table import Table, play_until
from tests.client.dishonest import Forger, front_of
from tests.room.cheats import CHEATS


@pytest.fixture
def front(server):
    with front_of(server) as standing:
        yield standing


def pair(visit, url, guest_url=None):
    host = arrive(visit, f"{url}#/online")
    guest = arrive(visit, open_room(host).replace(url, guest_url or url))
    sit_down(guest)
    return host, guest


def guest_on_roll(host, guest):
    if mover_and_waiter(host, guest)[0] is host:
        play_turn(host)


def requests(front, kind):
    asked = (each for each in front.heard if each["type"] == "request")
    return [each for each in asked if each["action"]["type"] == kind]


def test_a_whole_game_through_the_invite_link_on_plain_http(visit, server, device, tmp_path):
    host = arrive(visit, on_lan(server), device)
    assert not host.evaluate("isSecureContext")
    host.get_by_role("button", name="Play online").click()
    expect(host.get_by_role("button", name="Start")).to_have_count(1)
    invite = open_room(host, "<b>Ayşe</b>")
    assert re.fullmatch(re.escape(on_lan(server)) + r"#/join/\w{6}", invite)
    expect(host.get_by_text(invite[-6:], exact=True)).to_be_visible()

    fetched = []
    guest = arrive(visit, invite, device, lambda page: page.on("request", fetched.append))
    for words in ("<b>Ayşe</b> invites you", "Single game", "Coffeehouse"):
        expect(guest.get_by_text(words)).to_be_visible()
    sit_down(guest)
    play_out(host, guest)

    headlines = {result(page).get_by_role("heading").inner_text() for page in (host, guest)}
    assert headlines - {"<b>Ayşe</b> wins the match", "Can wins the match"} == {"You win the match"}
    assert len(headlines) == 2
    assert not [request.url for request in fetched if "wasm" in request.url]

    button(guest, "Match menu").click()
    with guest.expect_download() as download:
        guest.get_by_role("button", name=".json").click()
    download.value.save_as(tmp_path / "match.json")
    command = [sys.executable, "-m", "tavla", "verify", tmp_path / "match.json"]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    expect(tick(host, re.search(r"(\d+) rolls proven", said)[1])).to_be_visible()


def test_a_code_is_typed_anyhow_and_wrong_ones_and_full_rooms_say_so(visit, server):
    host = arrive(visit, f"{server}#/online")
    assert accessibility_violations(host) == []
    code = open_room(host)[-6:]
    assert accessibility_violations(host) == []

    guest = arrive(visit, f"{server}#/online", DESKTOP, locale="tr-TR")
    for typed, said in [("merhaba", "altı harf"), ("xxx-xxx", "Böyle bir oda yok")]:
        guest.get_by_label("Oda kodun var mı?").fill(typed)
        guest.keyboard.press("Enter")
        expect(guest.get_by_text(said)).to_be_visible()
    assert accessibility_violations(guest) == []
    guest.get_by_role("link", name="Kod gir").click()
    guest.get_by_label("Oda kodun var mı?").fill(f" {code[:3]} - {code[3:]}".lower())
    guest.keyboard.press("Enter")
    expect(guest.get_by_text("Ayşe seni tavlaya çağırıyor.")).to_be_visible()
    assert accessibility_violations(guest) == []
    guest.get_by_label("Adın").press("Enter")
    expect(tick(host, 1)).to_be_visible()

    late = arrive(visit, f"{server}#/join/{code}")
    expect(late.get_by_role("heading", name="The room is full")).to_be_visible()
    late.get_by_role("link", name="Watch").click()
    expect(tick(late, 1)).to_be_visible()
    expect(late.locator(".table-go")).to_have_count(0)
    expect(host.get_by_role("img", name="1 watching")).to_be_visible()


def test_staged_steps_phrases_and_a_rematch_reach_the_other_side(visit, server):
    mover, waiter = mover_and_waiter(*pair(visit, server))
    stage_turn(mover)
    expect_to_see(waiter, mover)

    button(mover, "Say something").click()
    assert accessibility_violations(mover) == []
    button(mover, "Tea is on you!").click()
    expect(waiter.get_by_text("Tea is on you!")).to_be_visible()
    button(waiter, "Say something").click()
    waiter.get_by_role("switch", name="Mute the other player").check()
    waiter.keyboard.press("Escape")
    button(mover, "Say something").click()
    button(mover, "Oh no!").click()
    expect(mover.locator(".seat-said")).to_have_text("Oh no!")
    # The confirm follows the phrase down the same socket.
    button(mover, "Confirm").click()
    expect(button(waiter, "Roll")).to_be_enabled()
    assert waiter.locator(".seat-said").count() == 0

    tick(waiter, 1).click()
    expect(waiter.get_by_text("This device has checked 1 roll")).to_be_visible()
    assert accessibility_violations(waiter) == []
    waiter.keyboard.press("Escape")
    assert accessibility_violations(waiter) == []

    for wins in ("1–0", "2–0"):
        Table(waiter).choose("Give up the match")
        button(waiter, "Give up the match").click()
        expect(result(mover)).to_contain_text("You win the match")
        if wins == "1–0":
            for page in (mover, waiter):
                button(page, "Rematch").click()
            mover_and_waiter(mover, waiter)
    expect(result(mover)).to_contain_text(f"Matches won: {wins}")
    waiter.close()
    expect(result(mover)).to_contain_text("has left the table")


def test_a_move_made_while_the_other_was_offline_shows_without_a_tap(visit, server, front):
    host, guest = pair(visit, server, front.url)
    if mover_and_waiter(host, guest)[0] is guest:
        play_turn(guest)
    expect(host.locator(".plate-ours[data-active]")).to_be_visible()
    front.cut()
    expect(guest.get_by_role("status")).to_have_text("Reconnecting…")
    expect(host.get_by_text("away")).to_be_visible()
    before = checkers(guest, "black")
    play_turn(host)
    expect(host.locator(".plate-theirs[data-active]")).to_be_visible()
    assert checkers(guest, "black") == before

    front.is_open = True
    expect_to_see(guest, host)
    expect(guest.get_by_role("status")).to_have_text("Connected")
    expect(button(guest, "Roll")).to_be_enabled()
    expect(host.get_by_text("away")).to_have_count(0)


def test_a_confirm_whose_answers_are_lost_outlives_a_reload_and_applies_once(visit, server, front):
    host, guest = pair(visit, server, front.url)
    guest_on_roll(host, guest)
    stage_turn(guest)
    staged = checkers(guest, "white")
    front.down = lambda message: None if message["type"] == "answer" else message
    button(guest, "Confirm").dblclick()
    expect(guest.get_by_role("status")).to_have_text("Sending…")
    guest.reload()
    expect(guest.get_by_role("status")).to_have_text("Sending…")
    front.down = lambda message: message
    expect(guest.get_by_role("status")).to_have_text("Connected")

    copies = requests(front, "confirm")
    assert len(copies) > 2
    assert all(copy == copies[0] for copy in copies)
    assert checkers(guest, "white") == staged
    expect_to_see(host, guest)
    expect(button(host, "Roll")).to_be_enabled()


def test_a_match_goes_on_after_the_server_restarts(visit, built, tmp_path):
    port = free_port()
    with tavla_serve(tmp_path / "tavla.db", port=port) as url:
        mover, waiter = mover_and_waiter(*pair(visit, url))
        stage_turn(mover)
    expect(mover.get_by_role("status")).to_have_text("Reconnecting…")
    button(mover, "Confirm").click()
    with tavla_serve(tmp_path / "tavla.db", port=port):
        expect(button(waiter, "Roll")).to_be_enabled()
        expect_to_see(waiter, mover)


def test_one_browser_holds_both_seats_and_a_seat_in_two_tabs(visit, server):
    first = arrive(visit, f"{server}#/online")
    second = first.context.new_page()
    second.goto(open_room(first))
    expect(second.get_by_role("link", name="Back to my seat")).to_be_visible()
    sit_down(second)
    mover, waiter = mover_and_waiter(first, second)
    for page, name in ((first, "Ayşe"), (second, "Can")):
        page.reload()
        expect(page.locator(".plate-ours")).to_contain_text(name)

    Table(mover).choose("Move to another device")
    twin = first.context.new_page()
    twin.goto(mover.get_by_text("#/seat/").inner_text())
    play_turn(twin)
    expect(button(waiter, "Roll")).to_be_enabled()
    expect_to_see(waiter, twin)
    expect_to_see(waiter, mover)


def test_a_private_link_moves_the_seat_and_its_secret_goes_nowhere(visit, server, front):
    host, guest = pair(visit, server, front.url)
    guest_on_roll(host, guest)
    Table(guest).choose("Move to another device")
    assert accessibility_violations(guest) == []
    link = guest.get_by_text("#/seat/").inner_text()
    code, secret = link.split("/")[-2:]
    guest.goto(front.url)

    other = arrive(visit, link, DESKTOP)
    expect(other).to_have_url(f"{front.url}#/room/{code}")
    # More rolls than a view holds, so that the first device comes back to a gap.
    play_until(lambda: checked_rolls(host) > 6, Table(other), Table(host))
    assert secret not in json.dumps(front.heard)
    other.go_back()
    assert secret not in other.url

    guest.get_by_role("link", name=re.compile("Ayşe")).click()
    expect(guest.get_by_role("status")).to_have_text("Connected")
    play_until(lambda: checked_rolls(host) > 10, Table(guest), Table(host))


def test_a_long_absence_may_be_claimed_or_waited_out(visit, server, front):
    host, guest = pair(visit, server, front.url)
    mover_and_waiter(host, guest)
    claims = []

    def hurried(message):
        if message["type"] == "presence" and message["claim_in"][0]:
            claims.append(message["claim_in"][0])
            message["claim_in"][0] = 50
        return message

    front.down = hurried
    host.close()
    expect(guest.get_by_role("heading", name="Ayşe is still away")).to_be_visible()
    assert 0 < claims[0] <= 120_000
    assert accessibility_violations(guest) == []
    button(guest, "Keep waiting").click()
    assert not requests(front, "claim")

    Table(guest).choose("Claim the match")
    button(guest, "Claim the match").click()
    # Only the page was hurried: the server keeps its own time.
    expect(guest.get_by_text("The match cannot be claimed now")).to_be_visible()
    assert requests(front, "claim")


def test_a_clock_is_offered_shown_to_the_guest_and_run(visit, server):
    host = arrive(visit, f"{server}#/online")
    host.get_by_text("House rules").click()
    host.get_by_role("radio", name="Steady").check()
    guest = arrive(visit, open_room(host))
    expect(guest.get_by_text("2:00 each, after 12 free seconds a turn")).to_be_visible()
    sit_down(guest)
    expect(guest.locator(".clock-running")).to_be_visible()


def test_loaded_dice_stop_the_match_loudly_and_are_never_drawn(visit, server, front):
    front.down = Forger(CHEATS["loaded dice"]._replace(when=lambda before, view: view["dice"]))
    _, guest = pair(visit, server, front.url)
    expect(guest.get_by_role("heading", name="The dice do not check out")).to_be_visible()
    expect(guest.get_by_text("roll 1 is not the one that its links make")).to_be_visible()
    expect(guest.locator(".table")).to_have_count(0)
    assert accessibility_violations(guest) == []


def test_an_end_changed_during_a_reload_is_caught(visit, server, front):
    host, guest = pair(visit, server, front.url)
    mover_and_waiter(host, guest)
    guest.goto("about:blank")

    def change_the_end(message):
        if "view" in message:
            message["view"]["proof"]["ends"][0][0] = "0" * 64
        return message

    front.down = change_the_end
    guest.go_back()
    expect(guest.get_by_text("the end of a chain was changed")).to_be_visible()


def test_a_seat_plays_with_storage_blocked_and_is_warned(visit, server):
    block = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
    host = arrive(visit, f"{server}#/online")
    guest = arrive(visit, open_room(host), PHONE, lambda page: page.add_init_script(block))
    sit_down(guest)
    expect(guest.get_by_role("img", name="not saving your seat")).to_be_visible()
    guest_on_roll(host, guest)
    play_turn(guest)
    expect(button(host, "Roll")).to_be_enabled()
