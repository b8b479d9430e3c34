"""Turkish backgammon. The names in `__all__` are the public API; every submodule is private.

Names load on first use, because the browser imports this package before every match.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tavla._public import *  # noqa: F403

# ruff: noqa: F405
__all__ = [
    "Bot",
    "FormatError",
    "IllegalActionError",
    "InvalidValueError",
    "Match",
    "MatchRecord",
    "Play",
    "Position",
    "Ruleset",
    "Situation",
    "Step",
    "TavlaError",
    "computer",
    "dice_from",
    "gnu_id",
    "legal_plays",
    "notation",
    "position_id",
    "read_match",
    "read_position",
    "write_json",
    "write_mat",
    "xgid",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'tavla' has no attribute {name!r}")
        return getattr(import_module("tavla._public"), name)

    def __dir__() -> list[str]:
        return __all__
