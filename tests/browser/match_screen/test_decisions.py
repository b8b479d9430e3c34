"""The cube, resigning, results, real dice, and what only an online table has."""

from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, PHONE, PHONE_LANDSCAPE, SMALL_PHONE
from tests.browser.match_screen.rig import start
from tests.browser.match_screen.test_pace import stop_time


def test_a_tap_or_key_meant_for_roll_never_answers_a_double(sit):
    for device in (PHONE, PHONE_LANDSCAPE, SMALL_PHONE):
        table = sit(start(), device, rules="backgammon", length=7, loaded=["31"])
        habits = [table.middle(each) for each in (table.roll, table.button("Throw the dice"))]
        table.roll.click()
        table.expect_phase("move")
        table.tap(8, 6)
        table.confirm.click()
        table.expect_phase("roll")
        clock = stop_time(table)
        table.rival("double")
        expect(table.button("Take")).to_be_disabled()
        clock.resume()
        expect(table.button("Take")).to_be_enabled()
        for spot in habits:
            table.press_at(*spot)
        for key in ("r", "Space", "Enter"):
            table.page.keyboard.press(key)
        expect(table.button("Take")).to_be_enabled()
        assert table.room.state.phase == "double"

    table.button("Take").click()
    cube = table.page.get_by_role("img", name="Cube at 2, white’s")
    assert table.middle(cube)[0] > SMALL_PHONE["viewport"]["width"] * 0.75


def test_auto_roll_waits_for_a_player_who_may_double_and_a_drop_ends_the_game(sit):
    table = sit(start(), rules="backgammon", preferences={"autoRoll": True})
    stop_time(table).run_for(5000)
    table.page.clock.resume()
    table.button("Double").click()
    expect(table.page.get_by_text("Waiting for Can")).to_be_visible()
    table.rival("drop")
    expect(table.result).to_contain_text("Can dropped the double · 1 point")
    table.button("Next game").click()
    table.expect_phase("move")


def test_a_double_tap_on_confirm_does_not_roll_away_the_next_players_double(sit):
    table = sit(start(dice=[3, 1]), DESKTOP, seat="both", rules="backgammon")
    clock = stop_time(table)
    table.tap(5)
    table.confirm.click()
    table.roll.click()
    expect(table.button("Double")).to_be_enabled()
    clock.run_for(500)
    table.roll.click()
    table.expect_phase("move")


def test_the_crawford_game_is_named_and_has_no_double(sit):
    table = sit(start(score=[0, 2], crawford=True), rules="backgammon")
    expect(table.page.get_by_text("Crawford")).to_be_visible()
    expect(table.roll).to_be_enabled()
    expect(table.button("Double")).to_have_count(0)


def test_a_refused_offer_keeps_the_staged_steps_and_resigning_costs_a_mars(sit):
    table = sit(start(dice=[3, 1]))
    stop_time(table)
    table.tap(8)
    table.choose("Resign this game", "Offer 1 point")
    table.expect_phase("resignation")
    table.rival("refuse")
    expect(table.line).to_have_text("Can wants to play on")
    table.expect_checkers({8: 2, 5: 1})
    table.choose("Resign this game", "Offer 1 point")
    expect(table.line).to_have_text("One offer a turn")
    table.choose("Resign this game", "Resign for 2 points")
    expect(table.result).to_contain_text("Mars")
    assert table.room.state.match.score == (0, 2)


def test_the_result_folds_away_to_show_the_last_position(sit):
    table = sit(start(dice=[3, 1]))
    table.choose("Resign this game", "Resign for 2 points")
    table.button("See the board").click()
    expect(table.button("Next game")).to_be_hidden()
    assert table.result.bounding_box()["height"] < 60
    table.button("Result").click()
    expect(table.button("Next game")).to_be_visible()


def test_an_accepted_offer_ends_the_game_and_leaving_ends_the_match(sit):
    table = sit(start(score=[2, 0]), length=5)
    table.rival(("resign", {"value": 1}))
    table.button("Accept").click()
    expect(table.result).to_contain_text("You win the game")
    table.choose("Give up the match", "Give up the match")
    expect(table.result).to_contain_text("Can wins the match")
    table.loaded = ["6131"]
    table.button("Rematch").click()
    table.expect_phase("move")
    table.choose()
    expect(table.page.get_by_role("dialog")).to_contain_text("Matches won: 0–1")


def test_real_dice_are_entered_and_counted_in_the_tally(sit):
    table = sit(seat="both", dice="entered")
    page = table.page

    def throw(*faces):
        table.roll.click()
        for row, face in zip(page.get_by_role("group").all(), faces, strict=True):
            row.get_by_role("radio", name=str(face)).check()
        return table.button("Enter")

    expect(throw(4, 4)).to_be_disabled()
    page.keyboard.press("Escape")
    throw(2, 5).click()
    table.expect_phase("roll")
    throw(6, 6).click()
    expect(page.locator(".call")).to_have_text("DüşeşCan to play")
    table.choose("Dice tally")
    expect(page.get_by_role("row", name="Doubles")).to_have_text("Doubles0 fair: 0.01 fair: 0.2")


def test_staged_steps_go_to_the_other_player_and_a_spectator_only_watches(sit):
    mover = sit(dice="checked").room.state.match.game.turn
    player, watcher = (sit(dice="checked", seat=seat) for seat in (mover, None))
    player.expect_phase("move")
    watcher.expect_phase("move")
    expect(watcher.page.locator(".table-actions button")).to_have_count(0)
    untouched = watcher.checkers()

    player.press_next()
    expect(player.undo).to_be_enabled()
    staged = {"type": "staged", "version": watcher.room.state.version}
    watcher.deliver(staged | {"steps": [[*step, False] for step in player.staged]})
    assert watcher.checkers() != untouched
    watcher.deliver(staged | {"steps": []})
    watcher.tap(8, 13)
    assert watcher.checkers() == untouched


def test_only_the_awaited_players_clock_runs_and_only_after_its_delay(sit):
    table = sit(start(turn=1), clock={"reserve": 120, "delay": 10})
    clock = stop_time(table)
    table.rival("roll")
    clock.run_for(4000)
    expect(table.page.get_by_role("timer")).to_have_text(["2:00", "2:00+6"])
    clock.run_for(36_000)
    expect(table.page.get_by_role("timer")).to_have_text(["2:00", "1:30"])


def test_a_move_out_of_turn_or_an_early_confirm_says_why_until_that_no_longer_holds(sit):
    table = sit(start(turn=1), DESKTOP, loaded=["65", "31"])
    clock = stop_time(table)
    untouched = table.checkers()
    table.tap(8)
    expect(table.line).to_have_text("It is not your turn")
    assert table.checkers() == untouched
    table.rival("roll", "confirm")
    clock.run_for(2000)
    expect(table.page.get_by_text("Your turn", exact=True)).to_be_visible()
    expect(table.line).to_be_empty()
    table.roll.click()
    table.expect_phase("move")
    table.tap(8)
    table.page.keyboard.press("c")
    expect(table.line).to_have_text("There is still a die to play")
    table.tap(6)
    expect(table.line).to_be_empty()
    expect(table.confirm).to_be_enabled()


def test_steps_are_announced_in_turkish_words_and_not_as_fractions(sit):
    table = sit(start({25: 1, 6: 14}, dice=[3, 1]), context={"locale": "tr"})
    table.button("Kırıklar, 1 beyaz pul, gidebileceği yerler: 22, 24").click()
    table.page.get_by_role("button", name="Hane 6,").click()
    expect(table.log).to_contain_text("kırıktan 22 hanesine")
    expect(table.log).to_contain_text("6 hanesinden 5 hanesine")
