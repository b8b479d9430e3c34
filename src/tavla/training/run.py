"""A run as the terminal shows it: a progress bar, and a row of the curve at each checkpoint."""

import statistics
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import Progress as Bar

from tavla.training.checkpoint import Checkpoint, CurvePoint, save_checkpoint
from tavla.training.judged import Decision, mean_loss
from tavla.training.session import Progress, Session

_POINTS_IN_A_SPELL = 20
_LONGEST_UNSAVED = 300.0  # Seconds.
_HEADINGS = ("CPU minutes", "games", "look-ahead error", "pruner loss", "yardstick loss")


def run_spell(
    folder: Path, checkpoint: Checkpoint, session: Session, yardstick: list[Decision]
) -> None:
    """Train to the end of the checkpoint's spell. An interrupt saves what there is."""
    console = Console(highlight=False, markup=False, soft_wrap=True)
    file = save_checkpoint(folder, checkpoint)
    left = checkpoint.seconds * (1 - checkpoint.done) / 60
    console.print(f"Training for {round(left, 2):g} minutes. Ctrl-C saves and stops.")
    if not yardstick and checkpoint.curve and checkpoint.curve[-1].yardstick_loss is not None:
        console.print("Give --yardstick again to go on measuring the yardstick loss.")
    console.print("Errors and losses are in thousandths of a point a decision.")
    console.print(_row(_HEADINGS))
    for point in checkpoint.curve:
        console.print(_curve_row(point))
    stride = min(1 / _POINTS_IN_A_SPELL, _LONGEST_UNSAVED / checkpoint.seconds)
    rounds: list[Progress] = []
    try:
        with Bar(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Compiling", total=1)
            for progress in session.run(checkpoint.seconds, checkpoint.done):
                rounds.append(progress)
                bar.update(task, completed=progress.done, description="Training")
                if progress.done >= min(checkpoint.done + stride, 1):
                    point = _curve_point(session, rounds, yardstick)
                    curve = (*checkpoint.curve, point)
                    checkpoint = Checkpoint(
                        session.weights, checkpoint.seconds, progress.done, curve
                    )
                    file = save_checkpoint(folder, checkpoint)
                    console.print(_curve_row(point))
                    rounds.clear()
    except KeyboardInterrupt:
        done = rounds[-1].done if rounds else checkpoint.done
        file = save_checkpoint(folder, checkpoint._replace(weights=session.weights, done=done))
        console.print(f"Stopped. Train in {folder} again to go on.")
    console.print(f"Weights: {file}")


def _curve_point(session: Session, rounds: list[Progress], yardstick: list[Decision]) -> CurvePoint:
    effort = session.weights.effort
    errors = [progress.error for progress in rounds if progress.error is not None]
    return CurvePoint(
        effort.cpu_seconds / 60,
        effort.games,
        1000 * statistics.fmean(errors) if errors else None,
        1000 * statistics.fmean(progress.pruner_loss for progress in rounds),
        mean_loss(session.weights, yardstick) if yardstick else None,
    )


def _curve_row(point: CurvePoint) -> str:
    losses = ("-" if loss is None else f"{loss:.2f}" for loss in point[2:])
    return _row((f"{point.cpu_minutes:.2f}", f"{point.games:,}", *losses))


def _row(cells: Sequence[str]) -> str:
    widths = (max(len(heading), 10) for heading in _HEADINGS)
    return "  ".join(cell.rjust(width) for cell, width in zip(cells, widths, strict=True))
