"""Each game's opening position, which its page of rules draws without waiting for Python."""

from tavla.rules.ruleset import aliases, presets

TYPESCRIPT = "starts"

ALIASES = aliases()

STARTS = {
    name: {
        "sides": (rules.start.mover, rules.start.opponent),
        "track": rules.start.track,
        "waiting": rules.start.waiting,
    }
    for name, rules in presets().items()
}
