"""Open Graph tags, from which a messenger draws its preview of a link.

A server never sees an address's fragment, so a shared link repeats it in the query, as in
`/?join=CODE#/join/CODE`. Such a request gets the usual page with the tags added. It tells no more
than the link's own screen would, and a wrong code counts as a guess.
"""

import re
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from tavla.room.admission import RefusedError
from tavla.server.club.friends import inviter
from tavla.server.club.seeks import seek_view
from tavla.server.node import Node
from tavla.server.ports import StorageError
from tavla.server.proxies import Proxies
from tavla.server.static import POLICY
from tavla.server.tournaments.calls import check_guess, title
from tavla.server.wording import WORDS, Words, name_of

PICTURE = Path(__file__).with_name("preview.jpg")
PICTURE_SIZE = 1200, 630

_LINK = re.compile(r"(join|watch|seek|friend|tournament)=([0-9A-Za-z]{1,32})(?:&|$)")
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


class _Subject(NamedTuple):
    name: str = ""
    terms: tuple[str, ...] = ()


class Previews:
    """Stands before the client's files, which answer everything else."""

    def __init__(self, files: ASGIApp, folder: Path, node: Node, proxies: Proxies) -> None:
        self._files, self._node, self._proxies = files, node, proxies
        page = folder / "index.html"
        self._page = page.read_text(encoding="utf-8") if page.is_file() else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app, path = self._files, scope["path"] if scope["method"] in ("GET", "HEAD") else None
        if path == f"/{PICTURE.name}":
            app = FileResponse(PICTURE, headers={"Cache-Control": "public, max-age=86400"})
        elif path in ("/", "/index.html") and self._page:
            link = _LINK.match(scope["query_string"].decode("latin-1"))
            if link:
                tags = await self._tags(Request(scope), link[1], link[2])
                page = self._page.replace("</title>", f"</title>\n{tags}", 1)
                app = HTMLResponse(page, headers=_HEADERS)
        await app(scope, receive, send)

    async def _tags(self, request: Request, kind: str, key: str) -> str:
        words = WORDS.get(request.query_params.get("lang", ""), WORDS["en"])
        subject = _Subject()
        with suppress(StorageError, RefusedError):
            subject = await self._subject(request, kind, key, words)
        named, nameless = words.previews[kind]
        terms = " · ".join(subject.terms)
        tags = {
            "type": "website",
            "site_name": "Tavla",
            "title": named.format(name=subject.name) if subject.name else nameless,
            "description": f"{terms}. {words.invitation}" if terms else words.invitation,
            "image": _picture_address(request),
            "image:width": str(PICTURE_SIZE[0]),
            "image:height": str(PICTURE_SIZE[1]),
        }
        lines = [f'<meta property="og:{k}" content="{escape(v)}" />' for k, v in tags.items()]
        return "\n".join([*lines, '<meta name="twitter:card" content="summary_large_image" />'])

    async def _subject(self, request: Request, kind: str, key: str, words: Words) -> _Subject:
        club = self._node.club
        if kind in ("join", "watch"):
            if invite := await self._node.rooms.invite(key, self._host(request)):
                return _Subject(invite["host"], (words.length(invite["terms"]["length"]),))
        elif kind == "seek":
            if seek := await club.read(lambda sql: seek_view(sql, key, club.now())):
                length = words.length(seek["settings"]["length"])
                more = {words.over_days: seek["hours"], words.rated: seek["pool"]}
                return _Subject(name_of(seek["by"], words), (length, *filter(more.get, more)))
        elif kind == "friend" and (person := await club.read(lambda sql: inviter(sql, key))):
            return _Subject(name_of(person, words))
        elif kind == "tournament":
            await check_guess(club, self._node.rooms.addresses.of(self._host(request)), "", key)
            if name := await club.read(lambda sql: title(sql, key)):
                return _Subject(name)
        return _Subject()

    def _host(self, request: Request) -> str:
        return self._proxies.client(request.client.host if request.client else "", request.headers)


def _picture_address(request: Request) -> str:
    """Messengers need it whole. The page is not cached, so a false header misleads no other."""
    headers = request.headers
    secure = headers.get("x-forwarded-proto", request.scope["scheme"]).startswith("https")
    host = headers.get("x-forwarded-host") or headers.get("host", "")
    folder = headers.get("x-forwarded-prefix", "").rstrip("/")
    return f"{'https' if secure else 'http'}://{host}{folder}/{PICTURE.name}"
