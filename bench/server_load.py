"""Tables that each play a turn at a steady pace: a roll, and half a turn later its confirm."""

import asyncio
import gc
import random
import time
from collections import Counter
from typing import NamedTuple

import orjson

from tavla.client.seat import Seat
from tests.server.crowd import Line, dial, new_id, next_action


class Load(NamedTuple):
    turn: float = 6
    seconds: float = 30
    stage: bool = False
    """Whether each step is also shown to the opponent first, as the page does."""


class Tally:
    def __init__(self):
        self.requests, self.latencies, self.troubles = 0, [], Counter()


class PlayedTable:
    """Two real clients, which check every roll. Each table has an address of its own."""

    def __init__(self, number, room, urls, load, tally):
        self._load, self._tally, self._rng = load, tally, random.Random(number)
        address = {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
        seats = [Seat.returning(secret, room.code, new_id) for secret in room.secrets]
        self._lines = [
            Line(seat, [url], self._heard, additional_headers=address)
            for seat, url in zip(seats, (urls[0], urls[-1]), strict=True)
        ]
        self._tasks, self._confirmed, self._seated = [], None, asyncio.Event()
        self._news = asyncio.Event()

    async def connect(self):
        self._tasks = [asyncio.create_task(line.run()) for line in self._lines]
        await self._seated.wait()

    async def act(self):
        # A late view delays the next action and never cancels it, so no slow moment goes unseen.
        while self._confirmed or any(line.seat.request for line in self._lines):
            self._news.clear()
            await self._news.wait()
        for line in self._lines:
            if action := next_action(line.seat.view, self._rng):
                seen = line.seat.view["version"]
                messages = line.seat.act(action)
                if action["type"] == "confirm":
                    for count in range(len(action["steps"]) * self._load.stage):
                        steps = action["steps"][: count + 1]
                        await line.send([{"type": "stage", "seen": seen, "steps": steps}])
                    self._confirmed = line, seen, time.perf_counter()
                await line.send(messages)
                return

    async def close(self):
        for task, line in zip(self._tasks, self._lines, strict=True):
            assert not task.done(), task.result()
            self._tally.troubles["reconnects"] += line.connections - 1
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _heard(self, line, message, answered):
        if answered:
            self._tally.requests += 1
            self._tally.troubles["refusals"] += bool(line.seat.refused)
        elif message["type"] == "error":
            self._tally.troubles[message["message"]] += 1
            await asyncio.sleep(1)
            await line.send(line.seat.waiting())
        elif message["type"] == "view" and self._confirmed:
            mover, seen, sent = self._confirmed
            if line is not mover and message["view"]["version"] > seen:
                self._tally.latencies.append(time.perf_counter() - sent)
                self._confirmed = None
        self._news.set()
        if all(each.seat.live for each in self._lines):
            self._seated.set()


class EchoedTable:
    """Two sockets that send the bare handler a confirm's worth of bytes, in a table's rhythm."""

    def __init__(self, number, room, urls, load, tally):
        self._url, self._tally, self._sockets = urls[0], tally, []
        self._entry = room.log[5] | {"code": room.code, "version": len(room.log)}

    async def connect(self):
        self._sockets = [await dial(self._url) for _ in range(2)]

    async def act(self):
        self._entry["version"] += 1
        socket, sent = self._sockets[self._entry["version"] // 2 % 2], time.perf_counter()
        await socket.send(orjson.dumps(self._entry), text=True)
        await socket.recv()
        self._tally.latencies.append(time.perf_counter() - sent)
        self._tally.requests += 1

    async def close(self):
        await asyncio.gather(*(socket.close() for socket in self._sockets))


async def drive(kind, rooms, urls, load, cpu):
    """Returns the seconds to connect and to play, the tally, and how far each of `cpu()` rose."""
    tally, loop, rng = Tally(), asyncio.get_running_loop(), random.Random(0)
    tables = [kind(number, room, urls, load, tally) for number, room in enumerate(rooms)]
    gate = asyncio.Semaphore(50)

    async def connect(table):
        async with gate:
            await table.connect()

    async def pace(table):
        due = began + rng.uniform(0, load.turn / 2)
        while due < began + load.seconds:
            await asyncio.sleep(due - loop.time())
            await table.act()
            due += load.turn / 2 * rng.uniform(0.8, 1.2)

    # This process's own pauses would be counted as the server's.
    gc.disable()
    began = loop.time()
    await asyncio.gather(*map(connect, tables))
    connecting, began, before = loop.time() - began, loop.time(), cpu()
    await asyncio.gather(*map(pace, tables))
    used = [after - earlier for earlier, after in zip(before, cpu(), strict=True)]
    elapsed = loop.time() - began
    await asyncio.sleep(1)
    await asyncio.gather(*(table.close() for table in tables))
    gc.enable()
    return connecting, elapsed, tally, used
