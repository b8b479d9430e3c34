"""A `ports.Store` in memory. It passes the same suite as the real ones.

An operation takes effect some time after it is asked for, even if the asker has crashed by then,
and may be reported as failed after it has taken effect.
"""

import asyncio

import orjson

from tavla.server.ports import PAGE, StorageError


class Disk:
    def __init__(self, rng, weather):
        self.logs = {}
        self.down = False
        self._rng, self._weather = rng, weather
        self._creators = {}

    def log(self, code):
        return [orjson.loads(body) for body in self.logs[code]]

    async def create(self, code, key, entry):
        def work():
            if key not in self._creators and code not in self.logs:
                self._creators[key], self.logs[code] = code, [orjson.dumps(entry)]
            return self._creators.get(key)

        return await self._later(work)

    async def append(self, code, entry):
        def work():
            log = self.logs.get(code, [])
            if not log or entry["version"] != len(log) + 1:
                return False
            log[entry["version"] - 1 :] = [orjson.dumps(entry)]
            # Another room's conflict in the same batch leaves this one unsure.
            return self._rng.random() >= self._weather.disk_errors

        return await self._later(work)

    async def entries(self, code, after):
        bodies = await self._later(lambda: self.logs.get(code, [])[after : after + PAGE])
        return [orjson.loads(body) for body in bodies]

    async def room_made_by(self, key):
        return await self._later(lambda: self._creators.get(key))

    async def versions(self, codes):
        return await self._later(lambda: {c: len(self.logs[c]) for c in codes if c in self.logs})

    def _later(self, work):
        loop, rng, weather = asyncio.get_running_loop(), self._rng, self._weather
        outcome = loop.create_future()

        def act():
            fails = self.down or rng.random() < weather.disk_errors
            result = work() if not fails or (not self.down and rng.random() < 0.5) else None
            loop.call_later(weather.disk_latency * rng.expovariate(1), report, fails, result)

        def report(fails, result):
            if not outcome.done() and fails:
                outcome.set_exception(StorageError("the disk is full"))
            elif not outcome.done():
                outcome.set_result(result)

        loop.call_later(weather.disk_latency * rng.expovariate(1), act)
        return outcome
