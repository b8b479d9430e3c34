"""Why a play is worse than the best one: true differences between their two results.

Each reason is a code with numbers, for whoever shows it to put into words. They are facts, listed
by a rough guess at their weight; only the engine's equities say how much a play lost.
"""

from collections.abc import Iterator
from typing import Literal, TypeAlias, TypedDict

from tavla.engine.search import RankedPlay
from tavla.engine.values import Stakes, has_mars
from tavla.review.features import THEIR_HOME, held_points, longest_block, made_points, shots
from tavla.review.problem import Problem
from tavla.rules.ladders import keeps_ladder
from tavla.rules.position import BAR, FACING, HEAD, HOME, OFF, Position
from tavla.rules.ruleset import Ruleset
from tavla.rules.scoring import DRAW, verdict
from tavla.rules.variant import turn_passes

ReasonCode: TypeAlias = Literal[
    "misses_hit",
    "gives_up_anchor",
    "misses_anchor",
    "breaks_point",
    "misses_point",
    "needless_hit",
    "breaks_contact",
    "keeps_contact",
    "more_shots",
    "shorter_prime",
    "stays_back",
    "runs_early",
    "buries_checkers",
    "stacks_checkers",
    "fewer_off",
    "slower_home",
    "misses_pin",
    "needless_pin",
    "releases_pin",
    "more_pin_shots",
    "exposes_mother",
    "misses_draw",
    "settles_for_draw",
    "loses_ladder",
    "fewer_points",
    "stays_on_head",
    "stays_waiting",
    "fewer_game_points",
    "risks_mars",
    "fewer_mars",
    "wins_less",
    "worse_at_score",
    "missed_double",
    "early_double",
    "too_good",
    "wrong_take",
    "take_risks_mars",
    "wrong_drop",
    "missed_beaver",
    "wrong_beaver",
]

_MOST_REASONS = 3
_POINT_WEIGHTS = {1: 0.5, 2: 2.0, 3: 4.0, 4: 6.5, 5: 8.0, 6: 8.0, 7: 5.5, 8: 4.0, 9: 3.0}


class Reason(TypedDict):
    """What `played` and `best` count depends on the code: docs/coach.md has the table."""

    code: ReasonCode
    point: int | None
    """In the mover's numbering."""
    played: float
    best: float


_Weighed: TypeAlias = tuple[float, Reason]


def reason(
    code: ReasonCode, played: float = 0, best: float = 0, point: int | None = None
) -> Reason:
    return {"code": code, "point": point, "played": played, "best": best}


def reasons_against(problem: Problem, played: RankedPlay, best: RankedPlay) -> list[Reason]:
    lost, stakes = _loses_ladder(problem, played, best), problem.standing.stakes
    return play_reasons(problem.position, played, best, problem.rules, stakes, lost)


def _loses_ladder(problem: Problem, played: RankedPlay, best: RankedPlay) -> bool:
    rules = problem.rules
    if rules.variant.sequel is turn_passes:
        return False
    game = problem.situation.match(problem.match_rules).game
    return keeps_ladder(game, best.play, rules) and not keeps_ladder(game, played.play, rules)


def play_reasons(
    before: Position,
    played: RankedPlay,
    best: RankedPlay,
    rules: Ruleset,
    stakes: Stakes,
    loses_ladder: bool = False,
) -> list[Reason]:
    """One to three reasons, the likeliest first."""
    results = played.play.result, best.play.result
    draws, could_draw = (verdict(result, rules) == DRAW for result in results)
    if draws != could_draw:
        return [reason("settles_for_draw" if draws else "misses_draw")]
    found = [*_chances(played, best, rules, stakes), *_race(*results)]
    if loses_ladder:
        found.append((12, reason("loses_ladder")))
    if before.has_contact:
        found += _contact(*results, rules)
        if rules.variant.landing == "hit":
            found += [*_hits(before, *results, rules), *_points(before, *results)]
            found += _shape(before, *results)
        else:
            found += _blocks(before, *results, rules)
        if rules.variant.landing == "trap":
            found += _pins(before, *results, rules)
    found.sort(key=lambda weighed: -weighed[0])
    return [each for _, each in found[:_MOST_REASONS]] or [reason("worse_at_score")]


def _contact(played: Position, best: Position, rules: Ruleset) -> Iterator[_Weighed]:
    if played.has_contact != best.has_contact:
        yield 9, reason("keeps_contact" if played.has_contact else "breaks_contact")
    prime, ideal = longest_block(played, rules), longest_block(best, rules)
    if best.has_contact and prime < ideal >= 4:
        yield 2 * ideal - 2, reason("shorter_prime", prime, ideal)


def _hits(before: Position, played: Position, best: Position, rules: Ruleset) -> Iterator[_Weighed]:
    hit, could_hit = (
        [BAR - p for p in range(1, BAR) if before.opponent[p] > result.mover[p]]
        for result in (played, best)
    )
    if len(could_hit) > len(hit):
        point = max(set(could_hit) - set(hit))
        yield 10, reason("misses_hit", len(hit), len(could_hit), point)
    elif len(hit) > len(could_hit):
        point = min(set(hit) - set(could_hit))
        yield 3.5, reason("needless_hit", len(hit), len(could_hit), point)
    left, least = shots(played, rules), shots(best, rules)
    if left > least:
        # A shot at the last moment, or into a strong board, costs far more than an early one.
        danger = 0.25 + 0.15 * sum(count > 1 for count in played.mover[1 : HOME + 1])
        yield (left - least) * danger + 2 * (not least), reason("more_shots", left, least)


def _points(before: Position, played: Position, best: Position) -> Iterator[_Weighed]:
    held, kept, ideal = map(made_points, (before.mover, played.opponent, best.opponent))
    if not best.has_contact:
        return
    for point in sorted(ideal - kept):
        if point not in THEIR_HOME:
            code: ReasonCode = "breaks_point" if point in held else "misses_point"
            yield _POINT_WEIGHTS.get(point, 3.0), reason(code, point=point)
        elif point not in held:
            yield 7 if point <= BAR - 3 else 3, reason("misses_anchor", point=point)
        elif kept.isdisjoint(THEIR_HOME):
            yield 8.5, reason("gives_up_anchor", point=point)
        else:
            yield 4, reason("breaks_point", point=point)


def _shape(before: Position, played: Position, best: Position) -> Iterator[_Weighed]:
    mine, ideal = played.opponent, best.opponent
    back, ideal_back = (sum(side[THEIR_HOME.start :]) for side in (mine, ideal))
    if played.waiting[1] > best.waiting[1]:
        yield 4.5, reason("stays_waiting", played.waiting[1], best.waiting[1])
    elif back != ideal_back and played.waiting == best.waiting:
        code: ReasonCode = "stays_back" if back > ideal_back else "runs_early"
        yield 4.5 if back > ideal_back else 3.2, reason(code, back, ideal_back)
    deep, ideal_deep = (side[1] + side[2] for side in (mine, ideal))
    if deep > ideal_deep and best.has_contact and not ideal[OFF]:
        yield 2.5 * (deep - ideal_deep), reason("buries_checkers", deep, ideal_deep)
    piled = [p for p in range(1, BAR) if max(ideal[p], before.mover[p]) < mine[p] >= 5]
    if piled:
        point = max(piled, key=mine.__getitem__)
        yield 2, reason("stacks_checkers", mine[point], ideal[point], point)


def _blocks(
    before: Position, played: Position, best: Position, rules: Ruleset
) -> Iterator[_Weighed]:
    """In the games that start with every checker on the head, and in which nothing is hit."""
    if not best.has_contact:
        return
    held = held_points(before.flipped(), rules)
    kept, ideal = held_points(played, rules), held_points(best, rules)
    # A point matters only while an opposing checker has yet to pass it.
    facing = FACING[best.track]
    for point in sorted(p for p in ideal - kept if any(best.mover[facing[p] + 1 :])):
        yield (
            5 if point in held else 4,
            reason("breaks_point" if point in held else "misses_point", point=point),
        )
    if len(kept) < len(ideal):
        yield 3, reason("fewer_points", len(kept), len(ideal))
    if played.opponent[HEAD] > best.opponent[HEAD]:
        yield 4.5, reason("stays_on_head", played.opponent[HEAD], best.opponent[HEAD])


def _pins(before: Position, played: Position, best: Position, rules: Ruleset) -> Iterator[_Weighed]:
    held, kept, ideal = (
        {BAR - point for point in pinned}
        for pinned in (before.trapped[1], played.trapped[0], best.trapped[0])
    )
    for point in sorted(ideal - kept):
        yield 10, reason("releases_pin" if point in held else "misses_pin", point=point)
    if len(kept) > len(ideal) and kept - ideal - held:
        yield 3.5, reason("needless_pin", point=min(kept - ideal - held))
    if played.opponent[HEAD] == 1 != best.opponent[HEAD] and HEAD not in played.trapped[1]:
        yield 8, reason("exposes_mother")
    left, least = shots(played, rules), shots(best, rules)
    if left > least:
        yield 0.6 * (left - least) + 2 * (not least), reason("more_pin_shots", left, least)


def _race(played: Position, best: Position) -> Iterator[_Weighed]:
    mine, ideal = played.opponent, best.opponent
    if mine[OFF] < ideal[OFF]:
        yield 3 if best.has_contact else 9, reason("fewer_off", mine[OFF], ideal[OFF])
    outside, least = (sum(r.opponent[HOME + 1 :]) + r.waiting[1] for r in (played, best))
    if outside > least and not best.has_contact:
        yield 6, reason("slower_home", outside, least)


def _chances(
    played: RankedPlay, best: RankedPlay, rules: Ruleset, stakes: Stakes
) -> Iterator[_Weighed]:
    """Weighed by their share of the equity lost, so a mars that cannot matter is not named."""
    mine, ideal = played.chances, best.chances
    loss = max(best.equity - played.equity, 1e-6)
    changes: list[tuple[ReasonCode, float, float, float, float]] = [
        ("risks_mars", mine.lose_mars, ideal.lose_mars, stakes.lose_mars - stakes.lose, 9),
        ("fewer_mars", mine.win_mars, ideal.win_mars, stakes.win_mars - stakes.win, 6),
        ("wins_less", mine.win, ideal.win, stakes.win - stakes.lose, 1),
    ]
    if not has_mars(rules):
        del changes[:2]
        points, most = (round(Stakes.points(rules).equity(each), 2) for each in (mine, ideal))
        if points < most and stakes.win_backgammon > stakes.win:
            yield 1.5, reason("fewer_game_points", points, most)
    for code, chance, ideal_chance, stake, weight in changes:
        share = (ideal_chance - chance) * stake / loss
        if share > 0.2 and abs(chance - ideal_chance) >= 0.005:
            yield weight * min(share, 1), reason(code, round(chance, 4), round(ideal_chance, 4))
