"""The course, taken from end to end on the smallest phone."""

import pytest
from playwright.sync_api import expect

from tavla.worker.calls.learn import scenes
from tavla.worker.course import EXERCISES
from tests.browser.harness import SMALL_PHONE
from tests.browser.screens import (
    button,
    expect_sound_screen,
    expect_whole_words,
    middle,
    spills,
    too_soon,
)
from tests.browser.table import Table, prefer

MAIN = ".lesson-buttons .button-primary"

# As if the language had been switched in another tab.
SPEAK = """(language) => {
    const [key, stored] = ["tavla.preferences", JSON.parse(localStorage["tavla.preferences"])];
    localStorage[key] = JSON.stringify({ ...stored, values: { ...stored.values, language } });
    dispatchEvent(new StorageEvent("storage", { key }));
}"""


def go_on(page):
    """Checks that the words fit in both languages, and turns the page."""
    text = page.locator(".lesson-text")
    before = text.inner_text()
    for language in ("tr", "en"):
        page.evaluate(SPEAK, language)
        expect(page.locator("html")).to_have_attribute("lang", language)
        assert spills(page) == []
    page.locator(MAIN).click()
    expect(text.filter(has_text=before)).to_have_count(0)


def solve(page, name):
    """Plays the solution and turns the page. Returns what was said of the play."""
    text = page.locator(".lesson-text")
    expect(page.locator(MAIN)).to_have_text("Confirm")
    for source, target in scenes([name])[0]["solution"]:
        Table(page).drag(source, target)
    go_on(page)
    expect(text).to_contain_class("lesson-right")
    said = text.inner_text()
    go_on(page)
    return said


@pytest.mark.long
def test_a_beginner_can_miss_be_shown_and_finish_every_lesson(visit, static_site):
    page = visit(None, SMALL_PHONE)
    prefer(page, speed="instant")
    page.goto(static_site)
    board, text = Table(page), page.locator(".lesson-text")
    main = page.locator(MAIN)

    page.get_by_role("link", name="Learn").click()
    page.get_by_role("link", name="Begin").click()
    go_on(page)
    expect(page.locator(".arrows path")).to_have_count(3)
    go_on(page)
    board.tap(13)
    expect(text).to_contain_text("Not that one")
    expect(main).to_be_disabled()
    board.tap(24)
    expect(main).to_be_enabled()
    go_on(page)

    expect(page.get_by_role("heading")).to_have_text("Moving")
    board.drag(13, 2)
    board.expect_checkers({2: 1})
    page.keyboard.press("u")
    board.expect_checkers({2: 0, 7: 1})
    page.reload()
    board.expect_checkers({13: 4, 7: 1})
    board.drag(7, 2)
    page.keyboard.press("c")
    expect(text).to_contain_text("not the one asked for")
    button(page, "Show me").click()
    board.expect_checkers({13: 5, 24: 2})
    expect_sound_screen(page)
    expect_whole_words(page)

    board.drag(24, 13)
    with too_soon(page):
        main.click()
        expect(text).to_contain_class("lesson-right")
        page.mouse.click(*middle(main))
    expect(text).to_contain_text("One checker used both dice")
    go_on(page)
    page.go_back()
    page.go_forward()
    expect(page.get_by_text("2 / 4")).to_be_visible()
    button(page, "Previous").click()
    expect(text).to_contain_text("One checker used both dice")
    button(page, "Play again").click()

    *tavla, triple = (name for name, each in EXERCISES.items() if each.rules.games == ("tavla",))
    said = {name: solve(page, name) for name in tavla}
    assert said["mars"].startswith("You win 2 points.")
    go_on(page)
    go_on(page)
    assert solve(page, triple).startswith("You win 3 points.")
    expect(main).to_have_text("Finish")
    page.get_by_role("link", name="Back").click()

    expect(page.get_by_text("Finished")).to_have_count(8)
    expect_sound_screen(page)
    button(page, "Play your first match").click()
    expect(page.get_by_role("radio", name="Novice")).to_be_checked()


def test_each_games_rules_are_read_and_its_lessons_finished(visit, static_site):
    page = visit(None, SMALL_PHONE)
    prefer(page, speed="instant")
    page.goto(f"{static_site}#/learn")

    for game in ("plakoto", "acey-deucey"):
        page.locator(f"a[href='#/rules/{game}']").click()
        expect(page.get_by_text("The start", exact=True)).to_be_visible()
        page.locator(".lesson-list a").first.click()
        go_on(page)
        for name in (name for name, each in EXERCISES.items() if each.rules.name == game):
            solve(page, name)
        expect(page.get_by_text("Finished")).to_have_count(2)
        page.get_by_role("link", name="Back").click()

    page.locator("a[href='#/rules/tavli']").click()
    page.get_by_role("link", name="Three games").click()
    for name in ("hit", "plakoto-pin", "fevga-block"):
        go_on(page)
        solve(page, name)
    for name in ("mars", "plakoto-mother"):
        go_on(page)
        solve(page, name)
    expect(page.get_by_text("Finished")).to_have_count(2)
    page.get_by_role("link", name="Fevga").click()
    expect(page.get_by_text("The first checker", exact=True)).to_be_visible()
    expect_sound_screen(page)
    page.get_by_role("link", name="Back").click()
    button(page, "Play the computer").click()
    expect(page.get_by_text("Portes, Plakoto and Fevga in turn")).to_be_visible()

    page.goto(f"{static_site}#/rules/Hapis")
    expect(page.get_by_role("heading", level=1)).to_have_text("Plakoto")
