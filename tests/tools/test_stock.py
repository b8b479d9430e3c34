import json
from collections import Counter

import pytest

from tavla.analysis.positions import read_play
from tavla.formats.notation import notation
from tavla.rules.ruleset import COFFEEHOUSE
from tavla.rules.variants import VARIANTS
from tools.stock import book, puzzles
from tools.stock.__main__ import FOLDER


def entries(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))["entries"]


def assert_legal(entry, rules):
    for answer in entry["answers"]:
        assert notation(read_play(answer["text"], entry["position"], rules=rules)) == answer["text"]


def assert_clear(puzzle):
    assert all(wrong["behind"] >= max(60, wrong["margin"]) for wrong in puzzle["answers"][1:])


def test_the_stock_has_500_puzzles_of_every_grade_each_with_a_clear_legal_answer():
    stock = entries("puzzles-tavla")
    assert len({(each["position"], each["question"]) for each in stock}) >= 500
    assert min(Counter(each["grade"] for each in stock)[grade] for grade in (1, 2, 3)) >= 50
    for each in stock:
        assert_clear(each)
        if each["question"] == "play":
            assert_legal(each, each["rules"])
        else:
            assert len(each["cube"]) == 2


@pytest.mark.parametrize("game", [key for key in VARIANTS if key != "tavla"])
def test_every_other_game_has_30_puzzles_each_with_a_clear_legal_answer(game):
    stock = entries(f"puzzles-{game}")
    assert len({each["position"] for each in stock}) == 30
    for each in stock:
        assert_clear(each)
        assert each["rules"] == game
        assert_legal(each, game)


@pytest.mark.parametrize("rules", ["coffeehouse", "strict", "backgammon"])
def test_the_book_makes_the_points_that_every_player_knows(rules):
    firsts = {entry["roll"]: entry for entry in entries(rules)}
    known = {"31": "8/5 6/5", "42": "8/4 6/4", "61": "13/7 8/7", "53": "8/3 6/3", "65": "24/13"}
    assert {roll: firsts[roll]["answers"][0]["text"] for roll in known} == known
    for first in firsts.values():
        for entry in (first, *first["replies"]):
            assert_legal(entry, rules)


def test_a_short_rollout_finds_the_five_point_well_ahead():
    entry, result = book.entry(COFFEEHOUSE.start, (3, 1), COFFEEHOUSE, trials=12)
    best, second = entry["answers"]
    assert (best["text"], result.opponent[5]) == ("8/5 6/5", 2)
    assert 120 < best["equity"] < 200 and 0 < second["margin"] < 100 < second["behind"]


@pytest.mark.parametrize("game", ["tavla", "gulbahar"])
def test_a_game_yields_a_puzzle_whose_answer_is_legal(game):
    batch = puzzles.batches_of(VARIANTS[game])[0]
    games = (puzzles.puzzle_in_game(batch, number) for number in range(20))
    assert_legal(next(filter(None, games)), batch.rules)
