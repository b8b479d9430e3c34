"""python -m tests.server.kills [COUNT]: `kill -9` a server under load, 100 times by default."""

import asyncio
import random
import sys
import tempfile
from pathlib import Path

from tests.server.crowd import Crowd
from tests.server.processes import Server


async def survive(database, kills, tables):
    """Returns how many requests were acknowledged."""
    rng = random.Random(kills)
    with Server(database) as server:
        async with Crowd([server], tables) as crowd:
            for _ in range(kills):
                await crowd.progress(rng.randint(10, 150))
                server.kill()
                await asyncio.to_thread(server.start)
            await crowd.finish()
            return crowd.accepted


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 100
    with tempfile.TemporaryDirectory() as folder:
        accepted = asyncio.run(survive(Path(folder, "tavla.db"), count, tables=12))
    print(f"{count} kills: all {accepted} acknowledged requests are stored, each once")
