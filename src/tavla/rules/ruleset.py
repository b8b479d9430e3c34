"""Which games are played, under which house rules.

Code branches on a ruleset's switches and on a variant's fields, never on a name.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from types import MappingProxyType

from tavla.rules.dice import Dice
from tavla.rules.errors import Impossibility, InvalidValueError
from tavla.rules.position import BAR, HOME, NONE_TRAPPED, OFF, Position, Trapped, rearmost
from tavla.rules.variant import ROLL, Variant
from tavla.rules.variants import ROTATIONS, VARIANTS
from tavla.rules.variants.tavla import NACKGAMMON_START, TAVLA


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruleset:
    """The games, and the switches on which houses differ. The defaults are the coffeehouse's."""

    ban_hit_and_run: bool = False
    """After a hit in your home, that point keeps one of your checkers for the turn."""
    forced_bear_off: bool = False
    """Whenever an unused die can bear a checker off, the next step must."""
    triple_win: bool = False
    """A mars scores 3 when the loser is still on the bar or in the winner's home."""
    reroll_opening: bool = True
    """Whoever wins the opening throw rolls afresh, rather than playing those two dice."""
    winner_starts: bool = True
    """The last game's winner starts the next, with no opening throw."""
    cube: bool = False
    """The doubling cube is in use, with the Crawford game."""
    nackgammon: bool = False
    """Each side starts with four back checkers."""
    games: tuple[str, ...] = (TAVLA.key,)
    """The key of the game, or of each game in a match that rotates several."""

    def __post_init__(self) -> None:
        games = self.games
        if games not in (*ROTATIONS.values(), *((key,) for key in VARIANTS)):
            known = ", ".join(map(str, (*((key,) for key in VARIANTS), *ROTATIONS.values())))
            raise InvalidValueError(f"games are one of {known}, not {games!r}")
        for variant in self.variants:
            for switch, field in _SWITCHES.items():
                value = getattr(self, field)
                usual = variant.house.get(field, _DEFAULTS[field])
                if value != usual and field not in variant.switches:
                    raise InvalidValueError.of(
                        Impossibility.switch_not_for_game,
                        key=_rotation_name(games) or variant.key,
                        switch=switch if value else f"no-{switch}",
                    )

    @property
    def variant(self) -> Variant:
        """The one game that these rules are for. A rotation has none: see `of_game`."""
        if len(self.games) > 1:
            known = ", ".join(self.of_game(n + 1).name for n in range(len(self.games)))
            raise InvalidValueError.of(Impossibility.several_games, name=self.name, known=known)
        return VARIANTS[self.games[0]]

    @property
    def variants(self) -> tuple[Variant, ...]:
        return tuple(VARIANTS[key] for key in self.games)

    def of_game(self, number: int) -> "Ruleset":
        """The rules of a match's game 1, 2 and so on."""
        if len(self.games) == 1:
            return self
        return replace(self, games=(self.games[(number - 1) % len(self.games)],))

    @property
    def start(self) -> Position:
        """The first game's opening position."""
        return NACKGAMMON_START if self.nackgammon else VARIANTS[self.games[0]].start

    @property
    def usual_length(self) -> int:
        return VARIANTS[self.games[0]].length

    @property
    def repeat_rolls(self) -> tuple[Dice, ...]:
        """The rolls, larger die first, after which the next roll may be the same side's."""
        sequels = (due for variant in self.variants for due in variant.sequels)
        return tuple(sorted({due[0] for due in sequels if due[1:3] == (0, ROLL)}))

    def position(
        self,
        mover: Mapping[int, int],
        opponent: Mapping[int, int],
        *,
        trapped: Trapped = NONE_TRAPPED,
        waiting: tuple[int, int] = (0, 0),
    ) -> Position:
        """A position of this game from each side's `{point: count}`. Missing checkers are off."""
        track, checkers = self.variant.track, self.variant.checkers
        position = Position.of(
            mover, opponent, track=track, trapped=trapped, waiting=waiting, checkers=checkers
        )
        return checked_position(position, self)

    @staticmethod
    def named(name: str) -> "Ruleset":
        """A preset or a game, then any switches to turn on or off: `coffeehouse+triple-win`."""
        preset, *switches = name.strip().lower().replace("_", "-").split("+")
        rules, changes = _preset(preset), {}
        for switch in switches:
            field = _SWITCHES.get(switch.removeprefix("no-"))
            if field is None:
                raise InvalidValueError.of(
                    Impossibility.unknown_switch, name=switch[:40], known=", ".join(_SWITCHES)
                )
            changes[field] = not switch.startswith("no-")
        return replace(rules, games=rules.games, **changes) if changes else rules

    @property
    def name(self) -> str:
        """The shortest text that `named` reads as these rules."""
        own = _rotation_name(self.games) or self.games[0]
        candidates = PRESETS if own == TAVLA.key else {own: _preset(own)}
        spellings = (
            [name]
            + [
                switch if getattr(self, field) else f"no-{switch}"
                for switch, field in _SWITCHES.items()
                if getattr(self, field) != getattr(preset, field)
            ]
            for name, preset in candidates.items()
        )
        shortest = min(spellings, key=len)
        return "+".join(shortest)


def checked_rules(rules: Ruleset | str) -> Ruleset:
    """A ruleset, given as itself or by its name."""
    if isinstance(rules, Ruleset):
        return rules
    if isinstance(rules, str):
        return Ruleset.named(rules)
    raise InvalidValueError(f"rules are a Ruleset or its name, not {type(rules).__name__}")


def checked_position(position: Position, rules: Ruleset) -> Position:
    """The position, unless it is impossible in this game."""
    if not isinstance(position, Position):
        raise InvalidValueError(f"give a Position, not {type(position).__name__}")
    variant = rules.variant
    if cause := _impossibility(position, variant):
        counts = {"count": position.checkers, "checkers": variant.checkers}
        raise InvalidValueError.of(cause, key=variant.key, **counts)
    return position


def _impossibility(position: Position, variant: Variant) -> Impossibility | None:
    start, never_hit = variant.start, variant.landing != "hit"
    if position.checkers != start.checkers:
        return Impossibility.other_checkers
    if position.track != start.track:
        return Impossibility.other_track
    if position.trapped != NONE_TRAPPED and variant.landing != "trap":
        return Impossibility.no_pins
    if not never_hit and position.waiting == (0, 0):
        return None
    for side, waiting in zip((position.mover, position.opponent), position.waiting, strict=True):
        if waiting and not any(start.waiting):
            return Impossibility.no_waiting
        if waiting and side[OFF]:
            return Impossibility.off_while_waiting
        if never_hit and side[BAR]:
            return Impossibility.no_bar
        if never_hit and side[OFF] and rearmost(side) > HOME:
            return Impossibility.off_too_soon
    return None


def presets() -> dict[str, Ruleset]:
    """Every named ruleset under its first name: tavla's three, the other games, the rotations."""
    return {name: _preset(name) for name in _preset_names()}


def aliases() -> dict[str, str]:
    """Each preset's other names, with its first."""
    others = [*_TAVLA_NAMES, *(name for variant in VARIANTS.values() for name in variant.aliases)]
    return {name: _preset(name).name for name in others if name not in PRESETS}


def rules_of(variant: Variant) -> Ruleset:
    """A game as it is usually played."""
    return Ruleset(games=(variant.key,), **variant.house)


def _preset_names() -> list[str]:
    return [*PRESETS, *(key for key in VARIANTS if key != TAVLA.key), *ROTATIONS]


def _preset(name: str) -> Ruleset:
    if name in _TAVLA_NAMES:
        return _TAVLA_NAMES[name]
    if name in ROTATIONS:
        return Ruleset(games=ROTATIONS[name])
    for variant in VARIANTS.values():
        if variant is not TAVLA and name in (variant.key, *variant.aliases):
            return rules_of(variant)
    known = ", ".join(_preset_names())
    raise InvalidValueError.of(Impossibility.unknown_rules, name=name[:40], known=known)


def _rotation_name(games: tuple[str, ...]) -> str | None:
    return next((name for name, keys in ROTATIONS.items() if keys == games), None)


_DEFAULTS = {field.name: field.default for field in fields(Ruleset) if field.name != "games"}
_SWITCHES = {field.replace("_", "-"): field for field in _DEFAULTS}

COFFEEHOUSE = Ruleset()
STRICT = Ruleset(ban_hit_and_run=True, forced_bear_off=True)
BACKGAMMON = Ruleset(triple_win=True, reroll_opening=False, winner_starts=False, cube=True)

PRESETS: Mapping[str, Ruleset] = MappingProxyType(
    {"coffeehouse": COFFEEHOUSE, "strict": STRICT, "backgammon": BACKGAMMON}
)
"""The ways to play tavla itself."""
_TAVLA_NAMES = {**PRESETS, "takhteh": STRICT, "portes": COFFEEHOUSE}
