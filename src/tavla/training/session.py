"""A spell of training: self-play and fitting take turns until the time is up.

The learning rate falls to zero over the spell, so every spell ends with finished weights. Those
weights are all that the next spell needs.
"""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean
from typing import NamedTuple

import numpy as np

from tavla.engine.filters import Filter
from tavla.engine.here import weights_name
from tavla.engine.inputs import BOARD_INPUTS
from tavla.engine.kernels.evaluation import Networks, lay_out
from tavla.engine.kernels.matrices import to_layer, to_matrix
from tavla.engine.weights import OUTCOMES, PRUNER_WIDTH, Effort, Weights, inputs_of
from tavla.rules.variants import VARIANTS
from tavla.rules.variants.tavla import TAVLA
from tavla.training.learner import Learner, random_matrices
from tavla.training.losses import encode_lessons, outcome_errors, ranking_errors
from tavla.training.selfplay import CANDIDATES, RIVALS, Lessons, SelfPlay, new_lessons, payoffs_of

_TRAINED = 10_000_000  # Decisions after which the first learning rate undoes more than it adds.


@dataclass(frozen=True)
class Recipe:
    hidden: tuple[int, ...] = (512, 256, 128, 64)
    """The layers of a new network."""
    rate: float = 1e-3
    pruner_rate: float = 2e-3
    decay: float = 0.55
    """Lambda. Higher values pass news back faster, but the network then learns their noise."""
    batch: int = 1024
    """Decisions in a step."""
    steps: int = 8
    """Steps in a round, after its games."""
    pruner_steps: int = 1
    reuse: float = 5.0
    """How often a decision is learnt from, on average."""
    memory: int = 200_000
    """The most decisions that are replayed; the oldest have the stalest targets."""
    sparsity: float = 1e-6
    pruning: Filter = Filter(3, 0.03)  # noqa: RUF009
    staleness: int = 60
    """Only the newest one in this many of all decisions so far are replayed."""
    sampled_games: int = 12_000
    """A new network starts on this many cheap games without look-ahead."""
    bans: bool = True
    """Whether any games have a ban. Leaving them out measures what they teach."""
    odd_starts: float = 0.1
    """The share of new games that start from `tavla.training.starts`."""

    @staticmethod
    def of_game(game: str) -> "Recipe":
        """A relative's network is smaller, so that it is quick to train and to download."""
        if game == TAVLA.key:
            return Recipe()
        return Recipe(
            hidden=(256, 128, 64),
            rate=2e-3,
            pruner_rate=4e-3,
            batch=512,
            pruner_steps=2,
            sampled_games=15_000,
        )

    def suited_to(self, weights: Weights) -> "Recipe":
        """This recipe, made gentler for a network that is already well trained."""
        if weights.effort.decisions < _TRAINED:
            return self
        rates = self.rate / 10, self.pruner_rate * 0.15
        return replace(self, rate=rates[0], pruner_rate=rates[1], reuse=2.0, sparsity=1e-5)


class Progress(NamedTuple):
    done: float
    """The share of the spell that has passed."""
    error: float | None
    """The mean error between a decision's plays, in points. None until look-ahead begins."""
    pruner_loss: float
    """What the pruning network's favourite loses to the main network's, in points."""


def new_weights(
    hidden: Sequence[int], random: np.random.Generator, game: str = TAVLA.key
) -> Weights:
    main = random_matrices((inputs_of(game)[1], *hidden, OUTCOMES), random)
    pruner = random_matrices((BOARD_INPUTS, PRUNER_WIDTH, 1), random)
    return Weights(tuple(map(to_layer, main)), tuple(map(to_layer, pruner)), Effort(), game=game)


class Session:
    def __init__(
        self,
        weights: Weights,
        recipe: Recipe,
        threads: int,
        random: np.random.Generator,
        teacher: Weights | None = None,
    ) -> None:
        self.recipe = recipe
        self.weights, self._random, self._threads = weights, random, threads
        source = f"the values of {weights_name(teacher)}" if teacher else "self-play"
        stage = f"Trained on a CPU from {source}, with {recipe.odd_starts:.0%} odd starts."
        self._history = weights.history + (stage,) * (stage not in weights.history[-1:])
        matrices = [to_matrix(layer) for layer in weights.main]
        # No chance depends on the logits' mean, and a large one would fight their restraint.
        matrices[-1] -= matrices[-1].mean(axis=1, keepdims=True)
        networks, variant = lay_out(weights), VARIANTS[weights.game]
        encode = partial(encode_lessons, networks.rulebook)
        self._main = Learner(
            matrices,
            new_lessons(recipe.memory, CANDIDATES, OUTCOMES),
            encode,
            partial(outcome_errors, networks.rulebook, payoffs_of(variant)),
            batch=recipe.batch,
            threads=threads,
        )
        self._pruner = Learner(
            [to_matrix(layer) for layer in weights.pruner],
            new_lessons(recipe.memory // 2, RIVALS, 1),
            encode,
            ranking_errors,
            batch=recipe.batch,
            threads=threads,
        )
        terms = recipe.bans, recipe.odd_starts, teacher and lay_out(teacher), variant
        self._players = [
            SelfPlay(networks, recipe.pruning, stream, *terms) for stream in random.spawn(threads)
        ]

    def run(self, seconds: float, done: float = 0.0) -> Iterator[Progress]:
        """Go on with a spell of this length, not counting compilation. Reports every round."""
        with ThreadPoolExecutor(self._threads) as pool:
            before = self.weights.effort.cpu_seconds
            self.advance(0.0, pool)
            effort = self.weights.effort._replace(cpu_seconds=before)
            self.weights = self.weights._replace(effort=effort)
            start = time.monotonic() - done * seconds
            while done < 1:
                error, pruner_loss = self.advance(1 - done, pool)
                done = min((time.monotonic() - start) / seconds, 1.0)
                yield Progress(done, error, pruner_loss)

    def advance(self, strength: float, pool: Executor) -> tuple[float | None, float]:
        """One round, at this share of the full learning rate."""
        recipe, effort, started = self.recipe, self.weights.effort, time.process_time()
        exact = effort.games >= recipe.sampled_games
        games = self._play(exact, pool)
        decisions = effort.decisions + sum(len(main.sizes) for main, _ in games)
        # A young network changes fast, so its lessons go stale fast.
        window = max(decisions // recipe.staleness, 16 * recipe.batch)
        # A resumed network would overfit its first few lessons.
        strength *= min(1.0, 2 * self._main.remembered / min(window, recipe.memory))
        for main, pruner in games:
            self._main.remember(main)
            self._pruner.remember(pruner)

        error = 0.0
        for _ in range(recipe.steps):
            error += self._main.step(
                recipe.rate * strength, recipe.sparsity, window, self._random, pool
            )
        rate = recipe.pruner_rate * strength
        lost = fmean(
            self._pruner.step(rate, 0.0, window, self._random, pool)
            for _ in range(recipe.pruner_steps)
        )
        for learner in (self._main, self._pruner):
            learner.update_average(0.08 if exact else 0.5)
        seconds = effort.cpu_seconds + time.process_time() - started
        self.weights = Weights(
            tuple(map(to_layer, self._main.average)),
            tuple(map(to_layer, self._pruner.average)),
            Effort(round(seconds, 2), effort.games + len(games), decisions),
            self._history,
            self.weights.game,
        )
        return error / recipe.steps if exact else None, lost

    def _play(self, exact: bool, pool: Executor) -> list[tuple[Lessons, Lessons]]:
        recipe = self.recipe
        networks: Networks = lay_out(self.weights)
        reuse, decay = (recipe.reuse, recipe.decay) if exact else (2.0, 0.7)

        def play_share(player: SelfPlay) -> list[tuple[Lessons, Lessons]]:
            games, wanted = [], recipe.steps * recipe.batch / reuse / self._threads
            while wanted > 0:
                games.append(player.play(networks, decay, exact))
                wanted -= len(games[-1][0].sizes)
            return games

        return [game for share in pool.map(play_share, self._players) for game in share]
