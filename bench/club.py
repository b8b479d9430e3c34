"""The lobby under a crowd, the club's reads among many people, and a room of many matches.

python -m bench.club [seekers | people | matches] [--postgres] [--size N]
"""

import argparse
import asyncio
import os
import random
import resource
import statistics
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import orjson
import uvloop
from sqlalchemy import select

from bench.club_people import add_people, add_regulars, rating_row
from bench.server import cpu_of
from bench.server_rooms import Room, store
from tavla.club.identity import person_id, public_key
from tavla.club.pools import DEFAULT_POOL
from tavla.formats.match_json import saved
from tavla.server.club.deadlines import overdue
from tavla.server.club.hub import read_agenda
from tavla.server.club.lobby import read_lobby
from tavla.server.club.me import read_me
from tavla.server.club.profiles import read_leaderboard, read_profile
from tavla.server.club.schema import players, ratings
from tavla.server.database import open_database, transaction
from tavla.server.records import caught_up, read_record
from tavla.server.store import SqlStore, now
from tests.server.club.members import login_call
from tests.server.crowd import dial
from tests.server.processes import PATIENCE, Postgres, Server
from tests.simulator.calm import seated, step
from tests.simulator.homes import Home

_ENTRIES_A_MATCH = 60


def seekers(database, size, cluster):
    """Everyone logs in and watches the lobby, as the page does. Then all seek in one moment."""
    nodes = 2 if cluster else 1
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(database)) for _ in range(nodes)]
        engine = open_database(database)
        stack.callback(engine.dispose)
        sql = stack.enter_context(engine.connect())
        pids = [each.process.pid for each in servers] + ([cluster.pid] if cluster else [])
        waits, cpu = uvloop.run(_seek_together(servers, pids, sql, size or 2000))
        seats = Counter(sql.scalars(select(players.c.person)))
    twice = sum(count > 1 for count in seats.values())
    print(f"{len(waits)} seekers on {nodes} node(s): {len(seats)} paired, {twice} of them twice")
    median, most = statistics.median(waits), max(waits)
    print(f"  told of their match after {median:.2f} s at the median, and {most:.2f} s at most")
    print(f"  nodes and database used {cpu:.2f} s of CPU; load average {os.getloadavg()[0]:.1f}")


async def _seek_together(servers, pids, sql, size):
    rng, gate = random.Random(0), asyncio.Semaphore(50)
    roots = [rng.randbytes(16).hex() for _ in range(size)]

    async def send(socket, **message):
        await socket.send(orjson.dumps(message), text=True)

    async def until(socket, mark):
        while mark not in (text := await socket.recv(decode=False)):
            assert b'"refusal"' not in text[:20] and b'"error"' not in text[:20], text
        return text

    async def arrive(number):
        server, address = servers[number % len(servers)], f"10.0.{number // 256}.{number % 256}"
        async with gate:
            socket = await dial(server.socket, additional_headers={"X-Forwarded-For": address})
            await send(socket, type="hello", protocol=1)
            challenge = orjson.loads(await until(socket, b'"challenge"'))["challenge"]
            login = login_call(roots[number], challenge, server.url[:-1], name=f"Oyuncu {number}")
            await send(socket, type="call", id=1, call={"type": "login", **login})
            for topic in ("lobby", "me"):
                await send(socket, type="watch", topic=topic)
            await until(socket, b'"topic":"me"')
        return socket

    async def seek(socket):
        call = {"type": "seek", "id": rng.randbytes(16).hex(), "pool": DEFAULT_POOL}
        await send(socket, type="call", id=2, call=call)
        await until(socket, b'"matches":[{')
        return time.perf_counter() - began

    sockets = await asyncio.gather(*map(arrive, range(size)))
    with transaction(sql):
        sql.execute(ratings.insert(), [rating_row(person_id(public_key(r)), rng) for r in roots])
    began, before = time.perf_counter(), sum(map(cpu_of, pids))
    waits = await asyncio.wait_for(asyncio.gather(*map(seek, sockets)), PATIENCE)
    cpu = sum(map(cpu_of, pids)) - before
    await asyncio.gather(*(socket.close() for socket in sockets))
    return waits, cpu


def people(database, size, cluster):
    """The same 500 people online, among ten times as many people and matches."""
    size, larger = size or 100_000, cluster.new_database() if cluster else f"{database}-larger"
    with ExitStack() as stack:
        few = _reads_among(stack, database, size // 10, size // 10)
        many = _reads_among(stack, larger, size // 10, size)
        print(f"ms with {size // 10} people, with {size}, and their ratio")
        _print_ratios(few, many)


def _reads_among(stack, database, first, size):
    engine, rng = open_database(database), random.Random(0)
    stack.callback(engine.dispose)
    sql = stack.enter_context(engine.connect())
    with transaction(sql):
        online = add_regulars(sql, add_people(sql, 0, first))
        if size > first:
            add_people(sql, first, size)
    if sql.dialect.name == "postgresql":
        sql.exec_driver_sql("VACUUM ANALYZE")
    return {
        "lobby": lambda: read_lobby(sql, [""], now()),
        "menu": lambda: read_me(sql, [rng.choice(online)], now()),
        "profile": lambda: read_profile(sql, rng.choice(online), online[0]),
        "leaderboard": lambda: read_leaderboard(sql, DEFAULT_POOL),
        "deadline sweep": lambda: (read_agenda(0, now(), sql), overdue(sql, now())),
    }


def matches(database, size, _):
    """A cold attach, and a fetch of the last finished match, against a room's first match."""
    size = size or 30
    log = _log_of(size + 1)
    ends = [entry["version"] for entry in log if entry["events"][-1]["type"] == "ended"]
    store(database, [Room("NEW", (), log[: ends[0]]), Room("OLD", (), log)])
    with asyncio.Runner() as runner:
        held = SqlStore(open_database(database))

        def reads(code, number):
            return {
                "attach": lambda: runner.run(caught_up(held, code, None)),
                "fetch": lambda: saved(runner.run(read_record(held, code, number))),
            }

        print(f"ms in a new room, in one with {size} finished matches, and their ratio")
        _print_ratios(reads("NEW", 1), reads("OLD", size))
        runner.run(held.close())


def _log_of(count):
    """Matches of equal length, each of which is then given up."""
    home = Home("server")
    pair = seated(home, length=25)
    for number in range(count):
        if number:
            assert [client.act("rematch") for client in pair] == ["ok", "ok"]
        for _ in range(_ENTRIES_A_MATCH):
            step(pair)
        assert pair[0].act("leave") == "ok"
    home.loop.finish()
    return home.disk.log(pair[0].view["code"])


def _ms(work):
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def _print_ratios(small, large):
    """The two take turns, so that a change in the machine's speed falls on both alike."""
    for name in small:
        pairs = [(_ms(small[name]), _ms(large[name])) for _ in range(201)]
        first, second = map(statistics.median, zip(*pairs, strict=True))
        print(f"  {name:15}{first:8.2f}{second:8.2f}{second / first:8.2f}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (seekers, people, matches)}
    parser = argparse.ArgumentParser(prog="python -m bench.club")
    parser.add_argument("part", nargs="?", choices=parts)
    parser.add_argument("--postgres", action="store_true", help="with two nodes for the seekers")
    parser.add_argument("--size", type=int, help="how many seekers, people or matches")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with ExitStack() as stack:
        cluster = stack.enter_context(Postgres()) if options.postgres else None
        # Not the system's temporary folder, which may be in memory, where a commit costs nothing.
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix=".bench-", dir="."))
        for name in [options.part] if options.part else parts:
            location = cluster.new_database() if cluster else str(Path(folder, f"{name}.db"))
            parts[name](location, options.size, cluster)
