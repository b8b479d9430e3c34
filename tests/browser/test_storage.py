"""The browser's store: old data, and storage that is blocked, full or from the future."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.harness import DESKTOP

FIRST_FORMAT = Path(__file__).parent.parent / "data" / "browser-store-1.json"

WRITE_DATABASE = """([version, { rooms, entries, shelves }]) => new Promise((done) => {
    const opening = indexedDB.open("tavla", version);
    opening.onupgradeneeded = () => {
        const database = opening.result;
        const roomStore = database.createObjectStore("rooms", { keyPath: "code" });
        for (const room of rooms) roomStore.add(room);
        for (const [name, rows] of Object.entries({ entries, shelves })) {
            const store = database.createObjectStore(name);
            for (const [key, value] of rows) store.add(value, key);
        }
    };
    opening.onsuccess = () => done(opening.result.close());
})"""

FILL = """async () => {
    for (let key = 0, size = 65536; key < 200; key++) {
        const noise = crypto.getRandomValues(new Uint8Array(size));
        const code = await shelf("filler").put(`${key}`, noise).then(() => null, (e) => e.code);
        if (code && size === 1) return code;
        if (code) size /= 4;
    }
}"""


def with_database(page, version):
    page.evaluate(WRITE_DATABASE, [version, json.loads(FIRST_FORMAT.read_text(encoding="utf-8"))])
    return page


def test_a_store_of_the_first_format_opens_and_plays_on(visit, probe):
    page = with_database(visit(probe, DESKTOP), 1)
    [match] = page.evaluate("listLocalMatches()")
    view = page.evaluate("code => open(code)", match["code"])["view"]
    assert (view["position_id"], view["dice"]) == ("sOfgACZoD/gIRA", [1, 5])
    assert page.evaluate("seat.send(seat.next())")["refused"] is None
    assert page.evaluate("shelf('notes').entries()") == [["first", {"kept": True}]]


def test_shelves_keep_their_keys_apart(visit, probe):
    page = visit(probe, DESKTOP)
    page.evaluate("Promise.all(['a', 'ab', 'b'].map((name) => shelf(name).put('key', name)))")
    page.evaluate("shelf('b').delete('key')")
    assert page.evaluate("shelf('a').entries()") == [["key", "a"]]
    assert page.evaluate("Promise.all([shelf('ab').get('key'), shelf('b').get('key')])") == [
        "ab",
        None,
    ]


def test_a_store_from_a_newer_version_is_named_and_left_alone(visit, probe):
    page = with_database(visit(probe, DESKTOP), 2)
    assert page.evaluate("create().catch((error) => error.code)") == "storage_newer"
    assert page.evaluate("indexedDB.databases()") == [{"name": "tavla", "version": 2}]


def test_blocked_storage_is_named(visit, probe):
    page = visit(None, DESKTOP)
    page.add_init_script(
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    page.goto(probe)
    assert page.evaluate("create().catch((error) => error.code)") == "storage_blocked"
    error = page.evaluate("open('anything')")
    assert (error["code"], error["retry"]) == ("storage", False)


def test_full_storage_shows_no_roll_and_recovers(visit, probe):
    page = visit(probe, DESKTOP)
    origin = {"origin": f"http://{urlsplit(probe).netloc}"}
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 200_000})
    page.evaluate("create().then(open)")
    before = page.evaluate("seat.playUntil('roll')")
    request = page.evaluate("seat.next()")
    assert page.evaluate(FILL) == "storage_full"

    error = page.evaluate("request => seat.send(request)", request)
    assert (error["code"], error["retry"]) == ("storage", True)
    assert page.evaluate("seat.view") == before

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    answer = page.evaluate("request => seat.send(request)", request)
    assert (answer["refused"], answer["view"]["version"]) == (None, before["version"] + 1)
