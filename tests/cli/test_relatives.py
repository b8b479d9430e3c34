"""The commands that search, in tavla's relatives."""

import gzip
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tavla.cli.main import build
from tavla.formats.ids import situation_code
from tavla.formats.situation import Situation
from tavla.rules.ruleset import Ruleset

LINES = gzip.decompress((Path(__file__).parents[1] / "data/relatives.jsonl.gz").read_bytes())
CASES = [json.loads(line) for line in LINES.splitlines()]
ACEY, PLAKOTO = Ruleset.named("acey-deucey"), Ruleset.named("plakoto")
TO_NAME = Situation(ACEY.position({5: 1, 6: 3}, {1: 1}), game="acey-deucey", cause="named")


def run(*words, lines=()):
    text = "\n".join(map(json.dumps, lines))
    return CliRunner().invoke(build(), words, input=text, catch_exceptions=False).stdout


@pytest.mark.parametrize("game", sorted({case["game"] for case in CASES}))
def test_hint_answers_a_line_of_counts_with_one_of_its_legal_plays(game):
    cases = [case for case in CASES if case["game"] == game][::12]
    answers = run("hint", "--jsonl", "--rules", game, "--depth", "1", lines=cases).splitlines()
    for case, answer in zip(cases, map(json.loads, answers), strict=True):
        unchanged = {key: case[key] for key in answer["best"]}
        assert answer["best"] in (case["plays"] or [unchanged])


@pytest.mark.parametrize("level", ["regular", "master"])
def test_hint_names_a_double(level):
    code = situation_code(TO_NAME)
    answer = run("hint", "--jsonl", "--level", level, lines=[{"position": code}])
    assert json.loads(answer)["double"] == 6
    assert "6-6" in run("hint", code, "--level", level)


def test_acey_deucey_shows_points_in_place_of_a_mars():
    said = run("hint", "start", "65", "--rules", "acey-deucey", "--depth", "0")
    assert "Points" in said
    assert "in/19" in said
    assert "mars" not in said.lower()


def test_a_rollout_plays_a_named_double_to_the_end():
    found = json.loads(run("rollout", situation_code(TO_NAME), "--trials=2", "--jobs=1", "--json"))
    assert (found["equity"], found["chances"]) == (1, {"win": 1})


@pytest.mark.parametrize(("rules", "games"), [("tavli", 6), ("gulbahar", 4)])
def test_a_duel_with_itself_is_level(rules, games):
    words = "duel", "expert", "engine:0", f"--rules={rules}", f"--games={games}", "--jobs=1"
    found = json.loads(run(*words, "--json"))
    assert (found["rules"], found["points"]["mean"]) == (rules, 0)


@pytest.mark.parametrize("command", [["hint"], ["rollout", "--trials", "2", "--jobs", "1"]])
def test_a_play_that_draws_is_marked(command):
    position = PLAKOTO.position({24: 1, 10: 13, 4: 1}, {24: 1, 10: 13, 1: 1}, trapped=((24,), ()))
    code = situation_code(Situation(position, (2, 1), game="plakoto"))
    rows = [line.split() for line in run(*command, code, "--top", "9").splitlines()]
    assert [row[0] for row in rows if "draw" in row] == ["4/1*"]
