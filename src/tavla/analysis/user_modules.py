"""Holds a cluster's workers to the caller's version of its own modules, such as a bot's.

A worker outlives a command, so it would otherwise go on running a module that has been edited.
"""

import hashlib
import importlib
import math
import site
import sys
import sysconfig
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tavla.rules.errors import TavlaError

_loaded: dict[str, str] = {}
"""On a worker: each user's module that it has imported, with the digest that its file had then."""


def digests(before: float = math.inf) -> dict[str, str]:
    """Of each imported Python file that is not Tavla's, Python's or an installed package's.

    A file that was not last changed `before` that time may differ from its module, and gets none.
    """
    installed = sysconfig.get_path("stdlib"), site.getusersitepackages(), *site.getsitepackages()
    found = {}
    for name, module in list(sys.modules.items()):
        file = str(getattr(module, "__dict__", {}).get("__file__"))
        is_script = name in ("__main__", "__mp_main__")
        if is_script or name.partition(".")[0] == "tavla" or file.startswith(installed):
            continue
        if file.endswith(".py"):
            with suppress(OSError):
                digest = hashlib.sha256(Path(file).read_bytes()).hexdigest()
                found[name] = digest if Path(file).stat().st_ctime < before else ""
    return found


@contextmanager
def held_to(wanted: dict[str, str]) -> Iterator[None]:
    """Run on a worker with the caller's `digests`. Raises if its own files differ from those."""
    if _differing(wanted):
        _forget()
    started = time.time()
    try:
        yield
    finally:
        if (wanted.keys() & sys.modules.keys()) - _loaded.keys():
            for name, digest in digests(started).items():
                _loaded.setdefault(name, digest)
        if names := _differing(wanted):
            _forget()
            raise TavlaError(f"a worker has another version of {names[0]}: copy yours to it")


def _differing(wanted: dict[str, str]) -> list[str]:
    return [name for name, digest in wanted.items() if _loaded.get(name, digest) != digest]


def _forget() -> None:
    """All of them, since one may hold another's classes."""
    for name in list(_loaded):
        sys.modules.pop(name, None)
    _loaded.clear()
    importlib.invalidate_caches()
