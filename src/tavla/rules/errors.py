"""Everything that Tavla raises on purpose. Each message names the cause in one sentence."""


class TavlaError(Exception):
    """The base of every error that bad input or a missing resource can cause."""


class InvalidValueError(TavlaError, ValueError):
    """A position, roll, ruleset or match length that cannot exist."""


class IllegalActionError(TavlaError, ValueError):
    """A play, roll, double or resignation that the rules do not allow now."""


class FormatError(TavlaError, ValueError):
    """Text, a message or a file that cannot be read."""
