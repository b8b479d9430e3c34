"""The Room in a real worker over real IndexedDB, driven through the probe page."""

from tavla.formats.match_json import from_saved
from tests.browser.harness import DESKTOP, on_lan


def test_a_match_against_the_computer_is_played_out_and_listed_on_plain_http(visit, probe):
    page = visit(on_lan(probe), DESKTOP)
    code = page.evaluate("create('regular')")
    assert page.evaluate("runtime.value.state") == "idle"
    page.evaluate("code => open(code)", code)
    view = page.evaluate("seat.playUntil('finished')")
    assert view["seat"] == 0

    record = page.evaluate("seat.send({ type: 'fetch', match_number: 1 })")["record"]
    assert from_saved(record).names == ("Ayşe", "Can")

    page.reload()
    [listed] = page.evaluate("listLocalMatches()")
    assert (listed["code"], listed["finished"], listed["score"]) == (code, True, view["score"])
    page.evaluate("code => deleteLocalMatch(code)", code)
    assert page.evaluate("listLocalMatches()") == []
    assert page.evaluate("code => open(code)", code)["code"] == "unknown_room"
    assert page.evaluate("runtime.value.state") == "idle"
