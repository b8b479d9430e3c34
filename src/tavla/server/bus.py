"""Notes between nodes, over PostgreSQL's LISTEN and NOTIFY.

Nothing waits on a note, and none is needed for safety, so those that cannot be sent are dropped.
A node proves its own link by hearing its pulses come back.
"""

import asyncio
import logging
import secrets
from collections import deque
from typing import Any

import orjson
from psycopg import AsyncConnection, Error
from sqlalchemy import URL

from tavla.server.database import detail, postgres_options
from tavla.server.node import Node
from tavla.server.ports import Note
from tavla.server.uptime import BREAK_MS

_CHANNEL = "tavla_1"
_PAYLOAD_BYTES = 7900
"""PostgreSQL allows 8,000."""
_RETRY_SECONDS = 0.5

_log = logging.getLogger("tavla")


class PostgresBus:
    def __init__(self, url: URL) -> None:
        self._address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        self._options: dict[str, Any] = postgres_options(url)
        self._name = secrets.token_hex(6)
        self._unsent: deque[bytes] = deque(maxlen=20_000)
        self._wanted = asyncio.Event()
        self._heard = 0.0

    def publish(self, note: Note) -> None:
        self._unsent.append(orjson.dumps(note))
        self._wanted.set()

    async def run(self, node: Node) -> None:
        time = asyncio.get_running_loop().time
        self._heard, complaint = time(), ""
        while True:
            try:
                await self._connected(node)
            except* (Error, TimeoutError) as errors:
                if complaint != detail(errors.exceptions[0]):
                    complaint = detail(errors.exceptions[0])
                    _log.error("lost the other nodes", extra={"detail": complaint})
            self._unsent.clear()
            node.tables.uptime.broke()
            if time() - self._heard > BREAK_MS / 1000:
                self._heard = time()
                node.send_away()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _connected(self, node: Node) -> None:
        async with await self._connect() as listener, await self._connect() as speaker:
            await listener.execute(f"LISTEN {_CHANNEL}")
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._speak(speaker))
                tasks.create_task(self._listen(listener, node))

    async def _connect(self) -> AsyncConnection:
        return await AsyncConnection.connect(self._address, autocommit=True, **self._options)

    async def _listen(self, listener: AsyncConnection, node: Node) -> None:
        time, patience = asyncio.get_running_loop().time, BREAK_MS / 1000
        async with asyncio.timeout(patience) as silence:
            async for notice in listener.notifies():
                sender, _, notes = notice.payload.partition(" ")
                if sender != self._name:
                    for note in orjson.loads(notes):
                        node.tables.hear(sender, note)
                elif time() - self._heard > 0.5:
                    self._heard = time()
                    silence.reschedule(self._heard + patience)

    async def _speak(self, speaker: AsyncConnection) -> None:
        while True:
            await self._wanted.wait()
            self._wanted.clear()
            while self._unsent:
                await speaker.execute("SELECT pg_notify(%s, %s)", (_CHANNEL, self._payload()))

    def _payload(self) -> str:
        notes = [self._unsent.popleft()]
        size = len(notes[0])
        while self._unsent and (size := size + 1 + len(self._unsent[0])) < _PAYLOAD_BYTES:
            notes.append(self._unsent.popleft())
        return f"{self._name} [{b','.join(notes).decode()}]"
