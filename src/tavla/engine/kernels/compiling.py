"""How kernels are compiled, and where the machine code is kept.

Numba notices a change only in the file that defines a function, not in those it calls. So the
cache directory is named after every source that a kernel can include.
"""

import contextlib
import functools
import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.extending import register_jitable

_F = TypeVar("_F", bound=Callable[..., Any])

# Kernels never allocate, so they can do without reference counts, which cost a third of the time.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "fastmath": {"contract", "arcp", "afn", "nsz"}}
_INNER = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, **_OPTIONS}


@functools.cache
def cache_directory(package: Path) -> Path | None:
    """A writable directory for the machine code of a package's kernels, if there is one."""
    engine = Path(__file__).parents[1]
    sources = [engine / f"{name}.py" for name in ("inputs", "bearoff", "weights", "filters")]
    sources += sorted({*engine.glob("kernels/*.py"), *package.glob("*.py")})
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    # Unlike `Path.expanduser`, this does not raise for a user without a home.
    user = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
    for root in (os.environ.get("NUMBA_CACHE_DIR"), Path(user, "tavla"), engine / "__pycache__"):
        if root and Path(root).is_absolute():
            directory = Path(root, f"kernels-{digest[:12]}")
            with contextlib.suppress(OSError):
                directory.mkdir(parents=True, exist_ok=True)
                tempfile.TemporaryFile(dir=directory).close()
                return directory
    return None


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A damaged file or a full disk costs a compilation, where Numba's own cache would raise."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # Unpickling can raise anything.
            with contextlib.suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with contextlib.suppress(Exception):
            super().save_overload(sig, data)


def kernel(function: _F) -> _F:
    """Compile a function on its first call, to run without the interpreter's lock."""
    cache = cache_directory(Path(function.__code__.co_filename).parent)
    compiled: Any = numba.njit(nogil=True, no_cfunc_wrapper=True, **_OPTIONS)(function)
    if cache is not None:
        config: Any = numba.config
        previous, config.CACHE_DIR = config.CACHE_DIR, str(cache)
        try:
            compiled._cache = _ForgivingCache(function)
        finally:
            config.CACHE_DIR = previous
    return cast("_F", compiled)


def part(function: _F) -> _F:
    """Compile a function that only kernels call."""
    return cast("_F", numba.njit(**_INNER)(function))


def inlined(function: _F) -> _F:
    """Like `part`, for a function too small to be worth a call."""
    return cast("_F", numba.njit(forceinline=True, **_INNER)(function))


def adopt(function: Callable[..., Any], inline: bool = False) -> None:
    """Let kernels call a plain function. To Python it stays what it was."""
    register_jitable(forceinline=inline, **_INNER)(function)
