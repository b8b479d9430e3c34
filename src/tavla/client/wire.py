"""A seat's WebSocket. Once a server has answered, a broken link is retried for ever."""

import json
import logging
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from typing import Any
from urllib.parse import urlsplit

from websockets.exceptions import InvalidStatus, InvalidURI, WebSocketException
from websockets.sync.client import ClientConnection, connect

from tavla.client.seat import Seat
from tavla.room.messages import ClientMessage
from tavla.rules.errors import FormatError, TavlaError

RESEND_S = 1.0
_CONNECT_S = 2.0
_RETRY_S = 0.5
_SILENT_S = 15.0
_FIRST_CONTACT_S = 15.0
_LARGEST_MESSAGE = 8 * 1024 * 1024

# The library logs a traceback for a link that breaks, which here is an ordinary event.
_QUIET = logging.Logger("tavla.client", logging.CRITICAL)


class Wire:
    def __init__(self, url: str, seat: Seat, tell: Callable[[str], None]) -> None:
        self._url, self._seat, self._tell = url, seat, tell
        self._socket: ClientConnection | None = None
        self._open = ExitStack()
        self._give_up_at: float | None = time.monotonic() + _FIRST_CONTACT_S
        self._tried_at = self._heard_at = self._sent_at = -_SILENT_S
        self._told = ""

    def send(self, messages: Iterable[ClientMessage]) -> None:
        try:
            for message in messages:
                self._sent_at = time.monotonic()
                if self._socket:
                    self._socket.send(json.dumps(message))
        except (OSError, WebSocketException):
            self._drop()

    def turn(self) -> None:
        """Wait a second at most for one message and give it to the seat, connecting as needed."""
        if self._socket is None:
            self._connect()
            return
        try:
            text = self._socket.recv(timeout=RESEND_S)
        except TimeoutError:
            if time.monotonic() - self._heard_at > _SILENT_S:
                self._drop()
        except (OSError, WebSocketException):
            self._drop()
        else:
            self._heard_at = time.monotonic()
            self._deliver(text)
        if time.monotonic() - self._sent_at >= RESEND_S:
            self.send(self._seat.waiting())

    def close(self) -> None:
        self._open.close()
        self._socket = None

    def _deliver(self, text: str | bytes) -> None:
        try:
            message: Any = json.loads(text)
            replies = self._seat.received(message)
            if message["type"] == "error":
                self._say(f"waiting: {message['message']}")
            elif message["type"] in ("view", "answer") and self._told:
                self._tell("playing on")
                self._told = ""
        except (LookupError, RecursionError, TypeError, ValueError):
            raise FormatError("the server sent something that is not Tavla's protocol") from None
        self.send(replies)

    def _connect(self) -> None:
        time.sleep(max(0, self._tried_at + _RETRY_S - time.monotonic()))
        self._tried_at = time.monotonic()
        local = urlsplit(self._url).hostname in ("localhost", "127.0.0.1", "::1")
        try:
            opening = connect(
                self._url,
                open_timeout=_CONNECT_S,
                close_timeout=_RETRY_S,
                ping_interval=None,
                max_size=_LARGEST_MESSAGE,
                proxy=None if local else True,
                logger=_QUIET,
            )
            self._socket = self._open.enter_context(opening)
        except (OSError, EOFError, UnicodeError, WebSocketException) as error:
            self._unreached(error)
        else:
            self._give_up_at, self._heard_at = None, time.monotonic()
            self.send(self._seat.opened())

    def _unreached(self, error: Exception) -> None:
        if self._give_up_at is None:
            return
        elsewhere = isinstance(error, InvalidStatus) and error.response.status_code < 429
        if elsewhere or isinstance(error, InvalidURI | UnicodeError):
            raise TavlaError(f"there is no Tavla server at {self._url}: {error}")
        if time.monotonic() > self._give_up_at:
            raise TavlaError(f"cannot reach {self._url}: {error}")
        self._say(f"no answer from {self._url}; trying again")

    def _drop(self) -> None:
        self.close()
        self._say("the link broke; reconnecting")

    def _say(self, news: str) -> None:
        if news != self._told:
            self._tell(news)
        self._told = news
