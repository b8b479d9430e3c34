"""Checks parsed JSON against a type, so that a message's TypedDict is also its validator.

Unknown keys are dropped rather than refused, which lets newer writers add fields. What comes back
is a fresh copy holding only what the type declares.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeAlias,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from tavla.rules.errors import FormatError

_Check: TypeAlias = Callable[[Any], Any]

_KINDS = {int: "a whole number", str: "text", bool: "true or false", NoneType: "null"}


@dataclass(frozen=True, slots=True)
class Between:
    """Bounds, both included, on a number or on the length of a text or list."""

    low: int
    high: int


@dataclass(frozen=True, slots=True)
class Matching:
    pattern: str
    meaning: str


class _WrongError(Exception):
    """Each container that it leaves adds to its `path`, so right values pay nothing for one."""

    path = ""

    def inside(self, part: str) -> "_WrongError":
        self.path = part + self.path
        return self


def checked(shape: object, value: object, what: str) -> Any:
    """`value` as the type `shape`, or a FormatError naming the part of `what` that is wrong."""
    try:
        return _compile(shape)(value)
    except _WrongError as error:
        raise FormatError(f"{what}{error.path} {error}") from None


@cache
def _compile(shape: Any) -> _Check:
    origin, args = get_origin(shape), get_args(shape)
    if is_typeddict(shape):
        return _object(shape)
    if origin is NotRequired:
        return _compile(args[0])
    if origin is Annotated:
        return _limited(args[0], args[1])
    if origin in (Union, UnionType):
        return _union(args)
    if origin in (list, tuple):
        return _sequence(origin, args)
    if origin is dict:
        return _mapping(args[1])
    if origin is Literal:
        return _one_of(args)
    if shape is float:
        return _of_type((int, float), "a number")
    return _of_type((shape,), _KINDS[shape])


def _of_type(types: tuple[type, ...], meaning: str) -> _Check:
    def check(value: Any) -> Any:
        if type(value) not in types:
            raise _WrongError(f"must be {meaning}")
        return value

    return check


def _one_of(literals: tuple[object, ...]) -> _Check:
    typed = [(type(literal), literal) for literal in literals]

    def check(value: Any) -> Any:
        if (type(value), value) not in typed:
            raise _WrongError("must be one of " + ", ".join(map(repr, literals)))
        return value

    return check


def _limited(shape: Any, limit: Between | Matching) -> _Check:
    inner = _compile(shape)
    passes: Callable[[Any], object]
    if isinstance(limit, Matching):
        passes, meaning = re.compile(limit.pattern).fullmatch, limit.meaning
    else:
        span, meaning = range(limit.low, limit.high + 1), f"{limit.low} to {limit.high}"
        passes = span.__contains__ if shape is int else lambda value: len(value) in span
        meaning += "" if shape is int else " long"

    def check(value: Any) -> Any:
        if not passes(value := inner(value)):
            raise _WrongError(f"must be {meaning}")
        return value

    return check


def _object(shape: Any) -> _Check:
    hints = get_type_hints(shape, include_extras=True)
    fields = [(key, _compile(hint), key in shape.__required_keys__) for key, hint in hints.items()]

    def check(value: Any) -> dict[str, Any]:
        if type(value) is not dict:
            raise _WrongError("must be an object")
        copy = {}
        for key, field, required in fields:
            if key in value:
                try:
                    copy[key] = field(value[key])
                except _WrongError as error:
                    raise error.inside(f".{key}") from None
            elif required:
                raise _WrongError(f"has no {key!r}")
        return copy

    return check


def _mapping(shape: Any) -> _Check:
    item = _compile(shape)

    def check(value: Any) -> dict[str, Any]:
        if type(value) is not dict:
            raise _WrongError("must be an object")
        copy = {}
        for key, each in value.items():
            try:
                copy[key] = item(each)
            except _WrongError as error:
                raise error.inside(f"[{key[:40]!r}]") from None
        return copy

    return check


def _sequence(kind: Any, args: tuple[Any, ...]) -> _Check:
    items = [_compile(arg) for arg in args]

    def check(value: Any) -> Any:
        if type(value) not in (list, tuple):
            raise _WrongError("must be a list")
        if kind is tuple and len(value) != len(items):
            raise _WrongError(f"must have {len(items)} items")
        copy: list[Any] = []
        try:
            for each in value:
                copy.append(items[0 if kind is list else len(copy)](each))
        except _WrongError as error:
            raise error.inside(f"[{len(copy)}]") from None
        return kind(copy)

    return check


def _union(members: tuple[Any, ...]) -> _Check:
    """Either one type or null, or objects told apart by their `type` key."""
    if NoneType in members:
        inner = _compile(Union[tuple(m for m in members if m is not NoneType)])  # noqa: UP007
        return lambda value: None if value is None else inner(value)
    by_tag = {tag: _compile(m) for m in members for tag in get_args(get_type_hints(m)["type"])}

    def check(value: Any) -> Any:
        tag = value.get("type") if type(value) is dict else None
        if type(tag) is not str or tag not in by_tag:
            raise _WrongError(f"must be an object whose type is one of {', '.join(by_tag)}")
        return by_tag[tag](value)

    return check
