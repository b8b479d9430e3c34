"""The best search that this platform has: Numba's kernels, or in a browser the portable one."""

import sys
from functools import cache
from importlib import import_module

from tavla.engine.search import Search

IN_BROWSER = sys.platform == "emscripten"

MASTER_DEPTH = 1 if IN_BROWSER else 2
"""The deepest search that is quick enough to play with here."""


@cache
def search_here() -> Search:
    """The search that the whole process shares.

    Its first use is slow: it loads the weights, and natively it may have to compile the kernels.
    """
    if IN_BROWSER:
        return _browser_search()
    from tavla.engine.kernels.native import shipped_search

    return shipped_search()


def _browser_search() -> Search:
    from tavla.engine.bearoff import TABLE_FILE, unpack_table
    from tavla.engine.portable import PortableSearch
    from tavla.engine.weights import read_weights

    host = import_module("tavla_host")  # Registered by web/src/engine/index.ts.
    (name,) = (name for name in host.names if name.startswith("weights-"))
    weights = read_weights(name, host.read(name).to_bytes())
    return PortableSearch(weights, unpack_table(host.read(TABLE_FILE).to_bytes()), host.network)
