"""Real clients on real sockets, playing legal moves at random."""

import asyncio
import itertools
import random
import secrets
import time
from collections import Counter
from contextlib import suppress

import orjson
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tavla.client.seat import Seat
from tavla.server.database import connect as connect_database
from tavla.server.location import read_location
from tests.room.seats import random_steps
from tests.server.processes import PATIENCE
from tests.simulator.calm import SETTINGS
from tests.simulator.ledger import Ledger


def dial(url, **options):
    quiet = {"proxy": None, "compression": None, "ping_interval": None, "max_queue": None}
    return connect(url, open_timeout=PATIENCE, close_timeout=1, **quiet, **options)


def new_id():
    return secrets.token_hex(8)


def next_action(view, rng):
    kinds = ("commit", "ready", "roll", "confirm", "rematch")
    kind = next((kind for kind in kinds if kind in view["allowed"]), None)
    if kind == "confirm":
        return {"type": kind, "steps": random_steps(view["graph"], rng)}
    return kind and {"type": kind}


class Line:
    """Keeps a seat connected, to the first of `urls` that will have it."""

    def __init__(self, seat, urls, heard, **options):
        self.seat, self.connections = seat, 0
        self._urls, self._heard, self._options, self._socket = urls, heard, options, None

    async def run(self):
        for url in itertools.cycle(self._urls):
            with suppress(OSError, WebSocketException):
                async with dial(url, **self._options) as self._socket:
                    self.connections += 1
                    await self.send(self.seat.opened())
                    async for text in self._socket:
                        message, request = orjson.loads(text), self.seat.request
                        await self.send(self.seat.received(message))
                        await self._heard(self, message, None if self.seat.request else request)
            await asyncio.sleep(0.1)

    async def send(self, messages):
        for message in messages:
            if self._socket:
                with suppress(WebSocketException):
                    await self._socket.send(orjson.dumps(message), text=True)


class Crowd:
    """Tables that play without a pause, match after match, until `finish` checks them all."""

    def __init__(self, servers, tables):
        self.accepted, self.errors, self.lines = 0, Counter(), []
        self._servers, self._tables = servers, tables
        self._rng, self._ledgers, self._last_match = random.Random(0), {}, False

    async def __aenter__(self):
        self._tasks = [asyncio.create_task(self._resend())]
        urls = [server.socket for server in self._servers]
        for _ in range(self._tables):
            ledger, settings = Ledger(), SETTINGS | {"length": 1}
            host = Seat.creating(secrets.token_hex(32), "Ayşe", settings, new_id)
            self._sit(host, urls, ledger)
            await self.until(lambda host=host: host.view)
            guest = Seat.joining(secrets.token_hex(32), "Can", host.view["code"], new_id)
            self._sit(guest, urls[::-1], ledger)
        return self

    async def __aexit__(self, *_):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def until(self, done):
        deadline = time.monotonic() + PATIENCE
        while not done():
            for task in self._tasks:
                assert not task.done(), task.result()
            assert time.monotonic() < deadline, f"it never happened; errors: {self.errors}"
            await asyncio.sleep(0.02)

    async def progress(self, requests=20):
        goal = self.accepted + requests
        await self.until(lambda: self.accepted >= goal)

    async def finish(self):
        """Every match must end, and the database hold just what the clients were told."""
        self._last_match = True
        pairs = list(zip(self.lines[::2], self.lines[1::2], strict=True))
        await self.until(lambda: all(_at_rest(host.seat, guest.seat) for host, guest in pairs))
        logs = stored_logs(self._servers[0].database)
        assert len(logs) == self._tables
        for host, _ in pairs:
            log = logs[host.seat.view["code"]]
            assert len(log) == host.seat.view["version"]
            self._ledgers[host].check(log)

    def _sit(self, seat, urls, ledger):
        self.lines.append(Line(seat, urls, self._heard))
        self._ledgers[self.lines[-1]] = ledger
        self._tasks.append(asyncio.create_task(self.lines[-1].run()))

    async def _heard(self, line, message, answered):
        seat, ledger = line.seat, self._ledgers[line]
        ledger.told(message)
        if message["type"] == "error":
            self.errors[message["message"]] += 1
        if answered:
            ledger.answered(answered, seat.refused)
            self.accepted += not seat.refused
        action = seat.view and not seat.request and next_action(seat.view, self._rng)
        if action and not (self._last_match and action["type"] == "rematch"):
            messages = seat.act(action)
            ledger.asked(seat.request, seat.view)
            await line.send(messages)

    async def _resend(self):
        while True:
            await asyncio.sleep(0.5)
            for line in self.lines:
                await line.send(line.seat.waiting())


def _at_rest(host, guest):
    if host.request or guest.request or not guest.view:
        return False
    return host.view["phase"] == "finished" and host.view["version"] == guest.view["version"]


def stored_logs(database):
    engine, logs = connect_database(read_location(str(database))), {}
    with engine.connect() as connection:
        for code, body in connection.exec_driver_sql(
            "SELECT room, body FROM entries ORDER BY room, version"
        ):
            logs.setdefault(code, []).append(orjson.loads(body))
    engine.dispose()
    return logs
