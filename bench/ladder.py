"""Duels: each level against the next, the engine against gnubg, and what knowing the bans gains.

    python -m bench.ladder [levels] [gnubg] [gnubg-deep] [strict] [--scale 1] [--jobs 1]

Each line is one `tavla duel`. An interval halves with four times the games.
"""

import argparse
import json
import resource
import subprocess
import sys

DUELS = {
    "levels": [
        ("regular", "novice", "coffeehouse", 200),
        ("strong", "regular", "coffeehouse", 200),
        ("expert", "strong", "coffeehouse", 200),
        ("master", "expert", "coffeehouse", 800),
    ],
    "gnubg": [
        ("engine:0", "gnubg:0", "coffeehouse", 2400),
        ("engine:1", "gnubg:1", "coffeehouse", 1800),
    ],
    "gnubg-deep": [
        ("engine:2", "gnubg:2", "coffeehouse", 1400),
        ("engine:1", "gnubg:2", "coffeehouse", 800),
    ],
    "strict": [("engine:0", "unaware:0", "strict", 2000)],
}


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(DUELS)}; all but gnubg-deep")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the games")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(DUELS):
        parser.error(f"unknown parts: {', '.join(sorted(unknown))}")
    print("Points a game for the first side, luck taken out, with the 95% confidence interval")
    for part in arguments.parts or ("levels", "gnubg", "strict"):
        for first, second, rules, games in DUELS[part]:
            command = [sys.executable, "-m", "tavla", "duel", first, second, "--json"]
            command += [f"--rules={rules}", f"--jobs={arguments.jobs}"]
            command += [f"--games={max(4, round(games * arguments.scale))}"]
            start = cpu_seconds()
            duel = json.loads(subprocess.check_output(command))
            points, wins = duel["points"], duel["wins"]
            print(
                f"{first:>8} - {second:<9} {rules:<11} {points['mean']:+.4f}"
                f" ± {1.96 * points['standard_error']:.4f}  wins {wins['mean']:.1%}"
                f"  {duel['games']:>5} games  {cpu_seconds() - start:4.0f} CPU s",
                flush=True,
            )


if __name__ == "__main__":
    main()
