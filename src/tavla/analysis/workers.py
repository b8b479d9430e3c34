"""Work shared among this process, several, or a cluster. Results never depend on which."""

import pickle
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, TypeAlias, TypeVar

from tavla.engine.here import search_here
from tavla.engine.search import Stakes
from tavla.rules.errors import InvalidValueError, TavlaError
from tavla.rules.ruleset import COFFEEHOUSE

Result = TypeVar("Result")
Progress: TypeAlias = Callable[..., Iterable[Any]]
"""Wraps the results as they come, as `tqdm` does. It is also given their `total`."""

MAX_TRIALS = 1_000_000
MAX_JOBS = 256
_LARGEST_BATCH = 20
_FEWEST_BATCHES = 16  # So that a short run, too, fills the cores and moves a progress bar.


class Workers(NamedTuple):
    jobs: int = 1
    """Processes on this machine."""
    scheduler: str | None = None
    """A Dask scheduler's address, in place of them."""

    @contextmanager
    def mapper(self) -> Iterator[Callable[..., Iterator[Any]]]:
        """A `map` that keeps the order. Beyond this process, its work has to be picklable."""
        check_count("jobs", self.jobs, 1, MAX_JOBS)
        if self.scheduler is not None:
            from tavla.analysis.cluster import cluster_map

            with cluster_map(self.scheduler) as spread:
                yield partial(_if_picklable, spread)
        elif self.jobs > 1:
            from tavla.analysis.processes import process_map

            load_kernels()  # Or each process would compile them.
            with process_map(self.jobs) as spread:
                yield partial(_if_picklable, spread)
        else:
            yield map

    def trials(
        self, work: Callable[[range], list[Result]], count: int, progress: Progress | None
    ) -> list[Result]:
        """The results of trials 0 to `count` - 1, in batches that depend on `count` alone."""
        size = max(1, min(count // _FEWEST_BATCHES, _LARGEST_BATCH))
        batches = [range(start, min(start + size, count)) for start in range(0, count, size)]
        check_count("jobs", self.jobs, 1, MAX_JOBS)
        with self._replace(jobs=min(self.jobs, len(batches))).mapper() as spread:
            done: Iterable[list[Result]] = spread(work, batches)
            done = progress(done, total=len(batches)) if progress else done
            return [result for results in done for result in results]


def batch(
    function: Callable[..., Result],
    items: Iterable[Any],
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    **options: Any,
) -> list[Result | TavlaError]:
    """`function(item, **options)` for each item. A bad item's error stands in for its result."""
    if isinstance(items, str | bytes):
        raise InvalidValueError("give a list of items, not one text")
    with Workers(jobs, scheduler).mapper() as spread:
        return list(spread(partial(_result_or_error, partial(function, **options)), items))


def load_kernels() -> None:
    search_here().best(COFFEEHOUSE.start, (2, 1), COFFEEHOUSE, Stakes(), 1)


def check_count(name: str, count: int, least: int, most: int) -> None:
    if count not in range(least, most + 1) or isinstance(count, float):
        raise InvalidValueError(f"{name} must be a whole number from {least} to {most:,}")


def _result_or_error(function: Callable[[Any], Result], item: Any) -> Result | TavlaError:
    try:
        return function(item)
    except TavlaError as error:
        return error


def _if_picklable(
    spread: Callable[..., Iterator[Any]], work: object, items: object
) -> Iterator[Any]:
    try:
        pickle.dumps(work)
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise TavlaError(f"work for other processes has to be picklable: {error}") from error
    return spread(work, items)
