"""The review's codes in English, for the command line and its HTML page."""

from tavla.formats.notation import dice_text, hops_text, win_names
from tavla.review.judgement import Judgement
from tavla.review.moments import ANSWERS, BEAVER_ANSWERS, Choice, Moment
from tavla.review.reasons import Reason, ReasonCode
from tavla.review.tallies import Kind
from tavla.review.verdict import LeftOut, Review, VerdictCode
from tavla.rules.ruleset import Ruleset

_REASONS: dict[ReasonCode, str] = {
    "misses_hit": "misses the hit on the {point} point",
    "needless_hit": "hits on the {point} point, which the better play does not",
    "more_shots": "leaves {played} shot{s} instead of {best}",
    "gives_up_anchor": "gives up the anchor on the {point} point",
    "misses_anchor": "misses the anchor on the {point} point",
    "breaks_point": "gives up the {point} point",
    "misses_point": "does not make the {point} point",
    "shorter_prime": "holds {played} point{s} in a row instead of {best}",
    "breaks_contact": "turns the game into a race",
    "keeps_contact": "stays in contact instead of racing",
    "stays_back": "leaves {played} checker{s} back instead of {best}",
    "runs_early": "runs early, leaving {played} back instead of {best}",
    "buries_checkers": "has {played} checker{s} on the 1 and 2 points instead of {best}",
    "stacks_checkers": "stacks {played} checkers on the {point} point",
    "fewer_off": "has {played} checker{s} off instead of {best}",
    "slower_home": "leaves {played} checker{s} outside home instead of {best}",
    "misses_pin": "misses the pin on the {point} point",
    "needless_pin": "pins on the {point} point, which the better play does not",
    "releases_pin": "frees the checker pinned on the {point} point",
    "more_pin_shots": "leaves {played} roll{s} that can pin instead of {best}",
    "exposes_mother": "leaves the mother alone on the head",
    "misses_draw": "misses the draw",
    "settles_for_draw": "ends the game in a draw, when playing on is worth more",
    "loses_ladder": "cannot finish the next rung, which the better play can",
    "fewer_points": "holds {played} point{s} instead of {best}",
    "stays_on_head": "leaves {played} checker{s} on the head instead of {best}",
    "stays_waiting": "leaves {played} checker{s} waiting instead of {best}",
    "fewer_game_points": "wins {played:.2f} points a game instead of {best:.2f}",
    "risks_mars": "risks a {mars} {played:.1%} of the time instead of {best:.1%}",
    "fewer_mars": "wins a {mars} {played:.1%} of the time instead of {best:.1%}",
    "wins_less": "wins {played:.1%} of games instead of {best:.1%}",
    "worse_at_score": "is worth less at this score",
    "missed_double": "misses a double, with a {played:.0%} chance of winning",
    "early_double": "doubles too soon, with a {played:.0%} chance of winning",
    "too_good": "doubles when playing on for a {mars} is worth more",
    "wrong_take": "takes with a {played:.0%} chance of winning, too little here",
    "take_risks_mars": "takes with a {played:.0%} chance of winning and a {best:.0%} {mars} risk",
    "wrong_drop": "drops with a {played:.0%} chance of winning, enough to take",
    "missed_beaver": "misses a beaver, with a {played:.0%} chance of winning",
    "wrong_beaver": "beavers with a {played:.0%} chance of winning, too little here",
}
KINDS: dict[Kind, str] = {
    "opening": "Opening",
    "blitz": "Blitz",
    "priming": "Priming game",
    "holding": "Holding game",
    "back_game": "Back game",
    "pinning": "Pinning game",
    "middle": "Middle game",
    "race": "Race",
    "bear_off": "Bear-off",
    "missed_double": "Missed double",
    "early_double": "Early double",
    "too_good": "Too good to double",
    "wrong_take": "Wrong take",
    "wrong_drop": "Wrong drop",
    "beaver": "Beaver",
}
_VERDICTS: dict[VerdictCode, str] = {
    "no_moves": "This match has no moves, so there is nothing to review.",
    "unreliable": "The record is too damaged to say whether it was the dice or the play.",
    "level": "Neither the dice nor the play made much difference.",
    "cancelled": "It is level so far: {winner} played better, and {loser} had the dice.",
    "conceded": "{winner} {wins} mainly because {loser} gave up with chances left.",
    "luck_despite_play": "It was the dice: {winner} {wins}, though {loser}'s errors cost less.",
    "luck": "It was the dice: the play was level, and {winner} {wins} on better rolls.",
    "mostly_luck": "It was mostly the dice, though {winner} also played better.",
    "mostly_skill": "It was mostly skill, though {winner} also had the better dice.",
    "skill": "It was skill: the dice were level, and {winner} {wins} by playing better.",
    "skill_despite_luck": "It was skill: {winner} {wins} against the dice.",
}
_PARTS = {"luck": "Dice", "skill": "Play", "conceded": "Given up", "rest": "Unexplained"}


def verdict_text(review: Review, names: tuple[str, str]) -> str:
    verdict = review["verdict"]
    sentence = _VERDICTS[verdict["code"]].format(
        winner=names[verdict["player"]],
        loser=names[1 - verdict["player"]],
        wins="won" if verdict["finished"] else "is ahead",
    )
    return " ".join([sentence, *_omissions(verdict["left_out"])])


def _omissions(left_out: LeftOut) -> list[str]:
    sentences = []
    if lost := left_out["unreplayed"]:
        sentences.append(f"{lost} of the {left_out['rolls']} rolls could not be replayed.")
    if count := left_out["illegal_plays"]:
        sentences.append(f"{count} illegal {'play is' if count == 1 else 'plays are'} not scored.")
    if games := left_out["doubtful_games"]:
        which = f"game{'s' * (len(games) > 1)} {', '.join(map(str, games))}"
        sentences.append(f"The result or score of {which} does not fit the play.")
    return sentences


def reasons_text(reasons: list[Reason], rules: Ruleset) -> str:
    """One sentence from the two likeliest reasons."""
    clauses = [
        _REASONS[each["code"]].format(
            **each, s="s" * (each["played"] != 1), mars=win_names(rules)[0]
        )
        for each in reasons[:2]
    ]
    sentence = ", and ".join(clauses)
    return f"{sentence[:1].upper()}{sentence[1:]}." if sentence else ""


def split_rows(review: Review) -> list[tuple[str, float]]:
    """The start, the parts and the end for the verdict's player, rounded so that they add up."""
    split, flipped = review["split"], review["verdict"]["player"] == 1
    digits = 2 if review["money"] else 3
    start, end = split["start"], split["end"]
    if flipped:
        start, end = (-start, -end) if review["money"] else (1 - start, 1 - end)
    parts = {
        _PARTS[part]: round(-split[part] if flipped else split[part], digits)
        for part in ("luck", "skill", "conceded")
    }
    start, end = round(start, digits), round(end, digits)
    parts[_PARTS["rest"]] = round(end - start - sum(parts.values()), digits)
    shown = [(name, part) for name, part in parts.items() if part or name in ("Dice", "Play")]
    return [("At the start", start), *shown, ("At the end", end)]


def rating_rows(review: Review) -> dict[str, list[str]]:
    """Each player's PR and, where the cube was used, its two parts."""
    players = review["players"]
    rows = {"PR": [player["pr"] for player in players]}
    if any(player["cube_pr"] is not None for player in players):
        rows["Checker"] = [player["checker_pr"] for player in players]
        rows["Cube"] = [player["cube_pr"] for player in players]
    return {name: ["-" if pr is None else f"{pr:.1f}" for pr in row] for name, row in rows.items()}


def kind_rows(review: Review) -> dict[str, list[str]]:
    """What each player lost in each kind of decision that had a mistake, the costliest first."""
    rows = {name: [p["kinds"].get(kind) for p in review["players"]] for kind, name in KINDS.items()}
    erred = [name for name, row in rows.items() if any(each and each["mistakes"] for each in row)]
    erred.sort(key=lambda name: -sum(each["lost"] for each in rows[name] if each))
    return {
        name: [
            f"{-each['lost']:.2f} ({each['mistakes']} of {each['decisions']})"
            if each and each["mistakes"]
            else "-"
            for each in rows[name]
        ]
        for name in erred
    }


def worth_text(worth: float, money: bool, signed: bool = True) -> str:
    sign = "+" if signed else ""
    return f"{worth:{sign}z.2f}" if money else f"{worth:{sign}z.1%}"


def roll_text(moment: Moment) -> str:
    if moment["dice"]:
        return dice_text(moment["dice"])
    return "choice" if moment["choice"] == "choose" else "cube"


def played_text(moment: Moment, judgement: Judgement) -> str:
    if played := judgement["played"]:
        return played["notation"] or "no legal play"
    if moment["choice"] == "illegal":
        return f"{hops_text(moment['steps'])} (illegal)".strip()
    return "not played" if moment["choice"] == "unplayed" else moment["choice"].replace("_", " ")


def best_text(moment: Moment, judgement: Judgement) -> str:
    if judgement["plays"]:
        return judgement["plays"][0]["notation"]
    return best_cube_choice(moment, judgement).replace("_", " ") if judgement["cube"] else ""


def best_cube_choice(moment: Moment, judgement: Judgement) -> Choice:
    cube = judgement["cube"]
    assert cube
    if judgement["grade"] == "best":
        return moment["choice"]
    if moment["choice"] in BEAVER_ANSWERS:
        return "take_beaver" if moment["choice"] == "drop_beaver" else "drop_beaver"
    if moment["choice"] in ANSWERS:
        return "beaver" if cube.get("should_beaver") else "take" if cube["should_take"] else "drop"
    return "double" if cube["should_double"] else "no_double"
