"""A position as JSON fields: `mover` and `opponent`, and a game's `pinned` or `waiting`."""

from collections.abc import Mapping
from typing import Any

from tavla.rules.errors import FormatError, Impossibility, InvalidValueError
from tavla.rules.position import NONE_TRAPPED, Position
from tavla.rules.ruleset import Ruleset, checked_position


def position_from(fields: Mapping[str, Any], rules: Ruleset) -> Position:
    """Raises if the fields are no position, or one that is impossible in this game."""
    for key in ("mover", "opponent"):
        if fields.get(key) is None:
            raise FormatError(f'"{key}" is missing: give 26 counts, from off to the bar')
    pinned, waiting, variant = fields.get("pinned"), fields.get("waiting"), rules.variant
    # Said first, since such checkers would otherwise be blamed as a wrong count or a bad pin.
    if isinstance(waiting, list) and any(waiting) and not any(variant.start.waiting):
        raise InvalidValueError.of(Impossibility.no_waiting, key=variant.key)
    if isinstance(pinned, list) and any(pinned) and variant.landing != "trap":
        raise InvalidValueError.of(Impossibility.no_pins, key=variant.key)
    position = Position(
        fields["mover"],
        fields["opponent"],
        variant.track,
        NONE_TRAPPED if pinned is None else pinned,
        (0, 0) if waiting is None else waiting,
        variant.checkers,
    )
    return checked_position(position, rules)


def fields_of(position: Position, rules: Ruleset) -> dict[str, object]:
    fields: dict[str, object] = {"mover": [*position.mover], "opponent": [*position.opponent]}
    if rules.variant.landing == "trap":
        fields["pinned"] = [[*points] for points in position.trapped]
    if any(rules.start.waiting):
        fields["waiting"] = [*position.waiting]
    return fields
