"""The coach in the page: the review, puzzles, the analysis board, hints and the tutor."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tavla.engine.here import search_here, weights_name
from tavla.formats.ids import read_position
from tavla.formats.match_file import read_match
from tavla.review.moments import moments
from tavla.review.report import settled
from tavla.review.verdict import review
from tests.browser.harness import DESKTOP, PHONE, PHONE_LANDSCAPE
from tests.browser.screens import button, expect_sound_screen, exported, pick
from tests.browser.table import Table, prefer
from tests.formats.matches import one_game

REVIEWED = Path(__file__).parent.parent / "data" / "history-reviewed-1.json"
FIRST_FORMAT = REVIEWED.with_name("history-1.json")

# Ali throws away the best opening roll there is.
SHORT_MATCH = one_game(
    ("31: 6/3 3/2", "42: 8/4 6/4"), ("61: 13/7 8/7", "53: 8/3 6/3"), ("", "Wins 1 point"), length=1
)

COUNT_JUDGING = """const { postMessage } = Worker.prototype;
window.judged = 0;
Worker.prototype.postMessage = function (call) {
    judged += /^review.(glance|judge|second_look)/.test(call.name);
    postMessage.call(this, call);
}"""


def percentages(locator):
    return [float(text.replace("−", "-").rstrip("%")) for text in locator.all_inner_texts()]


def test_a_review_finds_a_blunder_is_kept_and_sets_it_as_a_puzzle(visit, static_site):
    page = visit()
    prefer(page, speed="instant")
    page.add_init_script(COUNT_JUDGING)
    page.goto(static_site + "#/history")
    pick(page, {"short.mat": SHORT_MATCH.encode()})
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".review")).to_be_visible()
    page.get_by_role("radio", name="Ali").click()
    expect(page.locator(".review")).to_have_attribute("data-pass", "done")
    *parts, end = percentages(page.locator(".verdict dd"))
    assert (round(sum(parts), 1), end) == (0, 0)
    expect(page.get_by_role("row", name="Blunders").get_by_role("cell")).to_have_text(["1", "0"])

    expect(page.get_by_text(f"Network: {weights_name()}")).to_be_visible()
    page.set_viewport_size(PHONE_LANDSCAPE["viewport"])
    expect(page.locator(".stepper-board")).to_be_in_viewport(ratio=1)
    page.set_viewport_size(PHONE["viewport"])

    moves = page.get_by_role("region", name="Move by move")
    page.get_by_role("slider").press("End")
    expect(moves).to_contain_text("Veli · 5-3: 8/3 6/3")
    page.get_by_role("button", name="3-1: 6/2").first.click()
    expect(moves).to_contain_text("does not make the 5 point")
    expect(moves.get_by_role("listitem").first).to_contain_text("8/5 6/5")
    expect(moves.get_by_role("button", pressed=True)).to_contain_text("6/2 Played")
    expect_sound_screen(page)

    listed = page.get_by_role("listbox", name="All moves").get_by_role("option")
    expect(listed).to_have_count(4)
    page.keyboard.press("ArrowRight")
    expect(listed.nth(1)).to_have_attribute("aria-selected", "true")
    page.get_by_role("row", name="Opening").get_by_role("button").click()
    expect(listed).to_have_text([re.compile("Ali 3-1: 6/2")])
    button(moves, "Roll out").click()
    expect(moves.get_by_role("region", name="Rollout")).to_contain_text("±")
    button(moves, "Stop").click()

    judged = page.evaluate("judged")
    page.get_by_role("slider").press("End")
    expect(page).to_have_url(re.compile(r"\?move=4&who=0"))
    page.get_by_role("link", name="Open on the analysis board").click()
    expect(page.get_by_role("heading", name="Analysis")).to_be_visible()
    assert "?move=" in page.get_by_role("link", name="Back").get_attribute("href")
    page.go_back()
    expect(moves).to_contain_text("Veli · 5-3: 8/3 6/3")
    expect(moves).to_be_in_viewport(ratio=0.5)
    expect(listed).to_have_count(1)

    page.go_back()
    expect(page.get_by_text(re.compile(r"PR \d"))).to_have_count(2)
    page.go_forward()
    expect(page.locator(".review")).to_have_attribute("data-pass", "done")
    assert page.evaluate("judged") == judged > 0

    page.goto(static_site + "#/puzzles")
    board = Table(page)
    expect(page.get_by_text("Find the best play")).to_be_visible()
    board.tap(6, 2)
    board.confirm.click()
    expect(page.get_by_text("Blunder")).to_be_visible()
    expect_sound_screen(page)
    page.get_by_role("link", name="Open on the analysis board").click()
    expect(page.get_by_role("listitem").first).to_contain_text("8/5 6/5")
    page.get_by_role("link", name="Back").click()
    button(page, "Next puzzle").click()
    button(page, "Practise anyway").click()
    expect(page.get_by_text("Find the best play")).to_be_visible()
    board.tap(8, 5, 6, 5)
    board.expect_checkers({5: 2})
    page.reload()
    board.confirm.click()
    expect(page.get_by_text("That’s it")).to_be_visible()
    button(page, "Delete this puzzle").click()
    button(page.get_by_role("dialog"), "Delete").click()
    page.get_by_role("link", name="History").click()
    [(_, puzzle)] = exported(page)["puzzles"]
    assert (read_position(puzzle["position"]).dice, puzzle["deleted"]) == ((3, 1), True)


def test_an_earlier_networks_review_opens_as_it_was_and_can_be_made_again(visit, static_site):
    page = visit(None, DESKTOP)
    page.add_init_script(COUNT_JUDGING)
    page.goto(static_site + "#/history")
    history = json.loads(REVIEWED.read_bytes())
    unfinished = json.loads(FIRST_FORMAT.read_bytes())["matches"][1] | {"figures": None}
    both = history | {"matches": [*history["matches"], unfinished]}
    pick(page, {"history.json": json.dumps(both).encode()})
    expect(page.get_by_role("alert")).to_contain_text("Added 2 matches")
    expect(page.get_by_role("listitem")).to_contain_text(["Review unfinished", "Older review"])
    page.goto(static_site + "#/puzzles")
    expect(page.get_by_text("1 to go")).to_be_visible()

    page.go_back()
    page.get_by_role("link", name="Ali – Veli").click()
    page.get_by_role("link", name="Review").click()
    rates = [f"{rate:.1f}" for rate in history["matches"][0]["figures"]["error_rates"]]
    cells = page.get_by_role("row", name="Error rate").get_by_role("cell")
    expect(cells).to_have_text(rates)
    assert page.evaluate("judged") == 0

    button(page, "Review again").click()
    found = moments(record := read_match(SHORT_MATCH))
    natively = review(record, found, [settled(search_here(), each, 2) for each in found])
    expect(page.locator("[data-pass=done]")).to_contain_text(f"Network: {weights_name()}")
    page.goto(static_site + "#/history")
    figures = exported(page)["matches"][1]["figures"]
    expected = [player["pr"] for player in natively["players"]]
    assert figures["error_rates"] == pytest.approx(expected, abs=0.015)


@pytest.mark.long
def test_a_position_is_set_up_shared_and_played_on_with_a_hint_and_the_tutor(visit, static_site):
    page = visit(None, DESKTOP, permissions=["clipboard-read"])
    prefer(page, tutor=True, speed="instant")
    page.goto(static_site + "#/analysis?id=nonsense")
    expect(page.get_by_role("alert")).to_contain_text("not a position")
    board = Table(page)
    button(page, "Clear").click()
    board.tap(6)
    button(page, "Analyse").click()
    expect(page.get_by_role("alert").last).to_contain_text("over")

    field = page.get_by_label("Position ID, XGID or link")
    field.fill("XGID=-b----E-C---eE---c-e----B-:0:0:1:42:2:0:0:7:10 X:Player 1   O:Player 2")
    button(page, "Load").click()
    best = page.get_by_role("listitem").first
    expect(best).to_contain_text("8/4 6/4")
    page.get_by_label("First die").select_option("3")
    page.get_by_label("Second die").select_option("1")
    expect(best).to_contain_text("8/5 6/5")
    expect(page.get_by_text("You 2, opponent 0, to 7 · Backgammon")).to_be_visible()
    expect_sound_screen(page)
    button(page, "Copy a link to this position").click()
    link = page.evaluate("navigator.clipboard.readText()")
    for come_back in (lambda: page.goto(link), lambda: (field.fill(link), field.press("Enter"))):
        page.get_by_label("First die").select_option("6")
        expect(best).to_contain_text("13/7 8/7")
        expect(page).not_to_have_url(link)
        come_back()
        expect(best).to_contain_text(re.compile("8/5 6/5.*gammon"))

    button(page, "Play on against the computer").click()
    board.expect_phase("move")
    board.tap(6, 2)
    board.confirm.click()
    expect(page.get_by_role("dialog")).to_contain_text("does not make the 5 point")
    expect(page.locator(".numbers")).to_be_visible()
    button(page, "Try again").click()
    expect(page.locator(".numbers")).to_be_hidden()
    board.expect_checkers({6: 5, 2: 0})
    button(page, "Hint").click()
    expect(page.get_by_role("region", name="Hint")).to_contain_text(re.compile(r"8/5 6/5.*Wins \d"))
    expect_sound_screen(page)
    button(page, "Play it").click()
    board.expect_checkers({5: 2})
    # The turn stays marked as hinted.
    page.reload()
    board.expect_phase("move")
    board.confirm.click()
    board.expect_phase("roll")

    with page.expect_download() as saving:
        board.choose("Download .json")
    [game] = read_match(saving.value.path().read_bytes()).games
    assert (game.score, set(game.actions[0].steps)) == ((2, 0), {(8, 5), (6, 5)})
    assert [turn.hinted for turn in game.actions] == [True, False]


def test_the_tutor_and_the_hint_cover_a_double_and_the_answer_to_its_beaver(visit, static_site):
    page = visit(None, PHONE)
    prefer(page, tutor=True, speed="instant")
    page.goto(static_site + "#/analysis?id=XGID=------E-E-E-----e-ee------:0:0:1:00:0:0:2:0:10")
    button(page, "Play on against the computer").click()
    button(page, "Double").click()
    expect(page.get_by_role("dialog")).to_contain_text("doubles too soon")
    button(page, "Double anyway").click()
    button(page, "Drop").click()
    expect(page.get_by_role("dialog")).to_contain_text("enough to take")
    button(page, "Show the best").click()
    hint = page.get_by_role("region", name="Hint")
    expect(hint).to_contain_text(re.compile(r"Take the beaver.*Wins [1-4]\d%"))
    button(hint, "Close").click()
    button(page, "Take").click()
    expect(page.get_by_role("img", name=re.compile("^Cube at 4"))).to_be_visible()
