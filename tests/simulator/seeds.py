"""One process's share of a long run. A spawned process cannot import this from `__main__`."""

import gc
import logging
import time
from collections import Counter
from contextlib import nullcontext

from tests.simulator.club_run import simulate_club
from tests.simulator.run import simulate
from tests.simulator.safeguards import without


def run_seeds(options, part):
    """This part's figures, and each of its failures with the seed."""
    logging.getLogger("tavla").addHandler(logging.NullHandler())
    gc.freeze()
    gc.set_threshold(50_000)
    figures, failures, began = Counter(), [], time.process_time()
    with without(options.without) if options.without else nullcontext():
        for seed in range(options.first + part, options.first + options.seeds, options.processes):
            try:
                log = (simulate_club if options.club else simulate)(seed)
            except Exception as error:
                if options.seeds == 1:
                    raise
                failures.append((seed, repr(error)))
                continue
            figures.update(entries=len(log), rooms=sum(entry["version"] == 1 for entry in log))
    figures["cpu"] = time.process_time() - began
    return figures, failures
