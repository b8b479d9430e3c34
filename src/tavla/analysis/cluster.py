"""A `map` over the workers of a Dask cluster. Dask runs a lost worker's items again elsewhere."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import version
from pickle import loads
from typing import Any

from tavla.analysis.user_modules import digests, held_to
from tavla.engine.here import shipped_names
from tavla.rules.errors import TavlaError

PATIENCE = 10.0
"""Seconds to wait for the scheduler, and for a worker whenever it has none."""


@contextmanager
def cluster_map(address: str) -> Iterator[Callable[..., Iterator[Any]]]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm import get_address_host_port
        from distributed.protocol.pickle import dumps
    except ImportError:
        raise TavlaError("a scheduler needs its extra: in a clone, pip install '.[dask]'") from None
    try:
        get_address_host_port(address)  # A `Client` that refuses an address cannot close itself.
    except ValueError:
        raise TavlaError(f"a scheduler's address is like 127.0.0.1:8786, not {address!r}") from None
    try:
        client = Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise TavlaError(f"cannot reach a Dask scheduler at {address}: {error}") from error

    def await_worker() -> None:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise TavlaError(f"the Dask scheduler at {address} has no workers") from None

    def result(future: Any) -> Any:
        while not future.done():
            with suppress(TimeoutError):
                future.exception(timeout=PATIENCE)
            if not future.done():
                await_worker()
        return future.result()

    def spread(work: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
        run = partial(_run, _release(), digests(), dumps(work))
        try:
            yield from map(result, client.map(run, list(items), pure=False))
        except KilledWorker as error:
            raise TavlaError("the same work killed several workers: is memory short?") from error
        except (CancelledError, OSError) as error:
            raise TavlaError(f"lost the Dask scheduler at {address}") from error

    with client:
        await_worker()
        try:
            result(client.submit(_run, _release(), {}, dumps(int), 0, pure=False))
        except (ImportError, RuntimeError) as error:
            raise TavlaError(f"the scheduler and its workers need Tavla too: {error}") from error
        yield spread


def _release() -> str:
    return f"Tavla {version('tavla')} with {', '.join(shipped_names())}"


def _run(release: str, modules: dict[str, str], work: bytes, item: Any) -> Any:
    """`work` is still pickled, because loading it imports the caller's modules."""
    if release != _release():
        raise TavlaError(f"a worker has {_release()}, but this is {release}")
    try:
        with held_to(modules):
            return loads(work)(item)
    except (ModuleNotFoundError, TavlaError) as error:
        missing = error.__cause__ or error
        if not isinstance(missing, ModuleNotFoundError):
            raise
        raise TavlaError(f"a worker cannot import {missing.name}: put it on its path") from error
