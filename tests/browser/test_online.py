"""Rooms on a server, in real browsers. Most go through a front that can lose or forge messages."""

import json
import re

import pytest
from playwright.sync_api import expect

from tavla.formats.match_json import read_json, write_json
from tavla.room.verify import verify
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
    carry_on,
    checked_rolls,
    checkers,
    downloaded_json,
    expect_history,
    expect_to_see,
    give_up,
    go,
    guest_on_roll,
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

# A phrase's timer never fires by itself, so a slow test cannot miss the phrase. On request, the
# timers set so far fire at the worst moment: just as the next phrase is drawn.
HELD_TIMERS = """const [set, clear, held] = [setTimeout, clearTimeout, new Map()];
window.setTimeout = (work, ms) => {
    const id = set(ms === 4000 ? () => {} : work, ms);
    if (ms === 4000) held.set(id, work);
    return id;
};
window.clearTimeout = (id) => (held.delete(id), clear(id));
window.expireOlderTimers = () => {
    const older = [...held.keys()];
    new MutationObserver(() => {
        if (!document.querySelector(".seat-said")) return;
        for (const id of older.splice(0)) held.get(id)?.();
    }).observe(document.body, { subtree: true, childList: true });
};"""


@pytest.fixture
def front(server):
    with front_of(server) as standing:
        yield standing


def pair(visit, url, guest_url=None, script=None):
    prepare = script and (lambda page: page.add_init_script(script))
    host = arrive(visit, f"{url}#/online", PHONE, prepare)
    guest = arrive(visit, open_room(host).replace(url, guest_url or url), PHONE, prepare)
    sit_down(guest)
    return host, guest


def requests(front, kind):
    asked = (each for each in front.heard if each["type"] == "request")
    return [each for each in asked if each["action"]["type"] == kind]


def test_a_whole_game_through_the_invite_link_on_plain_http(visit, server):
    host = arrive(visit, on_lan(server), DESKTOP, quick=True)
    assert not host.evaluate("isSecureContext")
    host.get_by_role("button", name="Play online").click()
    expect(host.get_by_role("button", name="Start")).to_have_count(1)
    invite = open_room(host, "<b>Ayşe</b>")
    assert re.fullmatch(re.escape(on_lan(server)) + r"\?join=(\w{6})#/join/\1", invite)
    expect(host.get_by_text(invite[-6:], exact=True)).to_be_visible()

    fetched = []
    guest = arrive(
        visit, invite, PHONE, lambda page: page.on("request", fetched.append), quick=True
    )
    for words in ("<b>Ayşe</b> invites you", "Single game", "Coffeehouse"):
        expect(guest.get_by_text(words)).to_be_visible()
    sit_down(guest)
    play_out(host, guest)

    headlines = {result(page).get_by_role("heading").inner_text() for page in (host, guest)}
    assert headlines - {"<b>Ayşe</b> wins the match", "Can wins the match"} == {"You win the match"}
    assert len(headlines) == 2
    text = downloaded_json(guest)
    assert text == downloaded_json(host) == write_json(read_json(text))
    expect(tick(host, verify(read_json(text)))).to_be_visible()
    assert not [request.url for request in fetched if "wasm" in request.url]


def test_every_way_to_a_room_leads_somewhere_and_a_wrong_guest_can_be_sent_away(visit, server):
    host = arrive(visit, f"{server}#/online")
    expect(host.get_by_label("Your name")).to_be_visible()
    assert accessibility_violations(host) == []
    code = open_room(host)[-6:]
    go(host, f"join/{code}")
    expect(host.get_by_text("That was your own invitation")).to_be_visible()
    assert accessibility_violations(host) == []

    late = arrive(visit, f"{server}#/seat/{code}/{'a' * 40}")
    expect(late.get_by_role("heading", name="This seat link is cut short")).to_be_visible()
    expect(late).to_have_url(f"{server}#/seat/{code}")
    go(late, f"watch/{code}")
    expect(late.get_by_role("heading", name=f"Room {code}")).to_be_visible()
    expect(late.get_by_role("link", name="Menu")).to_be_visible()

    guest = arrive(visit, f"{server}#/online", DESKTOP, locale="tr-TR")
    field = guest.get_by_label("Oda kodun var mı?")
    for typed, said in [("merhaba", "şunlar olur: 3 4 6"), ("xxx-xxx", "Böyle bir oda yok")]:
        field.fill(typed)
        field.press("Enter")
        expect(guest.get_by_text(said)).to_be_visible()
    assert accessibility_violations(guest) == []
    guest.get_by_role("link", name="Kod gir").click()
    expect(field).to_have_value("xxx-xxx")
    field.fill(f"Oda kodu: {code}")
    field.press("Enter")
    expect(guest.get_by_text("Ayşe seni tavlaya çağırıyor.")).to_be_visible()
    assert accessibility_violations(guest) == []
    button(guest, "Masaya otur").click()
    expect(tick(late, 1)).to_be_visible()
    expect(late.locator(".table-go")).to_have_count(0)
    expect(host.get_by_role("img", name="1 watching")).to_be_visible()

    for page in (host, late):
        button(page, "Match menu").click()
        expect(button(page, "Invite spectators")).to_be_visible()
        expect(page.get_by_role("button", name=re.compile("Download|position ID"))).to_have_count(0)
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)
    go(host, f"watch/{code}")
    expect(host).to_have_url(f"{server}#/room/{code}")
    go(late, f"join/{code}")
    expect(late.get_by_role("heading", name="The room is full")).to_be_visible()

    Table(host).choose("Free the guest’s seat", "Free the seat")
    expect(guest.get_by_role("heading", name="Yerin boşaltıldı")).to_be_visible()
    expect(host.get_by_text("Waiting for the second player")).to_be_visible()
    late.reload()
    sit_down(late, "Ece")
    play_turn(mover_and_waiter(host, late)[0])
    expect(host.locator(".plate-theirs")).to_contain_text("Ece")


def test_staged_steps_phrases_and_a_rematch_reach_the_other_side(visit, server):
    mover, waiter = mover_and_waiter(*pair(visit, server, script=HELD_TIMERS))
    stage_turn(mover)
    expect_to_see(waiter, mover)

    waiter.evaluate("expireOlderTimers()")
    button(mover, "Say something").click()
    assert accessibility_violations(mover) == []
    button(mover, "Tea is on you!").click()
    expect(waiter.locator(".seat-said")).to_have_text("Tea is on you!")
    button(waiter, "Say something").click()
    waiter.get_by_role("switch", name="Mute the other player").check()
    waiter.keyboard.press("Escape")
    button(mover, "Say something").click()
    button(mover, "Oh no!").click()
    expect(mover.locator(".seat-said:not([data-unsent])")).to_have_text("Oh no!")
    # The confirm follows the phrase down the same socket.
    button(mover, "Confirm").click()
    expect(button(waiter, "Roll")).to_be_enabled()
    assert waiter.locator(".seat-said").count() == 0

    tick(waiter, 1).click()
    expect(waiter.get_by_text("This device has checked 1 roll")).to_be_visible()
    assert accessibility_violations(waiter) == []
    waiter.keyboard.press("Escape")

    give_up(waiter)
    for page in (mover, waiter):
        button(page, "Rematch").click()
    mover_and_waiter(mover, waiter)
    give_up(waiter)
    expect(result(mover)).to_contain_text("Matches won: 2–0")
    waiter.close()
    expect(result(mover)).to_contain_text("has left the table")
    button(mover, "Rematch").click()
    expect(result(mover)).to_contain_text("Your rematch offer stands")

    # Nobody moved in this match, so its review is empty.
    mover.get_by_role("link", name="Review").click()
    expect(mover.get_by_role("heading", name="Nothing to review")).to_be_visible()
    mover.get_by_role("link", name="Back to the table").click()
    expect(result(mover)).to_be_visible()


def test_whoever_is_away_is_told_at_the_menu_and_gets_every_result(visit, server):
    fetched = []
    host = arrive(
        visit, f"{server}#/online", PHONE, lambda page: page.on("request", fetched.append)
    )
    discarded = open_room(host)
    go(host, "")
    carry_on(host).get_by_role("button", name="Discard").click()
    button(host, "Discard").click()
    host.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('seat'))")
    guest = arrive(visit, discarded)
    expect(guest.get_by_role("heading", name="No such room")).to_be_visible()

    go(host, "online")
    invite = open_room(host)
    host.goto("about:blank")
    guest.goto(invite)
    sit_down(guest)
    expect(guest.get_by_role("heading", name="Waiting for Ayşe")).to_be_visible()
    host.goto(server)
    host.get_by_role("link", name="Can has joined, and is waiting for you").click()
    mover_and_waiter(host, guest)

    Table(host).choose("Move to another device")
    assert host.locator(".qr, .share-link").count() == 0
    button(host, "Show my private link").click()
    assert accessibility_violations(host) == []
    link = host.get_by_text("#/seat/").inner_text()
    host.goto("about:blank")
    other = arrive(visit, link, DESKTOP)
    mover_and_waiter(other, guest)
    give_up(guest)
    for page in (other, guest):
        button(page, "Rematch").click()
    mover_and_waiter(other, guest)
    give_up(other)
    button(other, "Rematch").click()
    expect(result(guest)).to_contain_text("wants a rematch")
    other.close()
    button(guest, "Rematch").click()
    expect(guest.get_by_role("heading", name="Waiting for Ayşe")).to_be_visible()

    host.goto(server)
    expect(carry_on(host)).to_contain_text("Can is waiting for you to begin")
    expect(carry_on(host)).to_contain_text("You – Can")
    go(host, "history")
    expect_history(host, 2)
    expect(host.get_by_role("link", name="You – Can")).to_have_count(2)
    host.get_by_role("listitem").get_by_role("link").first.click()
    back = host.get_by_role("link", name="Back to the table")
    expect(back).to_have_attribute("href", f"#/room/{invite[-6:]}")
    expect(guest.get_by_role("heading", name="Waiting for Ayşe")).to_be_visible()
    assert not [request.url for request in fetched if "wasm" in request.url]


def test_what_is_done_on_a_bad_link_arrives_once_without_a_tap(visit, server, front):
    host, guest = pair(visit, server, front.url, HELD_TIMERS)
    if mover_and_waiter(host, guest)[0] is guest:
        play_turn(guest)
    expect(host.locator(".plate-ours[data-active]")).to_be_visible()
    front.cut()
    expect(guest.locator(".board-line")).to_have_text("Reconnecting…")
    expect(host.get_by_text("away")).to_be_visible()
    before = checkers(guest, "black")
    button(guest, "Say something").click()
    button(guest, "Oh no!").click()
    play_turn(host)
    expect(host.locator(".plate-theirs[data-active]")).to_be_visible()
    assert checkers(guest, "black") == before

    front.is_open = True
    expect_to_see(guest, host)
    expect(host.locator(".seat-said")).to_have_text("Oh no!")
    expect(host.get_by_text("away")).to_have_count(0)

    stage_turn(guest)
    staged, earlier = checkers(guest, "white"), len(requests(front, "confirm"))
    front.down = lambda message: None if message["type"] == "answer" else message
    button(guest, "Confirm").dblclick()
    expect(host.locator(".plate-ours[data-active]")).to_be_visible()
    guest.reload()
    expect(guest.get_by_role("status")).to_have_text("Sending…")
    front.down = lambda message: message
    expect(guest.get_by_role("status")).to_have_text("Connected")

    copies = requests(front, "confirm")[earlier:]
    assert len(copies) > 2
    assert all(copy == copies[0] for copy in copies)
    assert checkers(guest, "white") == staged
    expect_to_see(host, guest)


@pytest.mark.long
def test_a_match_goes_on_after_a_restart_and_a_spell_on_the_wrong_database(visit, built, tmp_path):
    port = free_port()
    with tavla_serve(tmp_path / "tavla.db", "--no-first-moves", port=port) as url:
        mover, waiter = mover_and_waiter(*pair(visit, url))
        stage_turn(mover)
    expect(mover.get_by_role("status")).to_have_text("Reconnecting…")
    button(mover, "Confirm").click()
    with tavla_serve(tmp_path / "wrong.db", "--no-first-moves", port=port):
        waiter.reload()
        for page in (mover, waiter):
            expect(page.get_by_role("heading", name="The room cannot be found")).to_be_visible()
    with tavla_serve(tmp_path / "tavla.db", "--no-first-moves", port=port):
        expect(button(waiter, "Roll")).to_be_enabled()
        expect(mover.locator(".plate-theirs[data-active]")).to_be_visible()
        expect_to_see(waiter, mover)


def test_one_browser_holds_both_seats_and_a_seat_moves_without_its_secret_travelling(visit, front):
    first = arrive(visit, f"{front.url}#/online")
    second = first.context.new_page()
    second.goto(open_room(first))
    second.get_by_role("link", name="Take the other seat as well").click()
    sit_down(second)
    mover_and_waiter(first, second)
    first.reload()
    for page, name in ((first, "Ayşe"), (second, "Can")):
        expect(page.locator(".plate-ours")).to_contain_text(name)

    Table(second).choose("Move to another device", "Show my private link")
    link = second.get_by_text("#/seat/").inner_text()
    code, secret = link.split("/")[-2:]
    second.goto("about:blank")
    other = arrive(visit, link, DESKTOP, quick=True)
    expect(other).to_have_url(f"{front.url}#/room/{code}")
    # More rolls than a view holds, so that the first device comes back to a gap.
    play_until(lambda: checked_rolls(first) > 5, Table(other), Table(first))
    assert secret not in json.dumps(front.heard)
    other.go_back()
    assert secret not in other.url
    other.close()

    second.goto(f"{front.url}#/room/{code}")
    expect(second.locator(".plate-ours")).to_contain_text("Can")
    rolls = checked_rolls(first)
    play_until(lambda: checked_rolls(first) > rolls + 1, Table(second), Table(first))


def test_a_clock_is_shown_and_a_long_absence_may_be_claimed_or_waited_out(visit, server, front):
    host = arrive(visit, f"{server}#/online")
    host.get_by_text("House rules").click()
    host.get_by_role("radio", name="Steady").check()
    guest = arrive(visit, open_room(host).replace(server, front.url))
    expect(guest.get_by_text("2:00 each, after 12 free seconds a turn")).to_be_visible()
    sit_down(guest)
    expect(guest.locator(".clock-running")).to_be_visible()
    button(host, "Match menu").click()
    expect(host.get_by_role("dialog")).to_contain_text(re.compile("clock will not stop.*Can can"))
    claims = []

    def hurried(message):
        if message["type"] == "presence" and message["claim_in"][0]:
            claims.append(message["claim_in"][0])
            message["claim_in"][0] = 50
        return message

    front.down = hurried
    button(host, "Main menu").click()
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


def test_a_page_older_than_its_room_updates_once_by_itself_and_keeps_its_seat(visit, server, front):
    host, guest = pair(visit, server, front.url)
    mover_and_waiter(host, guest)
    front.up = lambda message: message | {"page": 0} if "page" in message else message
    front.cut()
    with guest.expect_event("load"):
        front.is_open = True
    expect(guest.get_by_role("heading", name="Time to update")).to_be_visible()
    front.up = lambda message: message
    button(guest, "Try again").click()
    guest_on_roll(host, guest)
    play_turn(guest)


def test_a_money_session_shows_its_terms_and_reaches_the_history(visit, server):
    host = arrive(visit, f"{server}#/online")
    for choice in ("Backgammon", "More"):
        host.get_by_role("radio", name=choice).check()
    host.get_by_role("combobox").select_option(label="Money session")
    button(host, "Start").click()
    guest = arrive(visit, host.get_by_text("#/join/").inner_text())
    expect(guest.get_by_role("definition")).to_contain_text(["Money session", "Jacoby rule"])
    sit_down(guest)
    mover_and_waiter(host, guest)
    go(host, "")
    expect(carry_on(host)).to_contain_text("Money session · Backgammon")
    Table(guest).choose("End the session", "End the session")
    expect(carry_on(host)).to_have_count(0)
    go(host, "history")
    expect_history(host, 1)
