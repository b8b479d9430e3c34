"""A run as the terminal shows it: a progress bar, and a row of the curve at each checkpoint.

Each checkpoint is measured on the same samples as the best so far, which is kept beside it.
"""

from collections.abc import Sequence
from operator import sub
from pathlib import Path
from statistics import fmean

from rich.console import Console
from rich.progress import Progress as Bar

from tavla.engine.playout import Estimate
from tavla.engine.weights import SHIPPED, Weights, shipped_weights
from tavla.rules.variants.tavla import TAVLA
from tavla.training.checkpoint import Checkpoint, CurvePoint, save_checkpoint
from tavla.training.judged import Decision, decision_losses, duel_losses
from tavla.training.session import Progress, Session

_POINTS_IN_A_SPELL = 20
_LONGEST_UNSAVED = 300.0  # Seconds.
_HEADINGS = (
    "CPU minutes",
    "games",
    "look-ahead error",
    "pruner loss",
    "yardstick loss",
    "duel loss",
)


class Run:
    def __init__(
        self, folder: Path, checkpoint: Checkpoint, session: Session, yardstick: list[Decision]
    ) -> None:
        self._folder, self._checkpoint = folder, checkpoint
        self._session, self._yardstick = session, yardstick
        self._console = Console(highlight=False, markup=False, soft_wrap=True)
        self._stride = min(1 / _POINTS_IN_A_SPELL, _LONGEST_UNSAVED / checkpoint.seconds)
        game = checkpoint.weights.game
        self._rival = shipped_weights(game) if game in SHIPPED else checkpoint.best
        # So many pairs of games take about a twentieth of the time. A relative's games are slower.
        seconds_a_pair = 1 if game == TAVLA.key else 3
        self._pairs = max(2, round(self._stride * checkpoint.seconds / seconds_a_pair))
        self._best_losses: list[float] = []
        self._worse = False
        self._save()

    def train(self) -> None:
        """Train to the end of the spell. An interrupt saves what there is, and is raised again."""
        say, start = self._console.print, self._checkpoint
        minutes = round(start.seconds * (1 - start.done) / 60, 2)
        say(f"Training for {minutes:g} minutes. Ctrl-C saves and stops.")
        say("Errors and losses are in thousandths of a point a decision, or in a duel a game.")
        rounds: list[Progress] = []
        try:
            shown = self._console.is_terminal
            with Bar(console=self._console, transient=True, disable=not shown) as bar:
                task = bar.add_task("Compiling", total=1)
                self._best_losses = self._losses(start.best)
                say(f"The loss to beat is {fmean(self._best_losses):.2f}.")
                say("\n".join([_row(_HEADINGS), *map(_curve_row, start.curve)]))
                for progress in self._session.run(start.seconds, start.done):
                    rounds.append(progress)
                    bar.update(task, completed=progress.done, description="Training")
                    if progress.done >= min(self._checkpoint.done + self._stride, 1):
                        self._measure(rounds)
                        rounds.clear()
        except KeyboardInterrupt:
            done = rounds[-1].done if rounds else self._checkpoint.done
            self._checkpoint = self._checkpoint._replace(weights=self._session.weights, done=done)
            self._save()
            say(f"Stopped. Train in {self._folder} again to go on.")
            self._say_files()
            raise
        self._say_files()

    def _measure(self, rounds: list[Progress]) -> None:
        weights, checkpoint = self._session.weights, self._checkpoint
        losses = self._losses(weights)
        errors = [progress.error for progress in rounds if progress.error is not None]
        point = CurvePoint(
            weights.effort.cpu_seconds / 60,
            weights.effort.games,
            1000 * fmean(errors) if errors else None,
            1000 * fmean(progress.pruner_loss for progress in rounds),
            fmean(losses) if self._yardstick else None,
            None if self._yardstick else fmean(losses),
        )
        gaps = list(map(sub, losses, self._best_losses))
        self._worse = _is_above_zero(gaps) and self._is_confirmed_worse(weights, checkpoint.best)
        if fmean(gaps) <= 0:
            checkpoint, self._best_losses = checkpoint._replace(best=weights), losses
        curve = (*checkpoint.curve, point)
        self._checkpoint = checkpoint._replace(weights=weights, done=rounds[-1].done, curve=curve)
        self._save()
        warning = f"  worse than the best, {fmean(self._best_losses):.2f}"
        self._console.print(_curve_row(point) + warning * self._worse)

    def _losses(self, weights: Weights) -> list[float]:
        if self._yardstick:
            return decision_losses(weights, self._yardstick)
        return duel_losses(weights, self._rival, self._pairs)

    def _is_confirmed_worse(self, weights: Weights, best: Weights) -> bool:
        """The best of many short duels was probably lucky, so it must win again on other dice."""
        seed = f"check/{len(self._checkpoint.curve)}"
        return bool(self._yardstick) or _is_above_zero(
            duel_losses(weights, best, self._pairs, seed)
        )

    def _save(self) -> None:
        self._newest_file, self._best_file = save_checkpoint(self._folder, self._checkpoint)

    def _say_files(self) -> None:
        say, newest, best = self._console.print, self._newest_file, self._best_file
        if self._worse:
            say(f"Training made the network worse, so use its best weights rather than {newest}.")
        elif best != newest:
            say(f"The lowest loss measured was that of {best}.")
        say(f"Weights: {best if self._worse else newest}")


def _is_above_zero(samples: list[float]) -> bool:
    """Beyond the 95% interval."""
    return len(samples) > 1 and (estimate := Estimate.of(samples)).mean > estimate.margin


def _curve_row(point: CurvePoint) -> str:
    losses = ("-" if loss is None else f"{loss:.2f}" for loss in point[2:])
    return _row((f"{point.cpu_minutes:.2f}", f"{point.games:,}", *losses))


def _row(cells: Sequence[str]) -> str:
    widths = (max(len(heading), 9) for heading in _HEADINGS)
    return " ".join(cell.rjust(width) for cell, width in zip(cells, widths, strict=True))
