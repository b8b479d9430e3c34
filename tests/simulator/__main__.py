"""python -m tests.simulator [--club] [--seeds N] [--first SEED] [--processes N] [--without NAME]"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.simulator.safeguards import CLUB_SAFEGUARDS, SAFEGUARDS
from tests.simulator.seeds import run_seeds

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.simulator")
    parser.add_argument("--club", action="store_true", help="seeks, ratings, deadlines and jobs")
    parser.add_argument("--seeds", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--without", choices=SAFEGUARDS | CLUB_SAFEGUARDS)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.processes) as pool:
        parts = list(pool.map(partial(run_seeds, options), range(options.processes)))
    total = sum((figures for figures, _ in parts), Counter())
    failures = sorted(failure for _, some in parts for failure in some)
    print(f"{len(failures)} of {options.seeds} seeds failed")
    print(f"the rest stored {total['entries']} entries in {total['rooms']} rooms")
    print(f"{1000 * total['cpu'] / options.seeds:.0f} ms of CPU a seed")
    for failure, count in Counter(failure for _, failure in failures).most_common():
        seed = next(seed for seed, each in failures if each == failure)
        print(f"{count:6}  {failure}, first with --first {seed} --seeds 1")
    sys.exit(bool(failures))
