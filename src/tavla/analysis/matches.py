"""Whole matches: played between bots, written down, and reviewed."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from random import Random

from tavla.analysis.workers import check_count
from tavla.bots.bot import Bot, named_double, wants_beaver
from tavla.bots.guest import Guest
from tavla.engine.filters import MAX_DEPTH
from tavla.engine.here import search_here
from tavla.engine.weights import WeightsFile, weights_in
from tavla.formats.record import (
    Action,
    CubeAction,
    GameRecord,
    MatchRecord,
    Offer,
    Outcome,
    Start,
    Turn,
    check_record,
)
from tavla.levels import MASTER_DEPTH, bot_named
from tavla.rules.errors import InvalidValueError, check_type
from tavla.rules.game import Cube
from tavla.rules.match import MAX_GAMES, Match


def play_match(
    first: Bot | str,
    second: Bot | str,
    match: Match | None = None,
    *,
    seed: int | None = None,
    games: int = MAX_GAMES,
) -> MatchRecord:
    """Play `match`, or a new one, to its end. A side is a bot, a level or `module:Class`.

    A money session is stopped after so many `games`.
    """
    check_count("games", games, 1, MAX_GAMES)
    match = Match.start() if match is None else match
    check_type(match, Match, "use Match.start(length) or match_from")
    random = Random(seed)
    sides = [
        bot_named(side, random.getrandbits(32)) if isinstance(side, str) else Guest(side)
        for side in (first, second)
    ]
    names = [side if isinstance(side, str) else type(side).__name__ for side in (first, second)]
    return record_of(_played(sides, match, random, games), (names[0], names[1]))


def _played(bots: list[Bot], match: Match, random: Random, games: int) -> Iterator[Match]:
    yield match
    last = match.number + games - 1
    while not match.is_over:
        bot, phase = bots[match.game.actor or 0], match.game.phase
        if phase == "over":
            match = match.next_game() if match.length or match.number < last else match.stop()
        elif phase == "move":
            match = match.play(bot.choose_play(match))
        elif phase == "choose":
            match = match.choose(named_double(bot, match))
        elif phase == "double" and wants_beaver(bot, match):
            match = match.beaver()
        elif phase == "double":
            match = match.take() if match.game.beavered or bot.takes_double(match) else match.drop()
        elif phase == "resignation":
            accepts = bot.accepts_resignation(match)
            match = match.accept_resignation() if accepts else match.refuse_resignation()
        elif match.can_double and bot.offers_double(match):
            match = match.double()
        else:
            dice = random.randint(1, 6), random.randint(1, 6)
            match = match.open(dice) if phase == "opening" else match.roll(dice)
        yield match


def record_of(
    states: Iterable[Match], names: tuple[str, str] = ("Player 0", "Player 1")
) -> MatchRecord:
    """The record of a match, from its state at the start and after every action."""
    games: dict[int, list[Match]] = {}
    for state in states:
        games.setdefault(state.number, []).append(state)
    if not games:
        raise InvalidValueError("a record needs at least one state of the match")
    return MatchRecord(
        state.rules,
        state.length,
        names,
        tuple(map(_game, games.values())),
        state.jacoby,
        beavers=state.beavers,
        max_cube=state.max_cube,
        stopped=state.is_over and not state.length,
    )


def _game(states: list[Match]) -> GameRecord:
    first, last = states[0], states[-1].game
    game, start = first.game, None
    usual = game.position == first.game_rules.start and game.cube == Cube() and not any(game.rolls)
    if game.turn is not None and not (usual and game.cause == "roll"):
        start = Start(game.position, game.turn, game.cube, game.rolls, game.cause, game.count)
    actions: list[Action] = [CubeAction(game.turn or 0, "double")] if game.doubled else []
    actions += [action for pair in pairwise(states) for action in _actions(*pair)]
    if last.dice and last.turn is not None:
        actions.append(Turn(last.turn, last.dice, None, cause=last.cause, count=last.count))
    result = last.result
    outcome = result and Outcome(result.winner, result.points, result.ending)
    return GameRecord(first.score, tuple(actions), outcome, first.crawford, start=start)


def _actions(before: Match, after: Match) -> Iterator[Action]:
    """What was done between two states. A roll is written down with its play."""
    old, new, actor = before.game, after.game, before.game.actor
    if new.turns == old.turns + 1 and old.dice and actor is not None:
        left = new.seen_by(actor).flipped()
        play = next((each for each in before.plays if each.result == left), None)
        if play or old.sides == new.sides:
            steps = tuple(step[:2] for step in play.steps) if play else ()
            yield Turn(actor, old.dice, steps, cause=old.cause, count=old.count)
            return
    if new.turns != old.turns or new.sides != old.sides:
        raise InvalidValueError("a state is missing: keep the match after every action")
    if actor is None:
        return
    if new.result and old.dice and old.turn is not None:
        yield Turn(old.turn, old.dice, None, cause=old.cause, count=old.count)
    if new.doubled and not old.doubled:
        yield CubeAction(actor, "double")
    elif new.beavered and not old.beavered:
        yield CubeAction(actor, "beaver")
    elif old.doubled and not new.doubled:
        yield CubeAction(actor, "drop" if new.result else "take")
    elif old.resignation and not new.resignation:
        yield Offer(*old.resignation, accepted=new.result is not None)


def review_match(
    record: MatchRecord, *, depth: int = MASTER_DEPTH, weights: WeightsFile = None
) -> dict[str, object]:
    """What `tavla review --json` prints, without `file`."""
    from tavla.review.moments import moments
    from tavla.review.report import Report, as_object, settled
    from tavla.review.verdict import review

    check_count("depth", depth, 0, MAX_DEPTH - 1)
    check_record(record)
    search, found = search_here(weights_in(weights)), moments(record)
    judgements = [settled(search, moment, depth) for moment in found]
    fields = as_object(
        Report("", record, depth, found, judgements, review(record, found, judgements))
    )
    del fields["file"]
    return fields
