"""Fast hands, slow links, and what the table does unasked."""

from playwright.sync_api import expect

from tests.browser.match_screen.rig import start

RUNNING = ("confirm", {"steps": [[24, 18, 6], [13, 9, 4]]})
CLOSED = dict.fromkeys(range(1, 7), 2)


def stop_time(table):
    """From here on the page's timers only run when the test says so."""
    table.page.clock.install(time=0)
    table.page.clock.pause_at(3600)
    return table.page.clock


def test_taps_made_before_the_roll_arrives_are_played_when_it_does(sit):
    table = sit(start(), loaded=["31"])
    table.stalled = True
    table.roll.click()
    table.tap(8, 6)
    table.unstall()
    table.expect_checkers({8: 2, 6: 4, 5: 2})


def test_a_double_click_on_a_slow_link_confirms_once_and_the_play_stays_shown(sit):
    table = sit(start(dice=[3, 1]))
    table.stalled = True
    table.tap(8, 6)
    table.confirm.dblclick()
    table.tap(24)
    table.expect_checkers({24: 2, 8: 2, 6: 4, 5: 2})
    assert len(table.held) == 1
    table.unstall()
    table.expect_phase("roll")
    assert table.plays == ["8/5 6/5"]


def test_a_burst_is_shown_roll_first_then_step_by_step_and_stays_marked(sit):
    table = sit(start(turn=1), loaded=["64"], preferences={"speed": "normal"})
    clock = stop_time(table)
    table.rival("roll", RUNNING)
    expect(table.page.locator(".call")).to_contain_text("Şeş cihar")
    table.expect_checkers({1: 2, 12: 5}, "black")
    clock.run_for(900)
    table.expect_checkers({7: 1, 12: 5}, "black")
    clock.run_for(2000)
    table.expect_checkers({7: 1, 16: 1}, "black")
    table.expect_phase("roll")
    expect(table.page.locator(".checker-landed")).to_have_count(2)
    expect(table.page.locator(".trace")).to_have_count(2)


def test_a_whole_turn_tapped_during_the_rivals_animation_is_not_lost(sit):
    table = sit(start(turn=1), loaded=["64", "31"], preferences={"speed": "slow"})
    clock = stop_time(table)
    table.rival("roll", RUNNING)
    table.press_at(*table.middle(table.roll))
    table.tap(8, 6)
    table.expect_phase("playback")
    clock.resume()
    table.expect_checkers({8: 2, 6: 4, 5: 2})


def test_with_auto_roll_a_turn_is_three_taps(sit):
    table = sit(start(turn=1), loaded=["64", "31"], preferences={"autoRoll": True})
    table.rival("roll", RUNNING)
    table.expect_phase("move")
    table.tap(8, 6)
    table.confirm.click()
    table.expect_phase("roll")
    assert table.plays[1] == "8/5 6/5"


def test_a_dead_roll_is_shown_and_then_passed(sit):
    table = sit(start({25: 1, 6: 14}, CLOSED), loaded=["52"])
    clock = stop_time(table)
    table.press_at(*table.middle(table.roll))
    expect(table.line).to_contain_text("Gele")
    assert table.plays == []
    clock.resume()
    table.expect_phase("roll")
    assert table.plays == [""]


def test_a_forced_turn_plays_itself_only_when_asked_to(sit):
    forced = start("8N4ZAAbg/xMAIA", dice=[6, 2])
    by_hand = sit(forced)
    stop_time(by_hand).run_for(10_000)
    table = sit(forced, preferences={"autoForced": True})
    table.expect_phase("roll")
    assert (table.plays, by_hand.plays) == (["8/2 24/22"], [])
    expect(by_hand.undo).to_be_disabled()


def test_a_bear_off_without_contact_finishes_itself(sit):
    race = start({4: 2, 2: 1}, {6: 3})
    table = sit(race, seat="both", loaded=["42", "21", "65"], preferences={"autoBearOff": True})
    expect(table.result).to_contain_text("Ayşe wins the game")
    assert len(table.plays) == 3


def test_the_opening_throw_is_shown_before_the_first_roll(sit):
    table = sit(loaded=["2263" + "31"])
    expect(table.log).to_contain_text("Ayşe 2, Can 2. A tie")
    expect(table.log).to_contain_text("Ayşe 6, Can 3. You start")
    table.expect_phase("move")
    expect(table.page.locator(".call")).to_contain_text("Se yek")
