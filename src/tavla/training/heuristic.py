"""Fit the heuristic bot to our own engine, and print `tavla/bots/weights.py`.

    python -m tavla.training.heuristic > weights.py

The positions come from games between the engine and itself, with some second-rate plays mixed in.
"""

from random import Random

import numpy as np
from numpy.typing import NDArray

from tavla.bots.features import NAMES, features
from tavla.engine.here import search_here
from tavla.engine.search import RankedPlay, Stakes
from tavla.rules.ruleset import COFFEEHOUSE

Floats = NDArray[np.float64]

DECISIONS = 20_000
_MOST_PLAYS = 24
_TEMPERATURE = 0.02
_HEADER = '''"""The heuristic bot's weights, as `python -m tavla.training.heuristic` prints them.

For each feature: its worth in points when comparing plays, and in log-odds of winning.
"""
'''


def self_play(count: int, random: Random) -> list[list[RankedPlay]]:
    """Decisions with contact, each as a sample of its plays that starts with the best."""
    search, position = search_here(), COFFEEHOUSE.start
    decisions: list[list[RankedPlay]] = []
    while len(decisions) < count:
        dice = random.randint(1, 6), random.randint(1, 6)
        ranked = search.rank(position, dice, COFFEEHOUSE, Stakes(), 0)
        if len(ranked) > 1:
            others = random.sample(ranked[1:], min(len(ranked), _MOST_PLAYS) - 1)
            decisions.append([ranked[0], *others])
        choices = ranked[:4] if random.random() < 0.15 else ranked[:1]
        position = random.choice(choices).play.result if ranked else position.flipped()
        if not position.has_contact:
            position = COFFEEHOUSE.start
    return decisions


def play_weights(seen: Floats, equities: Floats, starts: NDArray[np.intp]) -> Floats:
    """Minimise the equity lost by choosing softly, beginning from least squares."""
    sizes = np.diff(starts, append=len(seen))

    def totals(values: Floats) -> Floats:
        return np.add.reduceat(values, starts).repeat(sizes, axis=0)

    counts = totals(np.ones(len(seen)))
    seen, equities = seen - totals(seen) / counts[:, None], equities - totals(equities) / counts
    weights: Floats = np.linalg.lstsq(seen, equities, rcond=1e-6)[0].astype(float)
    spread = np.maximum(seen.std(axis=0), 0.05)
    momentum = np.zeros_like(weights)
    for step in range(400):
        scores = seen @ weights
        tops = np.maximum.reduceat(scores, starts).repeat(sizes)
        odds = np.exp((scores - tops) / _TEMPERATURE)
        chosen = odds / totals(odds)
        gain = (chosen * (equities - totals(chosen * equities))) @ seen / spread
        momentum = 0.9 * momentum + 0.1 * gain / np.linalg.norm(gain)
        weights = weights + 0.01 * (1 - step / 400) * momentum / spread
        scores = seen @ weights
        weights *= equities.std() / scores.std()
    return weights


def win_weights(seen: Floats, wins: Floats) -> Floats:
    """Logistic regression by Newton's method."""
    weights = np.zeros(seen.shape[1])
    for _ in range(10):
        fitted = 1 / (1 + np.exp(-seen @ weights))
        curvature = (seen.T * (fitted * (1 - fitted))) @ seen + np.eye(len(weights))
        weights += np.linalg.solve(curvature, seen.T @ (wins - fitted) - weights)
    return weights


def main(count: int = DECISIONS) -> None:
    decisions = self_play(count, Random(0))
    plays = [play for decision in decisions for play in decision]
    starts = np.cumsum([0, *map(len, decisions[:-1])])
    seen = np.array([features(ranked.play.result) for ranked in plays], float)
    for_play = play_weights(seen, np.array([ranked.equity for ranked in plays]), starts)
    for_win = win_weights(seen[starts], np.array([plays[at].chances.win for at in starts]))
    print(f"{_HEADER}\nWEIGHTS = {{")
    for name, *pair in zip(NAMES, for_play, for_win, strict=True):
        print(f'    "{name}": ({pair[0]:.4f}, {pair[1]:.4f}),')
    print("}")


if __name__ == "__main__":
    main()
