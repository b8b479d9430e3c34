"""From the menu to a result, on the real worker, with no server."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table, play_until, prefer


@pytest.mark.parametrize("mode", ["Play the computer", "Two players"])
def test_a_game_is_played_to_its_end_and_a_rematch_begins(visit, static_site, device, mode):
    page = visit(None, device)
    prefer(page, speed="instant", length=1)
    page.goto(static_site)
    page.get_by_text(mode, exact=True).click()
    page.get_by_role("button", name="Start").click()
    table = Table(page)
    expect(page.get_by_role("button", name="Point ")).to_have_count(24)
    expect(page.get_by_role("dialog")).to_have_count(0)

    table.play_game()
    expect(table.result).to_contain_text("the match")
    assert ", 15 " in table.place(0).get_attribute("aria-label")

    table.button("Rematch").click()
    play_until(table.confirm.is_visible, table)
    expect(table.place(0)).to_have_accessible_name("Tray, empty")
