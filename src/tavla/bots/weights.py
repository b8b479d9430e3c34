"""The heuristic bot's weights, in the order of `features.NAMES`."""

WEIGHTS = {
    "ace and deuce points": 0.05,
    "three point": 0.08,
    "four point": 0.13,
    "five point": 0.16,
    "six point": 0.2,
    "bar point": 0.09,
    "eight point": 0.06,
    "outfield points": 0.04,
    "midfield points": 0.03,
    "advanced anchors": 0.1,
    "deep anchors": 0.0,
    "pips": -0.25,
    "prime": 0.3,
    "checkers blocked": 0.3,
    "on the bar": -0.05,
    "on the bar against points": -0.4,
    "back checkers": -0.03,
    "rearmost checker": -0.1,
    "stacked checkers": -0.02,
    "buried checkers": -0.04,
    "builders": 0.01,
    "checkers off": 0.04,
    "has an anchor": 0.05,
    "chance to be hit": -0.05,
    "chance to be hit against points": -0.6,
    "pips at risk": -0.3,
    "blots in range": 0.0,
    "blots to shoot at": 0.02,
    "blots at home": 0.0,
    "lead with contact left": 0.0,
    "not on roll": -0.05,
}

WIN_SLOPE = 1.8
"""The log-odds of winning for each point of score."""
