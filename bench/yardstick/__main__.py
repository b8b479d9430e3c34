"""Score one player.

python -m bench.yardstick --gnubg 2
python -m bench.yardstick -- tavla hint --jsonl --depth 1
"""

import argparse
from pathlib import Path

from bench.yardstick import DECISIONS, command, gnubg, score
from tavla.training.judged import read_decisions

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("--gnubg", type=int, metavar="PLIES")
parser.add_argument("--file", type=Path, default=DECISIONS)
parser.add_argument("--count", type=int)
parser.add_argument("command", nargs="*")
args = parser.parse_args()
if (args.gnubg is None) == (not args.command):
    parser.error("give either --gnubg or a command")
player = command(args.command) if args.command else gnubg(args.gnubg)
print(score(player, read_decisions(args.file)[: args.count]))
