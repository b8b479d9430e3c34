"""What the other games, and money sessions, add to the table."""

import re
from itertools import combinations

from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, SMALL_PHONE, accessibility_violations
from tests.browser.match_screen.rig import relative, start
from tests.browser.match_screen.test_corrections import enter
from tests.browser.match_screen.test_layout import BOXES, SCREENS, TWO_FRAMES, overlap
from tests.browser.screens import spills

HEAD = {24: 15}


def test_a_pin_is_shown_undone_and_explained_and_two_pinned_mothers_draw(sit):
    position = relative(
        "plakoto", {24: 1, 9: 1, 4: 13}, {24: 1, 19: 1, 1: 1, 5: 12}, (3, 1), ((24,), ())
    )
    table = sit(**position)
    table.tap(24)
    expect(table.line).to_have_text("That checker is pinned")
    table.tap(9, 6)
    expect(table.place(6)).to_have_accessible_name(re.compile("1 white checker, 1 black.* pinned"))
    expect(table.log).to_contain_text("9 to 6 pinning")
    table.undo.click()
    expect(table.place(6)).to_have_accessible_name(re.compile("^Point 6, 1 black checker(?! pin)"))
    table.tap(4, 1, 9, 8)
    table.confirm.click()
    expect(table.result).to_contain_text("The game is drawn")
    expect(table.button("Next game")).to_be_enabled()


def test_a_ladder_shows_its_rungs_and_passes_to_a_rival_who_runs_the_same_way(sit):
    position = relative("gulbahar", {24: 1, 1: 14}, HEAD, turn=1, rolls=[3, 3])
    table = sit(**position, device=SMALL_PHONE, loaded=["44"])
    table.expect_checkers({24: 15})
    table.expect_checkers({12: 1, 13: 14}, "black")
    table.rival("roll", ("confirm", {"steps": [[24, 20, 4], [20, 16, 4]]}))
    expect(table.log).to_contain_text("12 to 8, 8 to 4")
    expect(table.log).to_contain_text("You take over the doubles, starting with 2 moves of 4")
    expect(table.dice).to_have_accessible_name(re.compile("4 and 4. 2 to play"))
    expect(table.page.get_by_role("img", name="Doubles still to come: 5, 6")).to_be_visible()
    table.tap(24, 16)
    table.confirm.click()
    expect(table.dice).to_have_accessible_name(re.compile("5 and 5. 4 to play"))
    expect(table.page.locator(".call")).to_have_text("DübeşLeft to you")
    expect(table.log).to_contain_text("went on to 5-5")
    assert accessibility_violations(table.page) == []


def test_acey_deucey_enters_names_a_double_by_key_and_rolls_again(sit):
    position = relative("acey-deucey", {}, {}, (2, 1), waiting=(15, 15))
    table = sit(**position, device=DESKTOP, loaded=["53"])
    table.drag(26, 23)
    table.tap(26, 24)
    expect(table.page.locator(".plate-ours")).to_contain_text("372 pips")
    table.confirm.click()
    expect(table.line).to_have_text("Choose any double to play")
    expect(table.page.get_by_role("group", name="Choose any double")).to_be_focused()
    assert accessibility_violations(table.page) == []
    table.page.keyboard.press("6")
    expect(table.dice).to_have_accessible_name(re.compile("6 and 6"))
    table.tap(*[26, 19] * 4)
    table.expect_checkers({26: 9, 19: 4})
    table.confirm.click()
    expect(table.page.locator(".call")).to_have_text("Roll again")
    table.roll.click()
    expect(table.dice).to_have_accessible_name(re.compile("5 and 3"))
    table.choose("Resign this game")
    table.page.get_by_label("Offer less").select_option("7")
    table.button("Offer 7 points").click()
    expect(table.log).to_contain_text("You offer to resign")
    table.rival("accept")
    expect(table.result).to_contain_text("7 points")
    expect(table.result.locator(".result-mars")).to_have_count(0)


def test_a_money_session_has_beavers_and_stops_between_games(sit):
    table = sit(start(turn=1), SMALL_PHONE, rules="backgammon", length=0)
    table.rival("double")
    expect(table.button("Beaver")).to_have_accessible_description("play for 4")
    for width, height, *_ in SCREENS:
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate(TWO_FRAMES)
        boxes = table.page.locator(".table-offer > *, .plate, .board").evaluate_all(BOXES)
        assert not any(overlap(*pair) for pair in combinations(boxes, 2)), (width, height)
        assert spills(table.page) == []
    table.button("Beaver").click()
    expect(table.log).to_contain_text("You beaver")
    table.rival("take")
    expect(table.page.get_by_role("img", name="Cube at 4, white’s")).to_be_visible()
    table.rival(("resign", {"value": 3}))
    expect(table.result).to_contain_text("You win the game")
    table.button("Stop here").click()
    expect(table.result).to_contain_text("You win the sessionBy 12 points")


def test_tavli_names_this_game_and_the_next(sit):
    table = sit(start(turn=1), rules="tavli", length=7)
    for game, following in (("Portes", "Plakoto"), ("Plakoto", "Fevga")):
        expect(table.page.locator(".match-length")).to_contain_text(game)
        table.choose("Resign this game", "Resign for 2 points")
        expect(table.result).to_contain_text(f"Next: {following}")
        table.button("Next game").click()
    table.expect_checkers({24: 15})
    table.expect_checkers({12: 15}, "black")


def test_two_with_real_dice_type_only_what_is_thrown_and_each_reads_their_own_numbers(sit):
    position = relative("gulbahar", {24: 1, 1: 14}, HEAD, rolls=[3, 3])
    table = sit(**position, seat="both", dice="entered")
    table.roll.click()
    enter(table, 6, 6).click()
    table.expect_phase("move")
    table.tap(24, 18)
    table.confirm.click()
    expect(table.log).to_contain_text("Can takes over the doubles, starting with 3 moves of 6")
    expect(table.root).to_have_attribute("data-facing", "far")
    table.expect_checkers({24: 15}, "black")
    table.expect_checkers({6: 1, 13: 14})
    table.tap(*[24, 18] * 3)
    table.confirm.click()
    expect(table.page.locator(".call")).to_have_text("Can to play")
    expect(table.roll).to_be_enabled()
