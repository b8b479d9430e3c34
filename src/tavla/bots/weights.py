"""The heuristic bot's weights, as `python -m tavla.training.heuristic` prints them.

For each feature: its worth in points when comparing plays, and in log-odds of winning.
"""

WEIGHTS = {
    "ace and deuce points": (0.1005, 0.0960),
    "three point": (0.0771, 0.1534),
    "four point": (0.1226, 0.2174),
    "five point": (0.1574, 0.2588),
    "six point": (0.1717, 0.2780),
    "bar point": (0.0601, 0.1210),
    "eight point": (0.0523, 0.1366),
    "outfield points": (0.0526, 0.1188),
    "midfield points": (0.0262, 0.0116),
    "advanced anchors": (0.0842, 0.1531),
    "deep anchors": (-0.0668, 0.1247),
    "pips": (-0.5671, -0.2708),
    "prime": (0.2865, 1.0223),
    "checkers blocked": (0.0454, -0.0486),
    "on the bar": (-0.1053, -0.1350),
    "on the bar against points": (-0.2986, -0.5118),
    "back checkers": (0.0050, -0.0169),
    "rearmost checker": (0.0915, -0.7353),
    "stacked checkers": (-0.0327, 0.0013),
    "buried checkers": (-0.0710, -0.0259),
    "builders": (0.0143, 0.0360),
    "checkers off": (-0.0430, 0.3234),
    "has an anchor": (-0.0627, -0.2235),
    "chance to be hit": (0.0686, 0.2490),
    "chance to be hit against points": (-0.5620, -0.5920),
    "pips at risk": (-0.4016, -0.9474),
    "blots in range": (-0.0695, -0.0100),
    "blots to shoot at": (0.0436, -0.0157),
    "blots at home": (-0.0216, 0.0541),
    "lead with contact left": (-0.5888, -0.4908),
    "not on roll": (0.0000, -0.1357),
}
