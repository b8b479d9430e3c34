"""The study desk: a zip of matches, its reviews, the progress that they show, and the stock."""

import io
import json
import re
import zipfile
from dataclasses import replace

from playwright.sync_api import expect

from tavla.formats.match_file import read_match
from tavla.formats.sgf_export import write_sgf
from tests.browser.screens import button, expect_sound_screen, pick, without_python
from tests.browser.table import Table
from tests.formats.matches import one_game
from tests.formats.xg_files import packed, records
from tools.stock.__main__ import FOLDER

RESIGNS = (" Wins 1 point", "")
STALL_FILES = """() => {
    File.prototype.arrayBuffer = () => new Promise(() => (document.body.dataset.stalled = ""));
}"""


def match(rival, *rows):
    return replace(read_match(one_game(*rows, RESIGNS, length=1)), names=("Işık", rival))


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def link(page, name):
    return page.get_by_role("link", name=name)


def test_a_zip_is_read_once_reviewed_through_a_reload_and_shows_what_to_practise(
    visit, static_site
):
    first = match("Veli", ("31: 24/20", "42: 8/4 6/4"))
    second = match("<b>Can", ("61: 24/18 6/5", "53: 8/3 6/3"))
    files = {
        "2025/veli.xg": packed(records(first)),
        "copy of veli.xg": packed(records(first)),
        "çan.sgf": write_sgf(replace(second, names=("IŞIK", second.names[1]))),
        "broken.sgf": write_sgf(second)[:-5],
        "__MACOSX/._veli.xg": "resource fork",
        "board.png": "picture",
    }
    page = visit(static_site + "#/history")
    pick(page, {"season.zip": zipped(files), "half.zip": zipped(files)[:-30]})
    report = page.get_by_role("alert")
    expect(report).to_contain_text("Added 2 matches to your history. You already had 1.")
    page.reload()
    expect(report).to_contain_text(
        "season.zip/broken.sgf could not be opened.This file is cut short"
    )
    expect(report).to_contain_text("half.zip could not be opened.The zip is damaged")
    expect(report.locator(".problem")).to_have_count(2)
    page.get_by_role("switch", name=re.compile("Işık|IŞIK")).click()
    expect_sound_screen(page)
    button(page, "These are mine").click()
    expect(page.get_by_text(re.compile("Won · PR"))).to_have_count(2)

    link(page, "Your progress and errors").click()
    expect(page.get_by_text("From 2 decisions in 2 matches")).to_be_visible()
    expect_sound_screen(page)
    link(page, re.compile("^Opening 2 errors in 2 decisions")).click()
    page.get_by_label("Search").fill("1-6 can")
    expect(page.get_by_role("listitem")).to_have_text([re.compile("Best: 13/7 8/7.*<b>Can")])
    link(page, "Practise these").click()
    expect(page.get_by_text("Find the best play")).to_be_visible()
    table = Table(page)
    table.tap(13, 7, 8, 7)
    table.confirm.click()
    expect(page.get_by_text("1 of 1 solved")).to_be_visible()
    link(page, "Back").click()
    link(page, "In its match").click()
    expect(page.locator(".stepper-detail")).to_contain_text("6-1: 24/18 6/5")
    link(page, "Back").click()
    expect(page.get_by_label("Search")).to_have_value("1-6 can")

    # Disowning every name empties the progress, and can be undone from there.
    page.goto(static_site + "#/study/progress")
    for answer, result in ("None of these", "No reviewed matches"), ("These are mine", "From 2"):
        button(page, "Change which names are yours").click()
        page.get_by_role("switch", name=re.compile("Işık|IŞIK")).click()
        button(page, answer).click()
        expect(page.get_by_text(result)).to_be_visible()


def test_a_reload_before_the_files_are_copied_in_says_to_open_them_again(visit, static_site):
    page = without_python(visit())
    page.goto(static_site + "#/history")
    page.evaluate(STALL_FILES)
    pick(page, {"a.mat": b"a", "b.mat": b"b"})
    expect(page.locator("body")).to_have_attribute("data-stalled", "")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Open them again")


def test_the_book_the_drill_and_the_daily_puzzle_agree_with_their_rollouts(visit, static_site):
    page = visit(static_site + "#/study")
    link(page, "Opening book").click()
    expect(page.get_by_role("listitem").first).to_contain_text("8/5 6/5")
    page.get_by_role("group", name="Reply to 8/5 6/5").get_by_role("button", name="6-1").click()
    expect(page).to_have_url(re.compile("reply=61"))
    expect(page.get_by_role("listitem").first).to_contain_text("13/7 8/7")
    expect(page.locator(".board")).to_be_visible()
    expect_sound_screen(page)

    page.evaluate("Math.random = () => 0")
    link(page, "Drill first rolls").click()
    expect(page.get_by_text("Find the best play")).to_be_visible()
    table = Table(page)
    table.tap(8, 7, 8, 7, 6, 5, 6, 5)
    table.confirm.click()
    expect(page.get_by_text("1 of 21 solved")).to_be_visible()

    stock = json.loads((FOLDER / "puzzles-tavla.json").read_text(encoding="utf-8"))["entries"]
    day = next(number for number, each in enumerate(stock) if each["question"] == "take")
    page.clock.set_fixed_time((day + 40 * len(stock) + 0.5) * 86_400)
    page.goto(static_site + "#/study/daily")
    button(page, stock[day]["answers"][0]["text"].capitalize()).click()
    expect(page.get_by_text("1 day running")).to_be_visible()
    page.reload()
    expect(button(page, "More puzzles")).to_be_visible()


def test_another_games_puzzle_is_solved_on_its_own_board_and_counted(visit, static_site):
    stock = json.loads((FOLDER / "puzzles-fevga.json").read_text(encoding="utf-8"))["entries"]
    page = visit(static_site + "#/study")
    page.evaluate("Math.random = () => 0")
    link(page, "Fevga").click()
    link(page, "How to play").click()
    expect(page.get_by_role("heading", name="Try it on the board")).to_be_visible()
    link(page, "Back").click()
    expect(page.get_by_text("Find the best play")).to_be_visible()
    table = Table(page)
    for source, target in stock[0]["answers"][0]["steps"]:
        table.drag(source, target)
    table.confirm.click()
    expect(page.get_by_text(f"1 of {len(stock)} solved")).to_be_visible()
    expect_sound_screen(page)
    link(page, "Back").click()
    expect(link(page, "Fevga")).to_contain_text("1 of")
    expect(link(page, "Easy puzzles")).to_contain_text("0 of")
