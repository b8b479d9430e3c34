"""One open socket."""

import orjson

from tavla.room.messages import AuthorityMessage
from tavla.rules.position import Player
from tavla.server.limits import WARNINGS_PER_10S, Address, Allowance, RefusedError
from tavla.server.ports import Socket


def encoded(message: AuthorityMessage) -> str:
    return orjson.dumps(message).decode()


class Peer:
    __slots__ = ("address", "messages", "opened", "room", "seat", "socket", "warnings")

    def __init__(self, socket: Socket, address: Address, messages: Allowance, now: int) -> None:
        self.socket, self.address, self.messages, self.opened = socket, address, messages, now
        self.warnings = Allowance(WARNINGS_PER_10S, 10_000)
        self.room: str | None = None
        self.seat: Player | None = None

    def send(self, message: AuthorityMessage) -> None:
        self.socket.send(encoded(message))

    def refuse(self, error: RefusedError) -> None:
        self.send(
            {"type": "error", "code": error.code, "message": str(error), "retry": error.retry}
        )
