"""Reviews as one HTML page that needs nothing else: no script, font or image is fetched.

Every name, and everything else that came from a file, goes through `escape`.
"""

from collections.abc import Sequence
from html import escape
from importlib.resources import files
from itertools import groupby

from tavla.formats.ids import read_position
from tavla.review import diagram, wording
from tavla.review.judgement import Judgement, is_mistake
from tavla.review.moments import ANSWERS, BEAVER_ANSWERS, ROLLED, Moment
from tavla.review.report import Report

_MOST_DIAGRAMS = 100
_RATINGS = {"PR": "PR (lower is better)", "Checker": "PR of checker play", "Cube": "PR of the cube"}


def page(reports: Sequence[Report]) -> str:
    title = reports[0].title if len(reports) == 1 else f"{len(reports)} matches"
    style = files("tavla.review").joinpath("page.css").read_text(encoding="utf-8")
    articles = "\n".join(_article(report, f"m{n}") for n, report in enumerate(reports, 1))
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        f"<title>{escape(title)} · Tavla review</title>\n<style>\n{style}</style></head>\n"
        f"<body>{diagram.shared_shapes()}\n<main>{articles}</main></body></html>\n"
    )


def _article(report: Report, prefix: str) -> str:
    verdict = wording.verdict_text(report.review, report.names)
    parts = [
        f"<header><h1>{escape(report.title)}</h1><p>{escape(report.terms.capitalize())}</p>"
        f'</header><p class="verdict">{escape(verdict)}</p>'
    ]
    if report.has_moves:
        mistakes = [index for index, each in enumerate(report.judgements) if is_mistake(each)]
        mistakes.sort(key=lambda index: -report.judgements[index]["loss"]["worth"])
        links = {index: f"{prefix}-{index}" for index in mistakes[:_MOST_DIAGRAMS]}
        cards = "\n".join(_mistake(report, index, link) for index, link in links.items())
        some = f"The {len(links)} costliest mistakes" if len(mistakes) > len(links) else None
        parts += [
            f'<div class="pair">{_split(report)}{_players(report)}</div>',
            _graph(report, links),
            _kinds(report),
            _rolls(report),
            f"<h2>{some or 'Mistakes, the costliest first'}</h2>{cards or '<p>None.</p>'}",
            f"<h2>Every turn</h2>{_games(report, links)}",
        ]
    if warnings := report.record.warnings:
        items = "".join(f"<li>{escape(str(warning))}</li>" for warning in warnings)
        parts.append(f"<h2>Oddities in the file</h2><ul>{items}</ul>")
    return "<article>" + "\n".join(parts) + "</article>"


def _split(report: Report) -> str:
    review, money = report.review, report.review["money"]
    rows = wording.split_rows(review)
    widest = max(abs(worth) for _, worth in rows[1:-1]) or 1
    cells = []
    for place, (label, worth) in enumerate(rows):
        part = 0 < place < len(rows) - 1
        bar = f'<i class="{_sign(worth)}" style="width:{abs(worth) / widest:.0%}"></i>' * part
        cells.append(
            f'<tr class="{"" if part else "total"}"><th>{label}</th><td class="bar">{bar}</td>'
            f"<td>{wording.worth_text(worth, money, part)}</td></tr>"
        )
    who = _named(report, review["verdict"]["player"])
    heading = f"{who}: {'points won' if money else 'chance of winning'}"
    return f'<section><h3>{heading}</h3><table class="figures">{"".join(cells)}</table></section>'


def _players(report: Report) -> str:
    money, players = report.review["money"], report.review["players"]
    rows = {
        **{_RATINGS[name]: row for name, row in wording.rating_rows(report.review).items()},
        "Decisions": [str(p["decisions"]) for p in players],
        "Mistakes (blunders)": [f"{p['mistakes']} ({p['blunders']})" for p in players],
        "Cost of errors": [wording.worth_text(-p["cost"], money) for p in players],
        "Luck": [wording.worth_text(p["luck_worth"], money) for p in players],
    }
    if any(player["hints"] for player in players):
        rows["Hints used"] = [str(p["hints"]) for p in players]
    return _by_player(report, rows)


def _kinds(report: Report) -> str:
    rows = wording.kind_rows(report.review)
    note = '<p class="note">Points lost, and how many of the decisions were mistakes.</p>'
    return f"<h2>Errors by kind</h2>{_by_player(report, rows)}{note}" if rows else ""


def _by_player(report: Report, rows: dict[str, list[str]]) -> str:
    body = "".join(f"<tr><th>{k}</th><td>{a}</td><td>{b}</td></tr>" for k, (a, b) in rows.items())
    head = f"<tr><td></td><th>{_named(report, 0)}</th><th>{_named(report, 1)}</th></tr>"
    return f'<section><table class="figures"><thead>{head}</thead>{body}</table></section>'


def _graph(report: Report, links: dict[int, str]) -> str:
    points = report.review["graph"]
    low, high, scale = 0.0, 1.0, "Each side's share of the chances of winning the match"
    if report.review["money"]:
        high = max(1.0, *(abs(point["worth"]) for point in points))
        low, scale = -high, f"Points won, up to {high:.1f} either way"
    return (
        f"<h2>How it went</h2><figure><p>{_named(report, 1)}</p>"
        f"{diagram.graph(points, low, high, links)}<p>{_named(report, 0)}</p>"
        f"<figcaption>{scale}. Lines end games, and dots are mistakes.</figcaption></figure>"
    )


def _rolls(report: Report) -> str:
    rows = []
    for index in report.review["biggest_rolls"]:
        moment, judgement = report.moments[index], report.judgements[index]
        if luck := judgement["luck"]:
            swing = wording.worth_text(luck["worth"], report.review["money"])
            rows.append(
                f"<tr><th>{_named(report, moment['player'])} rolls {wording.roll_text(moment)}"
                f'<p class="note">Game {moment["game"]}, turn {moment["turn"]}: '
                f"{wording.played_text(moment, judgement)}</p></th>"
                f'<td class="{_sign(luck["worth"])}">{swing}</td></tr>'
            )
    table = f'<section><table class="rolls">{"".join(rows)}</table></section>'
    return f"<h2>The biggest rolls</h2>{table}" if rows else ""


def _mistake(report: Report, index: int, link: str) -> str:
    moment, judgement = report.moments[index], report.judgements[index]
    played, best = wording.played_text(moment, judgement), wording.best_text(moment, judgement)
    if judgement["played"]:
        figures = [
            _figure(moment, judgement["played"]["steps"], "played", played),
            _figure(moment, judgement["plays"][0]["steps"], "best", best),
        ]
    else:
        figures = [_figure(moment, [], "played", played), _cube_equities(moment, judgement, best)]
    loss, situation = judgement["loss"], read_position(moment["id"])
    cost = wording.worth_text(loss["worth"], report.review["money"], signed=False)
    return (
        f'<section id="{link}"><h3>{_named(report, moment["player"])} '
        f'<b class="grade {judgement["grade"]}">{judgement["grade"]}</b></h3>'
        f'<p class="note">Game {moment["game"]}, turn {moment["turn"]}, at '
        f"{situation.score[0]}–{situation.score[1]}. Loses {loss['equity']:.3f}, or {cost} "
        f"{'points' if report.review['money'] else 'of the match'}.</p>"
        f"<p>{wording.reasons_text(judgement['reasons'], report.record.rules)}</p>"
        f'<div class="pair">{"".join(figures)}</div><code>{moment["id"]}</code></section>'
    )


def _figure(moment: Moment, steps: Sequence[Sequence[int]], kind: str, text: str) -> str:
    label = kind.capitalize()
    return (
        f'<figure><figcaption><b class="{kind}">{label}</b> {text}</figcaption>'
        f"{diagram.board(moment, steps, kind, f'{label}: {text}')}</figure>"
    )


def _cube_equities(moment: Moment, judgement: Judgement, best: str) -> str:
    cube = judgement["cube"]
    assert cube
    if moment["choice"] in BEAVER_ANSWERS:
        equities = {"Take": cube["take"], "Drop": -cube["drop"]}
    elif moment["choice"] in ANSWERS:
        equities = {"Take": -cube["take"], "Drop": -cube["drop"]}
        equities |= {"Beaver": -cube["beaver"]} if "beaver" in cube else {}
    else:
        doubled = {"Double, take": cube["take"], "Double, drop": cube["drop"]}
        equities = {"No double": cube["no_double"], **doubled}
    rows = "".join(f"<tr><th>{k}</th><td>{v:+.3f}</td></tr>" for k, v in equities.items())
    return (
        f'<figure><figcaption><b class="best">Best</b> {best}</figcaption>'
        f'<table class="figures">{rows}</table></figure>'
    )


def _games(report: Report, links: dict[int, str]) -> str:
    head = "".join(f"<th>{n}</th>" for n in ("Turn", "Roll", "Played", "Best", "Loss", "Luck"))
    games = []
    for number, group in groupby(enumerate(report.judged()), lambda each: each[1][0]["game"]):
        rows = "\n".join(
            _turn(moment, judgement, links.get(index))
            for index, (moment, judgement) in group
            if judgement["counts"] or moment["choice"] in ROLLED
        )
        outcome = report.record.games[number - 1].outcome
        result = "drawn" if outcome else "unfinished"
        if outcome and outcome.winner is not None:
            result = f"{_named(report, outcome.winner)} wins {outcome.points}"
        games.append(
            f'<details><summary>Game {number}: {result}</summary><table class="list">'
            f"<thead><tr>{head}</tr></thead>{rows}</table></details>"
        )
    return "\n".join(games)


def _turn(moment: Moment, judgement: Judgement, link: str | None) -> str:
    behind = judgement["grade"] == "close" or is_mistake(judgement)
    loss = f"{judgement['loss']['equity']:.3f}" * behind
    luck = judgement["luck"]
    cells = (
        f'<i class="disc p{moment["player"]}"></i>{moment["turn"]}',
        wording.roll_text(moment),
        wording.played_text(moment, judgement) + " (hint)" * moment["hinted"],
        wording.best_text(moment, judgement) * behind,
        f'<a href="#{link}">{loss}</a>' if link else loss,
        f"{luck['equity']:+z.2f}" if luck else "",
    )
    return f'<tr class="is-{judgement["grade"]}"><td>{"</td><td>".join(cells)}</td></tr>'


def _named(report: Report, player: int) -> str:
    return f'<i class="disc p{player}"></i><bdi>{escape(report.names[player])}</bdi>'


def _sign(worth: float) -> str:
    return "gain" if worth >= 0 else "drop"
