"""The coach in the page: the review, puzzles, the analysis board, hints and the tutor."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tavla.formats.ids import read_position
from tavla.formats.match_file import read_match
from tests.browser.harness import DESKTOP
from tests.browser.screens import button, expect_sound_screen, exported, pick
from tests.browser.table import Table, prefer
from tests.formats.matches import one_game

REVIEWED = Path(__file__).parent.parent / "data" / "history-reviewed-1.json"

# Ali throws away the best opening roll there is.
SHORT_MATCH = one_game(
    ("31: 6/3 3/2", "42: 8/4 6/4"), ("61: 13/7 8/7", "53: 8/3 6/3"), ("", "Wins 1 point"), length=1
)

COUNT_JUDGING = """const { postMessage } = Worker.prototype;
window.judged = 0;
Worker.prototype.postMessage = function (call) {
    judged += /^review.(judge|second_look)/.test(call.name);
    postMessage.call(this, call);
}"""


def percentages(locator):
    return [float(text.replace("−", "-").rstrip("%")) for text in locator.all_inner_texts()]


def test_a_review_finds_a_blunder_is_kept_and_sets_it_as_a_puzzle(visit, static_site):
    page = visit()
    prefer(page, name="Ali", speed="instant")
    page.add_init_script(COUNT_JUDGING)
    page.goto(static_site + "#/history")
    pick(page, {"short.mat": SHORT_MATCH.encode()})
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".review")).to_have_attribute("data-pass", "done")
    *parts, end = percentages(page.locator(".verdict dd"))
    assert (round(sum(parts), 1), end) == (0, 0)
    expect(page.get_by_role("row", name="Blunders").get_by_role("cell")).to_have_text(["1", "0"])

    moves = page.get_by_role("region", name="Move by move")
    page.get_by_role("slider").press("End")
    expect(moves).to_contain_text("Veli · 5-3: 8/3 6/3")
    page.get_by_role("button", name="3-1: 6/2").first.click()
    expect(moves).to_contain_text("does not make the 5 point")
    expect(moves.get_by_role("listitem").first).to_contain_text("8/5 6/5")
    expect(moves.get_by_role("button", pressed=True)).to_contain_text("6/2 Played")
    expect_sound_screen(page)

    judged = page.evaluate("judged")
    page.get_by_role("slider").press("End")
    expect(page).to_have_url(re.compile(r"\?move=(?!1$)"))
    page.get_by_role("link", name="Open on the analysis board").click()
    expect(page.get_by_role("heading", name="Analysis")).to_be_visible()
    assert "?move=" in page.get_by_role("link", name="Back").get_attribute("href")
    page.go_back()
    expect(moves).to_contain_text("Veli · 5-3: 8/3 6/3")
    expect(moves).to_be_in_viewport(ratio=0.5)

    page.go_back()
    expect(page.get_by_text(re.compile(r"PR \d"))).to_have_count(2)
    page.go_forward()
    expect(page.locator(".review")).to_have_attribute("data-pass", "done")
    assert page.evaluate("judged") == judged > 0

    page.goto(static_site + "#/puzzles")
    board = Table(page)
    for taps, grade in (((6, 3), "Blunder"), ((5,), "That’s it")):
        expect(page.get_by_text("Find the best play")).to_be_visible()
        board.tap(*taps)
        board.confirm.click()
        expect(page.get_by_text(grade)).to_be_visible()
        if grade == "Blunder":
            expect_sound_screen(page)
            button(page, "Next puzzle").click()
            button(page, "Practise anyway").click()
    page.goto(static_site + "#/history")
    [(_, puzzle)] = exported(page)["puzzles"]
    assert read_position(puzzle["position"]).dice == (3, 1)


def test_the_first_review_and_puzzle_formats_open_as_they_were_kept(visit, static_site):
    page = visit(None, DESKTOP)
    page.add_init_script(COUNT_JUDGING)
    page.goto(static_site + "#/history")
    pick(page, {"history.json": REVIEWED.read_bytes()})
    expect(page.get_by_role("alert")).to_contain_text("Added 1 match")
    page.goto(static_site + "#/puzzles")
    expect(page.get_by_text("1 to go")).to_be_visible()

    page.go_back()
    page.get_by_role("link", name="Ali – Veli").click()
    page.get_by_role("link", name="Review").click()
    [match] = json.loads(REVIEWED.read_bytes())["matches"]
    rates = [f"{rate:.1f}" for rate in match["figures"]["error_rates"]]
    expect(page.get_by_role("row", name="Error rate").get_by_role("cell")).to_have_text(rates)
    assert page.evaluate("judged") == 0


def test_a_side_claimed_after_the_review_gets_its_puzzles(visit, static_site):
    history = json.loads(REVIEWED.read_bytes()) | {"puzzles": []}
    history["matches"][0]["seat"] = None
    page = visit(static_site + "#/history")
    pick(page, {"history.json": json.dumps(history).encode()})
    page.get_by_role("link", name="Ali – Veli").click()
    page.get_by_role("radio", name="Ali").click()
    expect(page.get_by_text("Added 1 puzzle.")).to_be_visible()
    page.goto(static_site + "#/puzzles")
    expect(page.get_by_text("1 to go")).to_be_visible()


def test_a_position_is_set_up_shared_and_played_on_with_a_hint_and_the_tutor(visit, static_site):
    page = visit(None, DESKTOP, permissions=["clipboard-read"])
    prefer(page, tutor=True, speed="instant")
    page.goto(static_site + "#/analysis?id=nonsense")
    expect(page.get_by_role("alert")).to_contain_text("not a position")
    board = Table(page)
    button(page, "Clear").click()
    board.tap(6)
    button(page, "Analyse").click()
    expect(page.get_by_text("Each side needs a checker")).to_be_visible()

    page.get_by_label("Position ID or XGID").fill(
        "XGID=-b----E-C---eE---c-e----B-:0:0:1:42:2:0:0:7:10"
    )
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
    page.goto(static_site + "#/")
    page.goto(link)
    expect(best).to_contain_text("8/5 6/5")

    button(page, "Play on against the computer").click()
    board.expect_phase("move")
    board.tap(6, 3)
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
    board.tap(5)
    board.confirm.click()
    board.expect_phase("roll")

    with page.expect_download() as saving:
        board.choose("Download .json")
    [game] = read_match(saving.value.path().read_bytes()).games
    assert (game.score, set(game.actions[0].steps)) == ((2, 0), {(8, 5), (6, 5)})
    assert [turn.hinted for turn in game.actions] == [True, False]
