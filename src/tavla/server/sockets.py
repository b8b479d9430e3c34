"""WebSockets under uvicorn, arranged so that sending never waits and never piles up."""

import asyncio
import re
import socket
from collections.abc import Collection
from contextlib import suppress
from ipaddress import ip_network
from typing import cast
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Message, Send
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from tavla.rules.errors import InvalidValueError
from tavla.server.limits import UNSENT_BYTES

_KERNEL_BUFFER = 128 * 1024
_LINGER_SECONDS = 1


class BoundedProtocol(WebSocketsSansIOProtocol):
    """Cuts a connection whose reader falls `UNSENT_BYTES` behind. uvicorn would wait for it."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        cast(asyncio.Transport, transport).set_write_buffer_limits(UNSENT_BYTES)
        # Left alone, the kernel lets each socket's buffer grow to megabytes.
        with suppress(OSError):
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER)

    def pause_writing(self) -> None:
        self.transport.abort()

    def handle_parser_exception(self) -> None:
        """Say why, then discard what arrives for a moment.

        Closing with input unread resets the connection, and the reason is lost with it.
        """
        if self.close_sent:
            return
        self.close_sent = True
        self.stop_keepalive()
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.transport.write_eof()
        self.loop.call_later(_LINGER_SECONDS, self.transport.abort)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # A plain close would wait for ever to flush to a reader that has gone.
        self.transport.abort()


class AsgiSocket:
    """A `ports.Socket` over an ASGI `send`, which under `BoundedProtocol` never has to wait."""

    __slots__ = ("_send", "open")

    def __init__(self, send: Send) -> None:
        self._send = send
        self.open = True

    def send(self, text: str) -> None:
        self._at_once({"type": "websocket.send", "text": text})

    def close(self) -> None:
        self._at_once({"type": "websocket.close", "code": 1013})
        self.open = False

    def _at_once(self, message: Message) -> None:
        if not self.open:
            return
        try:
            next(self._send(message).__await__())
        except StopIteration:
            return
        except (OSError, RuntimeError):
            pass
        self.open = False


def read_origin(text: str) -> str:
    origin = text.lower().rstrip("/")
    if not re.fullmatch(r"https?://[^/?#*\s]+", origin):
        raise InvalidValueError(f"an origin is like https://example.org, not {text!r}")
    return origin


def read_proxy(text: str) -> str:
    try:
        return str(ip_network(text, strict=False))
    except ValueError:
        raise InvalidValueError(f"a proxy is like 127.0.0.1 or 10.0.0.0/8, not {text!r}") from None


def origin_allowed(headers: Headers, others: Collection[str]) -> bool:
    """Whether a socket comes from our own page, from one of `others`, or from no browser."""
    origin = headers.get("origin")
    if origin is None or origin.lower() in others:
        return True
    try:
        return urlsplit(origin).netloc.lower() == headers.get("host", "?").lower()
    except ValueError:
        return False
