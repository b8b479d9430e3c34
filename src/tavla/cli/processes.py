"""A `map` over processes that drop their work as soon as its results are no longer wanted.

Ctrl-C is for the parent alone to answer. On its way out it closes a pipe, and each worker then
interrupts itself, so that whatever it has started, such as a gnubg, is cleared away.
"""

import _thread
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import Any

from tavla.rules.errors import TavlaError

_busy = threading.Event()
_dismissed = threading.Event()


@contextmanager
def process_map(jobs: int) -> Iterator[Callable[..., Iterator[Any]]]:
    context = get_context("spawn")
    watched, held = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _enlist, (watched,))

    def spread(work: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
        # The workers start here, and inherit the deafness for as long as they take to import.
        previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(jobs):
                pool.submit(int)
        finally:
            signal.signal(signal.SIGINT, previous)
        return pool.map(partial(_unless_dismissed, work), items)

    try:
        yield spread
    except BrokenProcessPool as error:
        raise TavlaError("a worker process was killed: if memory is short, lower --jobs") from error
    finally:
        held.close()
        pool.shutdown(cancel_futures=True)
        watched.close()


def _enlist(watched: Connection) -> None:
    signal.signal(signal.SIGINT, _on_interrupt)
    threading.Thread(target=_await_dismissal, args=(watched,), daemon=True).start()


def _await_dismissal(watched: Connection) -> None:
    with suppress(EOFError, OSError):
        watched.recv_bytes()
    _dismissed.set()
    _thread.interrupt_main()


def _on_interrupt(*_: object) -> None:
    if _dismissed.is_set() and _busy.is_set():
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        raise KeyboardInterrupt


def _unless_dismissed(work: Callable[[Any], Any], item: Any) -> Any:
    _busy.set()
    try:
        return None if _dismissed.is_set() else work(item)
    finally:
        _busy.clear()
