"""What a messenger finds when it fetches a shared link from a real server."""

import json
from contextlib import closing
from html.parser import HTMLParser

import httpx
import pytest
from websockets.sync.client import connect

from tavla.client.club import Club
from tavla.client.identity import Identity
from tavla.client.links import read_link
from tavla.server.previews import PICTURE
from tests.browser.harness import tavla_serve
from tests.club.tournament.evening import plan

NAME = '"><script>{name}&amp;'
SEEK = "5" * 32


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found, self.scripts = {}, 0
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.scripts += tag == "script"
        if (key := dict(attrs).get("property", "")).startswith("og:"):
            self.found[key.removeprefix("og:")] = dict(attrs)["content"]


@pytest.fixture(scope="module")
def server(built, tmp_path_factory):
    database = tmp_path_factory.mktemp("previews") / "tavla.db"
    with tavla_serve(database, "--limit", "guesses-per-10min=3") as url:
        yield url


@pytest.fixture(scope="module")
def club(server):
    with closing(Club(read_link(server), Identity("7" * 32, NAME), print)) as club:
        yield club


@pytest.fixture(scope="module")
def code(server):
    settings = {"rules": "coffeehouse", "length": 5, "dice": "checked"}
    create = {"type": "create", "protocol": 1, "token": "0" * 64, "name": NAME}
    with connect(read_link(server).socket, proxy=None) as socket:
        socket.send(json.dumps(create | {"settings": settings}))
        return next(m["view"]["code"] for m in map(json.loads, socket) if m["type"] == "view")


def preview(url, **headers):
    tags = Tags(httpx.get(url, headers=headers, trust_env=False).raise_for_status().text)
    assert tags.scripts == 1
    return tags.found


def test_each_kind_of_link_names_its_sender_as_text(server, club, code):
    club.call({"type": "seek", "id": SEEK, "pool": "backgammon-days"})
    made = {"type": "cup_create", "id": SEEK, "plan": plan(title=NAME)}
    assert preview(f"{server}?tournament={club.call(made)}")["title"].startswith(f"{NAME}: a")
    expected = {
        f"join={code}": ("invites you to play tavla", "Match to 5. It opens"),
        f"join={code}&lang=tr&fbclid=1": ("seni tavlaya çağırıyor", "5 sayılık maç. "),
        f"seek={SEEK}": ("(Bot) is looking for a tavla match", "Match to 5 · Over days · Rated. "),
        f"friend={club.until('me')['invite']}": (
            "(Bot) would like to be friends on Tavla",
            "It opens",
        ),
    }
    for query, (title, description) in expected.items():
        found = preview(f"{server}?{query}")
        assert found["title"] == f"{NAME} {title}"
        assert found["description"].startswith(description)


def test_the_picture_has_the_address_that_the_proxy_was_asked_for(server):
    direct = preview(f"{server}?seek=0")
    assert direct["title"] == "Come and play tavla"
    picture = httpx.get(direct["image"], trust_env=False)
    assert (picture.headers["content-type"], picture.content) == (
        "image/jpeg",
        PICTURE.read_bytes(),
    )
    headers = {"Host": "a.test", "X-Forwarded-Proto": "https", "X-Forwarded-Prefix": '/"b/'}
    assert preview(f"{server}?seek=0", **headers)["image"] == 'https://a.test/"b/preview.jpg'


def test_other_addresses_get_the_plain_page(server):
    for query in ("", "?join=", "?me=0", "?join=%22"):
        assert preview(server + query) == {}


def test_previews_cannot_be_used_to_guess_codes(server, club, code):
    guesser = {"X-Forwarded-For": "192.0.2.1"}
    for wrong in ("ACD347", "ACD346", "ACD349", "ACD343"):
        assert preview(f"{server}?join={wrong}", **guesser)["title"] == "A seat is waiting for you"
    assert preview(f"{server}?join={code}", **guesser)["title"] == "A seat is waiting for you"
    assert NAME in preview(f"{server}?join={code}")["title"]
    cup = club.call({"type": "cup_create", "id": SEEK, "plan": plan(title=NAME)})
    assert NAME not in preview(f"{server}?tournament={cup}", **guesser)["title"]
