"""A quicker `dataclasses.replace`, for the fields that change with every entry of a room's log."""

from collections.abc import Callable
from dataclasses import fields
from operator import attrgetter
from typing import Any


def replacer(kind: type[Any], name: str) -> Callable[[Any, Any], Any]:
    """A function from a value of this dataclass, and a new `name` for it, to the changed copy."""
    names = [field.name for field in fields(kind)]
    read, place = attrgetter(*names), names.index(name)

    def replaced(value: Any, new: Any) -> Any:
        values = list(read(value))
        values[place] = new
        return kind(*values)

    return replaced
